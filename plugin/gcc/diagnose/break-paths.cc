/* Code that is written inside a loop but runs after it.
   SPDX-License-Identifier: GPL-3.0-or-later

     for (i = 0; i < n; i++)           for (i = 0; i < n; i++)
       if (p[i] == lane)                 if (p[i] == lane)
	 {                                 return;
	   vote ();                    vote ();
	   break;
	 }

   In both, the vote is outside the cycle and one exit leads to it.  The author
   of the first expects a vote in each iteration and gets one in all.  Only the
   source tells the two apart, and of that only locations are left.  A
   statement behind an exit is taken to be in the loop's text if

   - a statement of the loop is written after it; or
   - the loop has a test of its own, as `for' and `while' have, and the exit is
     another.  The first exit is such a test if it is written before the loop's
     increment, or if the statement's path jumps to where that exit leads.  */

#include "support/gcc-api.h"
#include "diagnose/break-paths.h"
#include "support/source.h"

namespace reconv {

/* How far to follow a chain of blocks.  This keeps the time linear.  */
static const int longest_chain = 16;

/* Where STMT, which may be null, is in the text that holds the loop.  */
location_t
break_paths::loop_text::place (const gimple *stmt) const
{
  location_t loc = stmt ? location_in (frame, gimple_location (stmt)) : 0;
  return loc > BUILTINS_LOCATION ? loc : UNKNOWN_LOCATION;
}

/* Likewise for the branch that EXIT leaves.  */
location_t
break_paths::loop_text::place (edge exit) const
{
  return place (gsi_stmt (gsi_last_bb (exit->src)));
}

/* Note that the loop's text includes LOC.  */
void
break_paths::loop_text::reach (location_t loc)
{
  if (loc > BUILTINS_LOCATION && (!furthest || precedes_p (furthest, loc)))
    furthest = loc;
}

/* Find the last exit that dominates BB, given those of its dominators, and
   note BB's own exits.  A loop's first tells which function's text holds it.
 */
void
break_paths::note_exits (basic_block bb)
{
  rc_id dominator = rc_cfg_dominators (&m_flow)->parent[bb->index];
  if (!m_exits[bb->index] && dominator != RC_NONE)
    m_exits[bb->index] = m_exits[dominator];

  rc_id cycle = m_flow.cycle_of[bb->index];
  gimple *branch = gsi_stmt (gsi_last_bb (bb));
  if (cycle == RC_NONE || !branch)
    return;
  loop_text &loop = m_loops[cycle];
  for (edge e : bb->succs)
    if (!(e->flags & EDGE_EH)
	&& !rc_cycle_contains (&m_flow, cycle, e->dest->index))
      {
	if (!loop.first_exit)
	  loop.frame = frame_of (branch);
	if (!loop.first_exit
	    || precedes_p (loop.place (e), loop.place (loop.first_exit)))
	  loop.first_exit = e;
	if (single_pred_p (e->dest))
	  m_exits[e->dest->index] = e;
      }
}

/* Add BB to the text of its cycle.  Blocks must come in topological order.  */
void
break_paths::note_statements (basic_block bb)
{
  rc_id cycle = m_flow.cycle_of[bb->index];
  if (cycle == RC_NONE)
    return;

  loop_text &loop = m_loops[cycle];
  for (gimple_stmt_iterator gsi = gsi_start_nondebug_bb (bb); !gsi_end_p (gsi);
       gsi_next_nondebug (&gsi))
    if (location_t loc = loop.place (gsi_stmt (gsi)))
      loop.reach (loop.closing = loc);

  /* All that is left of an assignment may be the argument of a phi.  */
  for (gphi_iterator gsi = gsi_start_phis (bb); !gsi_end_p (gsi);
       gsi_next (&gsi))
    for (edge e : bb->preds)
      if (rc_cycle_contains (&m_flow, cycle, e->src->index))
	loop.reach (location_in (
	    loop.frame, gimple_phi_arg_location_from_edge (gsi.phi (), e)));
}

break_paths::break_paths (function *fun, const divergence &verdicts)
    : m_verdicts (verdicts), m_flow (verdicts.flow ())
{
  m_exits.safe_grow_cleared (m_flow.n_blocks);
  m_loops.safe_grow_cleared (m_flow.n_cycles);
  for (auto note : { &break_paths::note_exits, &break_paths::note_statements })
    for (uint32_t i = 0; i < m_flow.n_ordered; i++)
      if (m_flow.order[i] < m_flow.n_blocks)
	(this->*note) (BASIC_BLOCK_FOR_FN (fun, m_flow.order[i]));
}

/* Whether the path behind EXIT has a jump, written after AFTER, to where the
   first exit of LOOP leads.  That must not be the end of the function.  */
bool
break_paths::jumps_past_loop_p (const loop_text &loop, edge exit,
				location_t after) const
{
  basic_block target = loop.first_exit->dest;
  for (int i = 0;
       i < longest_chain && single_pred_p (target) && single_succ_p (target);
       i++)
    target = single_succ (target);
  gimple_stmt_iterator gsi = gsi_start_nondebug_after_labels_bb (target);
  while (!gsi_end_p (gsi) && !gimple_has_location (gsi_stmt (gsi)))
    gsi_next_nondebug (&gsi);
  if (!loop.place (gsi_stmt (gsi)))
    return false;
  for (edge e : target->preds)
    if (m_exits[e->src->index] == exit
	&& precedes_p (after, location_in (loop.frame, e->goto_locus)))
      return true;
  return false;
}

/* Whether HERE, which is behind EXIT, is in the text of LOOP.  */
bool
break_paths::in_text_p (const loop_text &loop, edge exit,
			location_t here) const
{
  if (!precedes_p (loop.place (exit), here))
    return false;
  if (precedes_p (here, loop.furthest))
    return true;
  if (exit == loop.first_exit)
    return false;
  return (precedes_p (loop.closing, loop.place (exit))
	  && !precedes_p (loop.closing, loop.place (loop.first_exit)))
	 || jumps_past_loop_p (loop, exit, here);
}

/* The divergent branch that makes lanes take EXIT at different times: its
   own, or a condition that it is nested in.  Null if there is none.  */
basic_block
break_paths::deciding_branch (edge exit) const
{
  rc_id cycle = m_flow.cycle_of[exit->src->index];
  basic_block bb = exit->src;
  for (int i = 0; i < longest_chain; i++)
    {
      bool stays = true;
      for (edge e : bb->succs)
	stays &= rc_cycle_contains (&m_flow, cycle, e->dest->index);
      if ((stays || bb == exit->src)
	  && (m_verdicts.branch_axes (bb) & RC_LANE))
	return bb;
      if (!single_pred_p (bb))
	break;
      bb = single_pred (bb);
    }
  return nullptr;
}

basic_block
break_paths::branch_to (const gimple *stmt) const
{
  edge exit = m_exits[gimple_bb (stmt)->index];
  if (!exit)
    return nullptr;
  const loop_text &loop = m_loops[m_flow.cycle_of[exit->src->index]];
  return in_text_p (loop, exit, loop.place (stmt)) ? deciding_branch (exit)
						   : nullptr;
}

} // namespace reconv
