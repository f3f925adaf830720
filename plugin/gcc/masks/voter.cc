/* Computing the masks of groups.
   SPDX-License-Identifier: GPL-3.0-or-later

   Only the masks that are asked for get any code:

     while (i < n)          H: m = PHI <entering, t>;
       {                       t = ballot (m, i < n);
	 if (c)                if (i < n) {
	   A;           =>       u = ballot (t, c);  v = t ^ u;
	 else                    if (c) A with u; else B with v;
	   B;                    goto H; }
       }  */

#include "support/gcc-api.h"
#include "masks/voter.h"
#include "builtins/builder.h"
#include "masks/votes.h"
#include "support/gimple-utils.h"

namespace reconv {

/* Give ARM, whose parent has a mask, one too.  */
void
voter::vote (group *arm)
{
  gcond *cond = as_a<gcond *> (final_statement (arm->block));
  gimple_seq seq = nullptr;
  if (arm->other->mask)
    {
      /* It is not folded, since the parent's phi may be still to come.  */
      arm->mask = make_ssa_name (unsigned_type_node);
      gimple_seq_add_stmt_without_update (
	  &seq, gimple_build_assign (arm->mask, BIT_XOR_EXPR,
				     arm->parent->mask, arm->other->mask));
    }
  else
    {
      arm->mask = build_vote (&seq, cond, arm->sense, arm->parent->mask);
      if (dump_enabled_p ())
	dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, user_location (cond),
			 "placed a vote to find the lanes that stay "
			 "together\n");
    }
  gimple_stmt_iterator gsi = gsi_for_stmt (cond);
  gsi_insert_seq_before (&gsi, seq, GSI_SAME_STMT);
}

/* Give LANES a mask, or else queue what that needs.  */
void
voter::begin (group *lanes)
{
  gimple_seq seq = nullptr;
  switch (lanes->how)
    {
    case group::kind::whole:
      lanes->mask = all_lanes ();
      return;
    case group::kind::first:
      lanes->mask = first_lane ();
      return;
    case group::kind::entry:
      lanes->mask = m_calls.receive (&seq);
      if (seq)
	gsi_insert_seq_on_edge_immediate (
	    single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (m_fun)), seq);
      return;
    case group::kind::active:
      {
	lanes->mask = build_active_mask (&seq, UNKNOWN_LOCATION);
	gimple_stmt_iterator gsi = gsi_after_labels (lanes->block);
	return gsi_insert_seq_before (&gsi, seq, GSI_SAME_STMT);
      }
    case group::kind::arm:
      if (lanes->parent->mask)
	return vote (lanes);
      m_work.safe_push (lanes);
      m_work.safe_push (lanes->parent);
      return;
    case group::kind::merge:
      lanes->mask = make_ssa_name (unsigned_type_node);
      m_merges.safe_push (lanes);
      for (edge e : lanes->block->preds)
	if (group *coming = m_groups.along (e))
	  m_work.safe_push (coming);
      return;
    default:
      gcc_unreachable ();
    }
}

tree
voter::mask_of (group *lanes)
{
  m_work.safe_push (lanes);
  while (!m_work.is_empty ())
    if (group *next = m_work.pop (); !next->mask)
      begin (next);

  while (!m_merges.is_empty ())
    {
      group *merge = m_merges.pop ();
      gphi *phi = create_phi_node (merge->mask, merge->block);
      for (edge e : merge->block->preds)
	{
	  group *coming = m_groups.along (e);
	  add_phi_arg (phi, coming ? coming->mask : all_lanes (), e,
		       UNKNOWN_LOCATION);
	}
    }
  return lanes->mask;
}

} // namespace reconv
