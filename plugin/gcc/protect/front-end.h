/* Keep the front ends from changing who meets.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_FRONT_END_H
#define RECONV_FRONT_END_H

namespace reconv {

/* Arrange for that, if this compiler parses a unit that may offload.  */
void watch_front_end ();

} // namespace reconv

#endif
