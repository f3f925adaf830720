/* The plan of protection for a function in GIMPLE.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "protect/skeleton.h"
#include "support/gimple-utils.h"

namespace reconv {

skeleton::skeleton (function *fun) : m_verdicts (fun)
{
  auto_vec<uint8_t> facts;
  facts.safe_grow_cleared (last_basic_block_for_fn (fun));
  m_first.safe_grow_cleared (last_basic_block_for_fn (fun));

  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    for (gimple_stmt_iterator gsi = gsi_last_bb (bb); !gsi_end_p (gsi);
	 gsi_prev (&gsi))
      if (collective found = collective_of (fun, gsi_stmt (gsi)))
	{
	  m_scopes |= found.scope;
	  m_first[bb->index] = gsi_stmt (gsi);
	  facts[bb->index] |= RC_HOLDS_COLLECTIVE;
	  if (is_gimple_call (gsi_stmt (gsi)))
	    facts[bb->index] |= RC_HOLDS_CALL;
	}

  FOR_EACH_BB_FN (bb, fun)
    if (parts_p (bb))
      facts[bb->index] |= RC_DIVERGES;
  facts[EXIT_BLOCK] = RC_RETURNS;
  rc_plan_make (&m_plan, &flow (), facts.address ());
}

bool
skeleton::parts_p (basic_block bb) const
{
  return m_verdicts.branch_axes (bb) & m_scopes;
}

bool
skeleton::differs_at_source_p (tree value) const
{
  basic_block bb = gimple_bb (SSA_NAME_DEF_STMT (value));
  return m_verdicts.value_axes (
	     value, bb ? bb : single_succ (ENTRY_BLOCK_PTR_FOR_FN (cfun)))
	 & m_scopes;
}

bool
skeleton::left_unevenly_p (rc_id id) const
{
  return m_verdicts.exit_axes (id) & m_scopes;
}

rc_id
skeleton::guarded_cycle_around (basic_block bb) const
{
  rc_id id = flow ().cycle_of[bb->index];
  return id == RC_NONE ? RC_NONE : cycle (id).nearest_guarded;
}

bool
skeleton::any_guarded_cycle_p () const
{
  for (rc_id id = 0; id < flow ().n_cycles; id++)
    if (cycle (id).guarded)
      return true;
  return false;
}

bool
skeleton::arm_matters_p (const_edge e) const
{
  return rc_plan_arm_matters (&m_plan, e->src->index, e->dest->index);
}

} // namespace reconv
