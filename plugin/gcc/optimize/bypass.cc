/* Putting code under a new condition.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "optimize/bypass.h"
#include "support/gimple-utils.h"

namespace reconv {

basic_block
isolate (gimple *first, gimple *last)
{
  basic_block bb = split_before (first)->dest;
  if (EDGE_COUNT (bb->succs) > 0)
    split_block (bb, last);
  return bb;
}

edge
add_bypass (edge entry, edge exit, gcond *test)
{
  free_dominance_info (CDI_DOMINATORS);
  free_dominance_info (CDI_POST_DOMINATORS);
  loops_state_set (LOOPS_NEED_FIXUP);

  basic_block from = split_edge (entry);
  basic_block to = exit ? split_edge (exit) : create_empty_bb (from);
  if (!exit)
    add_bb_to_loop (to, current_loops->tree_root);
  to->count = from->count;

  gimple_stmt_iterator gsi = gsi_last_bb (from);
  gsi_insert_after (&gsi, test, GSI_NEW_STMT);
  edge taken = single_succ_edge (from);
  edge other = make_edge (from, to, EDGE_FALSE_VALUE);
  taken->flags = EDGE_TRUE_VALUE;
  taken->probability = profile_probability::likely ();
  other->probability = taken->probability.invert ();
  return other;
}

void
finish_bypasses (function *fun)
{
  calculate_dominance_info (CDI_DOMINATORS);
  if (loops_state_satisfies_p (LOOPS_NEED_FIXUP))
    fix_loop_structure (nullptr);
  rename_virtual_operands (fun);
}

} // namespace reconv
