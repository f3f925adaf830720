/* Give collectives side effects.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_EFFECTS_H
#define RECONV_EFFECTS_H

namespace reconv {

/* The survey has seen to the declarations that FUN calls.  */
void give_collectives_effects (function *fun);

/* Whether STMT was written without `volatile', and only sets its outputs.  */
bool plain_asm_p (const gasm *stmt);

/* Whether STMT has side effects only because the plugin gave it some.  */
bool forced_effects_p (const gimple *stmt);

/* Whether nothing needs STMT, a plain asm or a call, but for its effects.  */
bool unused_p (gimple *stmt);

/* Delete the statements of FUN of which both hold, as GCC would have.  */
void delete_unused_collectives (function *fun);

} // namespace reconv

#endif
