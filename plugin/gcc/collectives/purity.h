/* What statements and functions would be but for their collectives.
   SPDX-License-Identifier: GPL-3.0-or-later

   The plugin gives every collective side effects, so it has to remember which
   had none.  A collective is plain if it is an asm that is not volatile, or a
   call to a function that would be const.  */

#ifndef RECONV_PURITY_H
#define RECONV_PURITY_H

namespace reconv {

/* Whether STMT was written without `volatile', and only sets its outputs.  */
bool plain_asm_p (const gasm *stmt);

/* Whether STMT, an asm or a call, is plain and has only values as operands. */
bool plain_p (const gimple *stmt);

/* Whether STMT has side effects only because the plugin gave it some.  */
bool forced_effects_p (const gimple *stmt);

/* Whether nothing needs STMT, a plain asm or a call, but for its effects.  */
bool unused_p (gimple *stmt);

/* Record in the info of FUN what it would be.  */
void note_purity (function *fun);

/* Declare FUN nothrow if it would be but for the plugin's volatile asms.  */
unsigned note_nothrow (function *fun);

} // namespace reconv

#endif
