/* Find the scalars through which the iterations of a loop communicate.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_SHARED_SCALARS_H
#define RECONV_SHARED_SCALARS_H

namespace reconv {

/* Look at NODE.  Call this with each node of offloaded GENERIC, outermost
   first.  */
void find_shared_scalars (tree node);

/* Mark those that were found, once the whole unit has been looked at.  */
void mark_shared_scalars ();

/* Whether VAR is such a scalar, or a construct's copy of one.  */
bool shared_scalar_p (const_tree var);

/* The copy that a `private' clause makes of a variable has its attributes.
   Once OpenACC's loops in FUN have their levels, take ours off the copies that
   belong to a lane.  Return TODO flags.  */
unsigned unshare_private_copies (function *fun);

/* For a target without lanes, keep GCC from moving to a gang's memory those
   variables of FUN that it would have left in registers.  */
void unlist_shared_scalars (function *fun);

} // namespace reconv

#endif
