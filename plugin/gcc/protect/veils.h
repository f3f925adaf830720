/* Veils: asms that hide what a branch tests.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_VEILS_H
#define RECONV_VEILS_H

namespace reconv {

/* Veil the branch that ends BB, if it is of a kind that GCC can fold.  Return
   whether it is.  */
bool place_veil (basic_block bb);

/* Return whether FUN had any.  */
bool remove_veils (function *fun);

} // namespace reconv

#endif
