/* Replace the builtins of reconv.h by code for this compiler's target.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_LOWER_H
#define RECONV_LOWER_H

namespace reconv {

/* The host's fallback copy of offloaded code is not warp code, but needs this
   too.  */
unsigned lower_builtins (function *fun);

} // namespace reconv

#endif
