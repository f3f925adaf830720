/* Where the lanes wait for each other, once they all run vector-single code.
   SPDX-License-Identifier: GPL-3.0-or-later

   They wait after each solo and vector loop, which brings them together and
   makes its stores visible.  A loop that only reads and ends in a butterfly
   needs no more.  They also wait before anything that stores, if a load is
   pending: some lane may still have to make it.

     x = a[0];                   A load is pending...
     sync                        ... so lane 0 must not get ahead.
     if (lane == 0) a[0] = x + 1;
     sync

   Addresses are not compared.  GCC's oracle speaks of one thread in one
   iteration.  */

#include "support/gcc-api.h"
#include "optimize/plan.h"
#include "collectives/catalogue.h"
#include "optimize/actions.h"
#include "support/gimple-utils.h"

namespace reconv {

/* Whether the span ends with nothing of consequence from NEXT on, which is in
   BB or is null at its end.  The lanes need not wait there.  */
bool
plan::ends_span_p (basic_block bb, gimple *next) const
{
  const gimple *end = m_zones.spans ()[m_zones.span_of (bb)].end;
  for (int blocks = 4; blocks > 0; blocks--)
    {
      for (; next; next = next->next)
	if (next == end || action_of (next) != action::none
	    || gimple_call_internal_p (next, IFN_UNIQUE))
	  return next == end;
      if (!single_succ_p (bb))
	break;
      bb = single_succ (bb);
      next = bb_seq (bb);
    }
  return false;
}

/* Whether a collective has brought the lanes together just before JOIN.  */
static bool
together_at_p (gcall *join)
{
  for (gimple *stmt = bb_seq (gimple_bb (join)); stmt != join;
       stmt = stmt->next)
    if (is_a<gasm *> (stmt) && catalogued (stmt))
      return true;
  return false;
}

void
plan::find_syncs_after ()
{
  m_effects.safe_grow_cleared (m_zones.loops ().length ());
  for (gimple *stmt : statements_of (m_fun))
    if (int loop = m_zones.loop_of (gimple_bb (stmt)); loop >= 0)
      {
	m_effects[loop].reads |= reads_shared_p (stmt);
	m_effects[loop].writes |= writes_shared_p (stmt);
      }
    else if (m_zones.single_p (gimple_bb (stmt))
	     && action_of (stmt) == action::routine)
      syncs_after.add (stmt);

  for (unsigned i = 0; i < m_effects.length (); i++)
    if (gcall *join = m_zones.loops ()[i].join;
	(m_effects[i].writes || m_zones.wide_p () || !together_at_p (join))
	&& !ends_span_p (gimple_bb (join), nullptr))
      syncs_before.add (join);
  for (solo &s : solos)
    s.sync_after = !s.last || !ends_span_p (gimple_bb (s.last), s.last->next);
}

/* The vector loop that STMT forks, or -1.  */
int
plan::forked_by (const gimple *stmt) const
{
  return gimple_call_internal_p (stmt, IFN_UNIQUE)
	     ? m_zones.loop_of (single_succ (gimple_bb (stmt)))
	     : -1;
}

/* Place the syncs that BB needs if a load is PENDING at its start, and return
   whether one is at its end.  */
bool
plan::find_syncs_before (basic_block bb, bool pending)
{
  if (unsigned *index = m_starts.get (bb))
    solos[*index].sync_before |= pending;
  if (int loop = m_zones.loop_of (bb); loop >= 0)
    return !syncs_before.contains (final_statement (bb))
	   && (pending || m_effects[loop].reads);
  if (!replicated_p (bb))
    return false;

  for (gimple *stmt = bb_seq (bb); stmt; stmt = stmt->next)
    {
      int loop = forked_by (stmt);
      if (unsigned *index = m_starts.get (stmt))
	{
	  solos[*index].sync_before |= std::exchange (pending, false);
	  stmt = solos[*index].last;
	}
      else if (loop >= 0 ? m_effects[loop].writes
			 : action_of (stmt) == action::routine)
	{
	  if (std::exchange (pending, false))
	    syncs_before.add (stmt);
	}
      else
	pending |= reads_shared_p (stmt);
    }
  return pending;
}

/* Whether E enters a loop of vector-single code that forks.  */
bool
plan::enters_forking_loop_p (const_edge e) const
{
  class loop *loop = e->dest->loop_father;
  return e->dest == loop->header && !flow_bb_inside_loop_p (loop, e->src)
	 && replicated_p (e->dest) && bitmap_bit_p (m_forking, loop->num);
}

/* A load from before a loop with vector loops is waited for on the way in,
   unless the iterations need a sync anyway.  */
void
plan::find_syncs_before ()
{
  auto_bitmap pending;
  auto_vec<basic_block> work;
  auto_vec<edge> entries;
  hash_set<edge> seen;
  basic_block bb;
  FOR_EACH_BB_FN (bb, m_fun)
    work.safe_push (bb);
  while (!work.is_empty ())
    {
      bb = work.pop ();
      if (!find_syncs_before (bb, bitmap_bit_p (pending, bb->index)))
	continue;
      for (edge e : bb->succs)
	if (!enters_forking_loop_p (e))
	  {
	    if (bitmap_set_bit (pending, e->dest->index))
	      work.safe_push (e->dest);
	  }
	else if (!seen.add (e))
	  entries.safe_push (e);
    }
  for (edge e : entries)
    if (!bitmap_bit_p (pending, e->dest->index))
      syncs_on.safe_push (e);
}

} // namespace reconv
