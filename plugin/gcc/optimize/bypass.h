/* Putting code under a new condition.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_BYPASS_H
#define RECONV_BYPASS_H

namespace reconv {

/* Give the statements from FIRST to LAST of one block a block to themselves,
   and return that.  */
basic_block isolate (gimple *first, gimple *last);

/* Put TEST on the edge ENTRY, with its true edge leading on.  Its false edge,
   which is returned, goes to a new block on EXIT; if that is null, to a new
   block without successors.  */
edge add_bypass (edge entry, edge exit, gcond *test);

/* Bring the loops and virtual operands of FUN up to date after that.  */
void finish_bypasses (function *fun);

} // namespace reconv

#endif
