/* Which functions are warp code, and which calls reach a collective.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_WARP_CODE_H
#define RECONV_WARP_CODE_H

#include "collectives/catalogue.h"
#include "collectives/function-info.h"

namespace reconv {

/* Whether the unit has any warp code.  */
extern bool seen_warp_code;

/* Note that it has, and start watching the passes.  Other units are spared
   the cost of that.  */
void note_warp_code ();

/* The scopes of the collectives that an indirect call is known to reach.  */
extern rc_axes indirect_scope;

/* Whether the plugin works on FUN in this compiler.  After the IPA passes,
   the host's fallback copy of offloaded code is no longer warp code.  */
bool warp_code_p (const function *fun);
bool warp_code_p (const_tree fndecl);

/* Whether FUN is what a device compiler keeps of a function whose calls have
   all been inlined.  It never runs, and the copies are judged instead.  */
bool leftover_p (const function *fun);

/* What kind of collective STMT, a statement of FUN, is.  */
collective collective_of (const function *fun, const gimple *stmt);

/* The part of collective_of that depends on no other function's body.  */
collective direct_collective (const function *fun, const gimple *stmt);

bool holds_collective_p (function *fun);

/* If FUN has lost its collectives, let its callers know.  */
void forget_collectives (function *fun);

} // namespace reconv

#endif
