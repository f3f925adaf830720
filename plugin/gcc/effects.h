/* Give collectives side effects.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_EFFECTS_H
#define RECONV_EFFECTS_H

namespace reconv {

/* The survey has seen to the declarations that FUN calls.  */
void give_collectives_effects (function *fun);

/* Whether STMT was written without `volatile', and its results are unused.  */
bool unused_asm_p (const gasm *stmt);

/* Delete those that were made volatile, as GCC would have in RTL.  */
void delete_unused_asms (function *fun);

} // namespace reconv

#endif
