/* Delete the collectives that GCC would have, but for their forced effects.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_DEAD_CODE_H
#define RECONV_DEAD_CODE_H

namespace reconv {

/* Delete those of FUN whose results have no use, and return whether there
   were any.  */
bool delete_unused_collectives (function *fun);

/* Also delete the dead loops and branches around calls to const functions that
   this compiler has no body for.  FUN must have no marks.  */
void delete_dead_calls (function *fun);

/* Fold `f (x) - f (x)' and the like for such functions, where the front end
   has been kept from it and no optimizer of FUN will.  */
unsigned cancel_calls (function *fun);

} // namespace reconv

#endif
