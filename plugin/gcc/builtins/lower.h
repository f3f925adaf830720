/* Replace the builtins of reconv.h by code for this compiler's target.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_LOWER_H
#define RECONV_LOWER_H

namespace reconv {

/* The pass and its gate.  */
bool may_have_builtins_p (const function *fun);
unsigned lower_builtins (function *fun);

} // namespace reconv

#endif
