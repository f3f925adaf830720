/* Give each cycle one entry.
   SPDX-License-Identifier: GPL-3.0-or-later

   Lanes can agree on a mask only where they all pass.  An irreducible cycle
   has no such place, so it gets a new header, which sends each lane on:

     if (c) goto B;          next = c ? B : A;
     A: ...           =>     H: if (next == B) goto B;
     B: ...                  A: ...
     if (d) goto A;          B: ...
			     if (d) { next = A; goto H; }  */

#include "support/gcc-api.h"
#include "masks/entries.h"
#include "masks/router.h"

namespace reconv {

/* Send the edges that enter CYCLE of FLOW, or go back to its header, through
   a new header.  Blocks that FLOW does not know are outside it.  */
static void
make_header (function *fun, router &detours, const rc_flow &flow, rc_id cycle,
	     const vec<basic_block> &blocks)
{
  basic_block header = BASIC_BLOCK_FOR_FN (fun, flow.cycles[cycle].header);
  auto_vec<basic_block> entries, ways;
  for (basic_block bb : blocks)
    {
      auto_vec<edge> edges;
      for (edge e : bb->preds)
	if (!(e->flags & EDGE_COMPLEX)
	    && (bb == header || rc_id (e->src->index) >= flow.n_blocks
		|| !rc_cycle_contains (&flow, cycle, e->src->index)))
	  edges.safe_push (e);
      for (edge e : edges)
	ways.safe_push (detours.divert (e));
      if (!edges.is_empty ())
	entries.safe_push (bb);
    }
  if (entries.is_empty ())
    return;

  basic_block rest = detours.gather (ways, entries[0]->prev_bb);
  while (entries.length () > 1)
    detours.select (rest, entries.pop (), &rest);
  detours.deliver (rest, entries[0]);
}

/* Outer cycles come first, so their tests are among the entries of inner
   ones.  */
bool
unify_entries (function *fun, const divergence &verdicts)
{
  const rc_flow &flow = verdicts.flow ();
  router detours (fun);
  bool found = false;
  for (rc_id cycle = 0; cycle < flow.n_cycles; cycle++)
    if (const rc_cycle &shape = flow.cycles[cycle]; shape.irreducible)
      {
	auto_vec<basic_block> blocks;
	for (uint32_t i = flow.position[shape.header];
	     i < flow.position[shape.next]; i++)
	  if (rc_id node = flow.order[i];
	      node < flow.n_blocks && rc_cycle_contains (&flow, cycle, node))
	    blocks.safe_push (BASIC_BLOCK_FOR_FN (fun, node));
	if (std::none_of (blocks.begin (), blocks.end (),
			  [&] (basic_block bb) {
			    return verdicts.control_axes (bb) & RC_LANE;
			  }))
	  continue;
	make_header (fun, detours, flow, cycle, blocks);
	found = true;
      }
  detours.finish ();
  return found;
}

} // namespace reconv
