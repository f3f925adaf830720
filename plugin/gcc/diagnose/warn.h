/* Warnings about the source: collectives that cannot work, and assertions.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_WARN_H
#define RECONV_WARN_H

namespace reconv {

/* The pass and its gate.  */
bool warning_p (const function *fun);
unsigned warn_about_source (function *fun);

} // namespace reconv

#endif
