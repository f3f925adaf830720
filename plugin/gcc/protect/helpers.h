/* Functions that offloaded code calls without a directive for them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_HELPERS_H
#define RECONV_HELPERS_H

namespace reconv {

/* Inline those of FUN, just before the early inliner runs.  */
unsigned inline_helpers (function *fun);

/* After the early passes have run on all functions.  */
unsigned offload_helpers (function *);

} // namespace reconv

#endif
