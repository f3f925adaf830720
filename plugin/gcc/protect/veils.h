/* Veils: asms that hide what a branch tests.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_VEILS_H
#define RECONV_VEILS_H

namespace reconv {

/* Veil the branch that ends BB, if it is of a kind that GCC can fold.  Return
   whether it is.  */
bool place_veil (basic_block bb);

/* Veil the operands of GCC's own shuffles and votes in BB.  In RTL they have
   no side effects, and one of an invariant would be hoisted out of its loop.
 */
void veil_shuffles (basic_block bb);

/* Return whether FUN had any.  */
bool remove_veils (function *fun);

} // namespace reconv

#endif
