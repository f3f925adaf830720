/* Code that runs only once a test has found the whole warp there.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "diagnose/mask-guards.h"
#include "collectives/catalogue.h"
#include "support/gimple-utils.h"
#include "core/solver/fact.h"

namespace reconv {

/* Whether STMT, which may be null, yields bits only for lanes that run it.  */

static bool
takes_mask_p (const gimple *stmt)
{
  if (const gasm *assembly = safe_dyn_cast<const gasm *> (stmt))
    {
      rc_asm scan;
      describe_asm (assembly, &scan);
      return scan.idiom == RC_IDIOM_ACTIVE_MASK;
    }
  return stmt
	 && (builtin_of (stmt) == warp_builtin::active_mask
	     || builtin_of (stmt) == warp_builtin::ballot);
}

/* The block that takes a mask which is full whenever E is followed; or
   null.  */

static basic_block
full_mask_on (edge e)
{
  const gcond *test = safe_dyn_cast<gcond *> (gsi_stmt (gsi_last_bb (e->src)));
  tree_code equal = e->flags & EDGE_TRUE_VALUE ? EQ_EXPR : NE_EXPR;
  if (!test || gimple_cond_code (test) != equal)
    return nullptr;
  tree bits = copied_constant (gimple_cond_rhs (test));
  const gimple *mask = copied_definition (gimple_cond_lhs (test));
  if (!bits || !takes_mask_p (mask))
    return nullptr;
  return uint32_t (TREE_INT_CST_LOW (bits)) == UINT32_MAX ? gimple_bb (mask)
							  : nullptr;
}

/* Whether, by VERDICTS, lanes that are together in ABOVE are together in BB,
   which it immediately dominates.  */

static bool
stay_together_p (const divergence &verdicts, basic_block above, basic_block bb)
{
  const rc_flow &flow = verdicts.flow ();
  rc_id cycle = flow.cycle_of[bb->index];
  if (cycle != RC_NONE && verdicts.exit_axes (cycle) & RC_LANE
      && !rc_cycle_contains (&flow, cycle, above->index))
    return false;
  if (flow.ipdom[above->index] == rc_id (bb->index))
    return true;
  return single_pred_p (bb) && !(verdicts.branch_axes (above) & RC_LANE)
	 && !(verdicts.join_axes (bb) & RC_LANE);
}

bool
under_full_mask_p (function *fun, const divergence &verdicts, basic_block bb)
{
  /* The bound keeps the time linear.  */
  const int farthest_guard = 64;
  const rc_id *idom = rc_cfg_dominators (&verdicts.flow ())->parent;
  basic_block taken = nullptr;
  for (int i = 0; i < farthest_guard && bb->index != ENTRY_BLOCK; i++)
    {
      basic_block above = BASIC_BLOCK_FOR_FN (fun, idom[bb->index]);
      if (!stay_together_p (verdicts, above, bb))
	return false;
      if (!taken && single_pred_p (bb))
	taken = full_mask_on (single_pred_edge (bb));
      if (above == taken)
	return true;
      bb = above;
    }
  return false;
}

} // namespace reconv
