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
   source tells the two apart.  A statement is in a loop's text if

   - a statement of the loop is written after it, or
   - it is laid out before the loop's own test or increment, which are written
     first and laid out last.  Blocks keep the order that the front end gave
     them until late in the pipeline.  */

#include "gcc-api.h"
#include "break-paths.h"
#include "source.h"

namespace reconv {

/* Let the extent include LOC.  */
void
break_paths::extent::reach (location_t loc)
{
  if (loc > BUILTINS_LOCATION && (!furthest || precedes_p (furthest, loc)))
    furthest = loc;
}

/* Add BB, which has PLACE in the layout, to the extent of its cycle.  */
void
break_paths::measure (basic_block bb, unsigned place)
{
  m_places[bb->index] = place;
  rc_id cycle = m_flow.cycle_of[bb->index];
  if (cycle == RC_NONE)
    return;

  extent &loop = m_extents[cycle];
  for (gimple_stmt_iterator gsi = gsi_start_nondebug_bb (bb); !gsi_end_p (gsi);
       gsi_next_nondebug (&gsi))
    {
      location_t loc
	  = location_in (loop.frame, gimple_location (gsi_stmt (gsi)));
      if (loc <= BUILTINS_LOCATION)
	continue;
      loop.reach (loc);
      loop.closing = loc;
      loop.last_place = place;
    }

  /* All that is left of an assignment may be the argument of a phi.  */
  for (gphi_iterator gsi = gsi_start_phis (bb); !gsi_end_p (gsi);
       gsi_next (&gsi))
    for (edge e : bb->preds)
      if (rc_cycle_contains (&m_flow, cycle, e->src->index))
	loop.reach (location_in (
	    loop.frame, gimple_phi_arg_location_from_edge (gsi.phi (), e)));
}

/* Find the last exit that dominates BB, given those of its dominators, and
   note BB's own exits.  The first is taken to be in the loop's own text.  */
void
break_paths::find_exit (basic_block bb)
{
  rc_id dominator = rc_cfg_dominators (&m_flow)->parent[bb->index];
  if (!m_exits[bb->index] && dominator != RC_NONE)
    m_exits[bb->index] = m_exits[dominator];

  rc_id cycle = m_flow.cycle_of[bb->index];
  gimple *branch = gsi_stmt (gsi_last_bb (bb));
  for (edge e : bb->succs)
    if (cycle != RC_NONE && branch && !(e->flags & EDGE_EH)
	&& !rc_cycle_contains (&m_flow, cycle, e->dest->index))
      {
	if (m_extents[cycle].n_exits++ == 0)
	  m_extents[cycle].frame = frame_of (branch);
	if (single_pred_p (e->dest))
	  m_exits[e->dest->index] = e;
      }
}

break_paths::break_paths (function *fun, const divergence &verdicts)
    : m_verdicts (verdicts), m_flow (verdicts.flow ())
{
  m_exits.safe_grow_cleared (m_flow.n_blocks);
  if (m_flow.n_cycles == 0)
    return;
  m_places.safe_grow_cleared (m_flow.n_blocks);
  m_extents.safe_grow_cleared (m_flow.n_cycles);

  for (uint32_t i = 0; i < m_flow.n_ordered; i++)
    if (m_flow.order[i] < m_flow.n_blocks)
      find_exit (BASIC_BLOCK_FOR_FN (fun, m_flow.order[i]));

  unsigned place = 0;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    measure (bb, ++place);
}

/* The divergent branch that makes lanes take EXIT at different times: its
   own, or a condition that it is nested in.  Null if there is none.  */
basic_block
break_paths::deciding_branch (edge exit) const
{
  const int max_nesting = 16;
  rc_id cycle = m_flow.cycle_of[exit->src->index];
  basic_block bb = exit->src;
  for (int i = 0; i < max_nesting; i++)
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
  int index = gimple_bb (stmt)->index;
  edge exit = m_exits[index];
  if (!exit)
    return nullptr;

  const extent &loop = m_extents[m_flow.cycle_of[exit->src->index]];
  location_t here = location_in (loop.frame, gimple_location (stmt));
  location_t leaving = location_in (
      loop.frame, gimple_location (gsi_stmt (gsi_last_bb (exit->src))));
  bool inside = precedes_p (here, loop.furthest)
		|| (loop.n_exits > 1 && m_places[index] < loop.last_place
		    && precedes_p (loop.closing, leaving));
  return inside && precedes_p (leaving, here) ? deciding_branch (exit)
					      : nullptr;
}

} // namespace reconv
