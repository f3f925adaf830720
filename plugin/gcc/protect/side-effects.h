/* Give collectives side effects.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_SIDE_EFFECTS_H
#define RECONV_SIDE_EFFECTS_H

namespace reconv {

/* The survey has seen to the declarations that FUN calls.  */
void give_collectives_effects (function *fun);

/* Whether nothing needs STMT, a plain asm or a call, but for its effects.  */
bool unused_p (gimple *stmt);

/* Delete those of FUN whose effects the plugin forced, as GCC would have.  */
void delete_unused_collectives (function *fun);

} // namespace reconv

#endif
