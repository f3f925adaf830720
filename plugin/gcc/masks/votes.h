/* The vote that finds which lanes take a branch.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_VOTES_H
#define RECONV_VOTES_H

namespace reconv {

/* Append to SEQ a vote among MEMBERS, and return the mask of those for which
   COND is SENSE.  */
tree build_vote (gimple_seq *seq, const gcond *cond, bool sense, tree members);

/* In the RTL of FUN, let each such vote use the predicate of its branch.  */
unsigned share_predicates (function *fun);

} // namespace reconv

#endif
