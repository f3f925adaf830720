/* Give each collective the mask of the lanes that the source lets arrive.
   SPDX-License-Identifier: GPL-3.0-or-later

   The marks keep GCC from changing who meets.  They do not bind ptxas or the
   scheduler: from Volta on, lanes meet only at an instruction that names them,
   and `activemask' names whichever happen to be there.  So the lanes find out
   who they are at the branches, while they are still together:

				      t = ballot (0xffffffff, a);
     if (a) {                         if (a) {
       if (b) x++;                      if (b) x++;
       m = activemask ();      =>       m = t;
       y = shfl.sync (x, m);            y = shfl.sync (x, m);
     }                                }

   A builtin that is not in a whole warp has been lowered to such a pair.  This
   pass is the last before expansion, so the optimizers never see the votes,
   and the analysis knows the most.

   1. Find what each statement asks for (demands.cc).
   2. Give each cycle one entry (entries.cc).
   3. Find the group of lanes in each block, and add guards where only some
      lanes come to a join (outline.cc, groups.cc, router.cc).
   4. Place the votes for the masks that are asked for (voter.cc), and hand
      those to asms and callees (demands.cc, calls.cc).
   5. Place syncs before the instructions that take no mask (syncs.cc).  */

#include "support/gcc-api.h"
#include "masks/masks.h"
#include "builtins/builder.h"
#include "collectives/function-info.h"
#include "masks/calls.h"
#include "masks/demands.h"
#include "masks/entries.h"
#include "masks/syncs.h"
#include "support/gimple-utils.h"
#include "support/hooks.h"

namespace reconv {

namespace {

/* The address of the function that the call STMT runs.  */
tree
target_of (const gimple *stmt)
{
  tree target = gimple_call_fn (stmt);
  return TREE_CODE (target) == OBJ_TYPE_REF ? OBJ_TYPE_REF_EXPR (target)
					    : target;
}

/* Meet the demand of STMT for the MASK of its lanes.  If they may call
   different functions, as SEVERAL says, each gets the lanes that call it.  */
void
give_mask (call_masks &calls, gimple *stmt, tree mask, bool several)
{
  if (gasm *assembly = dyn_cast<gasm *> (stmt))
    return substitute_mask (assembly, mask);

  gimple_seq seq = nullptr;
  location_t loc = gimple_location (stmt);
  if (!mask)
    mask = build_active_mask (&seq, loc);
  else if (several)
    mask = warp_builder (&seq, loc, width::full, mask)
	       .build (warp_builtin::match,
		       gimple_convert (&seq, loc, size_type_node,
				       target_of (stmt)));
  calls.pass (&seq, loc, mask);
  gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
  gsi_insert_seq_before (&gsi, seq, GSI_SAME_STMT);
}

/* Leave the masks of DEMANDS to the machine.  Callees still expect one.  */
void
use_active_masks (call_masks &calls, const vec<demand> &demands)
{
  for (const demand &d : demands)
    if (d.mask && is_gimple_call (d.stmt))
      give_mask (calls, d.stmt, NULL_TREE, false);
}

/* Put each return of FUN in a block of its own, and keep other edges out of
   the first block.  */
void
isolate_ends (function *fun)
{
  auto_vec<gimple *> returns;
  for (edge e : EXIT_BLOCK_PTR_FOR_FN (fun)->preds)
    returns.safe_push (final_statement (e->src));
  for (gimple *stmt : returns)
    split_before (stmt);
  split_edge (single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (fun)));
}

/* Whether a divergent branch controls one of DEMANDS, by VERDICTS.  */
bool
any_controlled_p (const vec<demand> &demands, const divergence &verdicts)
{
  for (const demand &d : demands)
    if (verdicts.control_axes (gimple_bb (d.stmt)) & RC_LANE)
      return true;
  return false;
}

/* Whether E is all that keeps its source in a cycle of FLOW.  */
bool
holds_in_cycle_p (const rc_flow &flow, edge e)
{
  edge other = EDGE_SUCC (e->src, EDGE_SUCC (e->src, 0) == e);
  rc_id cycle = flow.cycle_of[e->src->index];
  return e == tie_edge (e->src)
	 || (cycle != RC_NONE
	     && !rc_cycle_contains (&flow, cycle, other->dest->index));
}

/* Make constant the tests whose outcome VERDICTS know, and have their other
   edges ignored until the cleanup.  A machine that rejoins lanes at
   post-dominators would count them.  */
void
decide_branches (const divergence &verdicts)
{
  for (edge e : verdicts.dead_edges ())
    if (gcond *cond = safe_dyn_cast<gcond *> (final_statement (e->src));
	cond && !holds_in_cycle_p (verdicts.flow (), e))
      {
	e->flags |= EDGE_IGNORE;
	if (e->flags & EDGE_TRUE_VALUE)
	  gimple_cond_make_false (cond);
	else
	  gimple_cond_make_true (cond);
	update_stmt (cond);
      }
}

/* Meet the DEMANDS of FUN.  */
void
meet_demands (function *fun, call_masks &calls, vec<demand> &demands)
{
  isolate_ends (fun);
  auto verdicts = std::make_unique<divergence> (fun);
  if (any_controlled_p (demands, *verdicts) && unify_entries (fun, *verdicts))
    verdicts = std::make_unique<divergence> (fun);
  decide_branches (*verdicts);

  auto_bitmap wanted;
  hash_set<gimple *> choosing;
  for (demand &d : demands)
    {
      basic_block bb = gimple_bb (d.stmt);
      bitmap_set_bit (wanted, bb->index);
      if (is_gimple_call (d.stmt)
	  && verdicts->value_axes (target_of (d.stmt), bb) & RC_LANE)
	choosing.add (d.stmt);
    }

  grouping groups (fun, *verdicts, wanted);
  voter masks (fun, groups, calls);
  auto_vec<meeting_point> points;
  for (const demand &d : demands)
    if (group *lanes = groups.at (gimple_bb (d.stmt));
	d.together && lanes->how != group::kind::unknown)
      points.safe_push ({ d.stmt, lanes });
  for (const demand &d : demands)
    if (group *lanes = groups.at (gimple_bb (d.stmt));
	d.mask && lanes->how != group::kind::unknown)
      masks.mask_of (lanes);
  if (!points.is_empty ())
    place_syncs (fun, groups, masks, points, calls.enter_together ());

  for (const demand &d : demands)
    if (tree mask = groups.at (gimple_bb (d.stmt))->mask; d.mask && mask)
      give_mask (calls, d.stmt, mask, choosing.contains (d.stmt));
}

} // namespace

bool
place_masks (function *fun, void (*prepare) (function *))
{
  auto_vec<demand> demands;
  for (gimple *stmt : statements_of (fun))
    if (demand d = demand_of (fun, stmt); d.arrival)
      demands.safe_push (d);

  call_masks calls (fun);
  if (!demands.is_empty ())
    {
      prepare (fun);
      if (settings_of (fun).uses (mechanism::masks))
	meet_demands (fun, calls, demands);
      else
	use_active_masks (calls, demands);
      rename_virtual_operands (fun);
    }
  calls.publish ();
  return !demands.is_empty ();
}

} // namespace reconv
