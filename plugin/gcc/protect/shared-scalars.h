/* Find the scalars through which the iterations of a loop communicate.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_SHARED_SCALARS_H
#define RECONV_SHARED_SCALARS_H

namespace reconv {

/* Look at NODE.  Call this with each node of offloaded GENERIC, outermost
   first.  */
void find_shared_scalars (tree node);

/* Whether VAR is such a scalar, or a construct's copy of one.  */
bool shared_scalar_p (const_tree var);

} // namespace reconv

#endif
