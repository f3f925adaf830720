/* Ties: edges that keep a path out of a loop inside its cycle.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_TIES_H
#define RECONV_TIES_H

namespace reconv {

/* Tie the jumps out of the loops of FUN, which has not been lowered yet.  */
unsigned place_ties (function *fun);

/* Remove the ties of FUN that hold no collective, or if ALL, every one.  It
   must have no veils.  Return whether there were any.  */
bool remove_ties (function *fun, bool all);

/* Whether FUN has a tie.  */
bool tied_p (const function *fun);

} // namespace reconv

#endif
