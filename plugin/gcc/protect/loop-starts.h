/* Keep each loop of the source a cycle of its own while the CFG is built.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_LOOP_STARTS_H
#define RECONV_LOOP_STARTS_H

namespace reconv {

unsigned pin_loop_starts (function *fun);

} // namespace reconv

#endif
