/* The marked loops of a function, and searches among its statements.
   SPDX-License-Identifier: GPL-3.0-or-later

   This reads back what loop-marks.cc has left, and finds where the iterations
   of each loop may synchronize: at reconv_sync and reconv_gang_sync, at an
   atomic operation, at an asm that clobbers memory, and at a call that
   reaches one of these or cannot be followed.  */

#include "support/gcc-api.h"
#include "protect/parallel-loops.h"
#include "analysis/reach.h"
#include "analysis/translate/library.h"
#include "collectives/callees.h"
#include "collectives/catalogue.h"
#include "protect/accesses.h"
#include "protect/loop-marks.h"
#include "support/hooks.h"

namespace reconv {

/* Whether STMT is a reconv_sync.  */
static bool
warp_sync_p (const gimple *stmt)
{
  return builtin_of (stmt) == warp_builtin::sync;
}

/* Whether it is a reconv_gang_sync.  */
static bool
gang_sync_p (const gimple *stmt)
{
  return builtin_of (stmt) == warp_builtin::gang_sync;
}

/* Whether STMT itself may otherwise order the accesses of any two threads.  */
static bool
may_order_p (const gimple *stmt)
{
  if (const gasm *assembly = dyn_cast<const gasm *> (stmt))
    return gimple_asm_clobbers_memory_p (assembly);
  const gcall *call = dyn_cast<const gcall *> (stmt);
  if (!call || gimple_call_internal_p (call)
      || builtin_of (call) != warp_builtin::none
      || gimple_call_flags (call) & (ECF_CONST | ECF_PURE | ECF_NORETURN))
    return false;
  tree callee = gimple_call_fndecl (call);
  if (!callee || classify (call) == library_call::atomic)
    return true;
  cgraph_node *node = cgraph_node::get (callee);
  return node && (unseen_p (node) || replaceable_p (node));
}

/* Fill in what LOOP says of synchronization.  A warp's own is nothing to the
   other workers.  */
void
parallel_loops::find_syncs (parallel_loop &loop)
{
  static reach *const warp_syncs = new reach (warp_sync_p);
  static reach *const gang_syncs = new reach (gang_sync_p);
  static reach *const others = new reach (may_order_p);
  for (gimple *stmt : loop.body)
    {
      bool meets = gang_syncs->from (stmt)
		   || (over_lanes_p (loop.number) && warp_syncs->from (stmt));
      loop.meets |= meets;
      if (meets || others->from (stmt))
	loop.syncs.safe_push (stmt);
    }

  search (loop.syncs, true, [&] (gimple *stmt) {
    loop.late.add (stmt);
    return loop.ends.contains (stmt) ? step::stop : step::go_on;
  });
}

/* Fill in what LOOP says of variables that vary: those that its index is made
   of, or a builtin's result, and all that are computed from them.  */
void
parallel_loops::find_varying (parallel_loop &loop)
{
  auto_vec<gimple *> start, statements;
  start.safe_push (loop.before);
  search (start, true, [&] (gimple *stmt) {
    statements.safe_push (stmt);
    return stmt == loop.after ? step::stop : step::go_on;
  });

  for (bool changed = true; std::exchange (changed, false);)
    for (gimple *stmt : statements)
      {
	bool varies
	    = builtin_of (stmt) != warp_builtin::none
	      || (around (stmt) == loop.outer
		  && (gimple_call_internal_p (stmt, IFN_GOACC_LOOP)
		      || gimple_call_internal_p (stmt, IFN_GOMP_SIMT_LANE)));
	auto_vec<access, 8> accesses;
	find_accesses (stmt, &accesses);
	for (const access &a : accesses)
	  if (a.kind != use::write)
	    varies |= loop.varying.contains (a.variable);
	  else if (varies)
	    changed |= !loop.varying.add (a.variable);
      }
}

bool
parallel_loops::within_p (const gimple *stmt, const parallel_loop *loop) const
{
  const parallel_loop *inner = around (stmt);
  while (inner && inner != loop)
    inner = inner->outer;
  return inner;
}

bool
parallel_loops::same_place_p (parallel_loop &loop, tree reference)
{
  auto varies = [&] (tree value) {
    if (loop.varying.is_empty ())
      find_varying (loop);
    return loop.varying.contains (value);
  };
  for (; handled_component_p (reference);
       reference = TREE_OPERAND (reference, 0))
    if (TREE_CODE (reference) == ARRAY_REF
	&& !TREE_CONSTANT (TREE_OPERAND (reference, 1))
	&& varies (TREE_OPERAND (reference, 1)))
      return false;
  return TREE_CODE (reference) != MEM_REF
	 || TREE_CODE (TREE_OPERAND (reference, 0)) == ADDR_EXPR
	 || reference_p (TREE_OPERAND (reference, 0))
	 || !varies (TREE_OPERAND (reference, 0));
}

/* Read the block at AT, and leave there the loops that are open after it.  */
void
parallel_loops::read_block (place *at)
{
  for (gimple *stmt = bb_seq (at->bb); stmt; stmt = stmt->next)
    {
      loop_mark mark;
      if (!read_loop_mark (stmt, &mark))
	{
	  m_around[gimple_uid (stmt)] = at->inside;
	  for (parallel_loop *loop = at->inside; loop; loop = loop->outer)
	    loop->body.safe_push (stmt);
	  continue;
	}

      if (mark.point == loop_point::before)
	{
	  at->open = *m_loops.safe_push (new parallel_loop ());
	  at->open->number = mark.loop;
	  at->open->outer = at->inside;
	  at->open->before = stmt;
	}
      parallel_loop *loop = at->open;
      gcc_assert (loop && loop->number == mark.loop);
      m_around[gimple_uid (stmt)] = loop->outer;
      at->inside = mark.point == loop_point::begin ? loop : loop->outer;
      if (mark.point == loop_point::begin)
	loop->begins.safe_push (stmt);
      else if (mark.point == loop_point::end)
	loop->ends.safe_push (stmt);
      else if (mark.point == loop_point::after)
	{
	  loop->after = stmt;
	  at->open = loop->outer;
	}
    }
}

parallel_loops::parallel_loops (function *fun)
{
  renumber_gimple_stmt_uids (fun);
  m_around.safe_grow_cleared (gimple_stmt_max_uid (fun));
  m_stmt_search.safe_grow_cleared (gimple_stmt_max_uid (fun));
  m_block_search.safe_grow_cleared (last_basic_block_for_fn (fun));

  auto_sbitmap seen (last_basic_block_for_fn (fun));
  bitmap_clear (seen);
  auto_vec<place> work;
  work.safe_push ({ single_succ (ENTRY_BLOCK_PTR_FOR_FN (fun)), {}, {} });
  while (!work.is_empty ())
    {
      place at = work.pop ();
      read_block (&at);
      for (edge e : at.bb->succs)
	if (e->dest->index != EXIT_BLOCK && !(e->flags & EDGE_ABNORMAL)
	    && bitmap_set_bit (seen, e->dest->index))
	  work.safe_push ({ e->dest, at.open, at.inside });
    }

  for (parallel_loop *loop : m_loops)
    find_syncs (*loop);
}

/* Whether BB dominates each back edge of CYCLE.  */
static bool
in_each_round_p (basic_block bb, const class loop *cycle)
{
  for (edge e : cycle->header->preds)
    if (flow_bb_inside_loop_p (cycle, e->src)
	&& !dominated_by_p (CDI_DOMINATORS, e->src, bb))
      return false;
  return true;
}

/* The outermost loop of the CFG, within the body of LOOP, that runs STMT in
   each of its rounds; or null.  */
static class loop *
repeater (const parallel_loop &loop, const gimple *stmt)
{
  auto within_body_p = [&] (const class loop *cycle) {
    for (gimple *begin : loop.begins)
      if (flow_bb_inside_loop_p (cycle, gimple_bb (begin)))
	return false;
    return true;
  };
  class loop *found = nullptr;
  basic_block bb = gimple_bb (stmt);
  for (class loop *cycle = bb->loop_father;
       within_body_p (cycle) && in_each_round_p (bb, cycle);
       cycle = loop_outer (cycle))
    {
      found = cycle;
      bb = cycle->header;
    }
  return found;
}

void
add_edges_past (const parallel_loop &loop, const gimple *stmt,
		hash_set<edge> *edges)
{
  const class loop *cycle = repeater (loop, stmt);
  if (!cycle)
    return;
  basic_block guard = get_immediate_dominator (CDI_DOMINATORS, cycle->header);
  while (single_succ_p (guard) && single_pred_p (guard))
    guard = single_pred (guard);
  for (edge exit : get_loop_exit_edges (cycle))
    {
      edges->add (exit);
      if (edge skip = find_edge (guard, exit->dest))
	edges->add (skip);
    }
}

bool
always_run_p (const parallel_loop &loop, const gimple *stmt)
{
  const class loop *cycle = repeater (loop, stmt);
  for (gimple *end : loop.ends)
    if (dominated_by_p (CDI_DOMINATORS, gimple_bb (end),
			cycle ? cycle->header : gimple_bb (stmt)))
      return true;
  return false;
}

} // namespace reconv
