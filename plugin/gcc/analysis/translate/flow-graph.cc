/* The core's flow graph for a GIMPLE function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "analysis/translate/translator.h"

namespace reconv {

/* Whether BB holds nothing but a call to __builtin_unreachable.  */

static bool
unreachable_p (basic_block bb)
{
  return EDGE_COUNT (bb->succs) == 0 && bb->index >= NUM_FIXED_BLOCKS
	 && !gimple_seq_empty_p (bb_seq (bb))
	 && gimple_seq_unreachable_p (bb_seq (bb));
}

/* Set in DOOMED the blocks of FUN from which every path ends in a call that
   does not return.  */

static void
find_doomed_blocks (function *fun, sbitmap doomed)
{
  auto_vec<unsigned> n_doomed;
  auto_vec<basic_block> work;
  n_doomed.safe_grow_cleared (last_basic_block_for_fn (fun));
  bitmap_clear (doomed);

  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    if (EDGE_COUNT (bb->succs) == 0)
      work.safe_push (bb);
  while (!work.is_empty ())
    {
      bb = work.pop ();
      bitmap_set_bit (doomed, bb->index);
      for (edge e : bb->preds)
	if (++n_doomed[e->src->index] == EDGE_COUNT (e->src->succs))
	  work.safe_push (e->src);
    }
}

/* Whether the hopeful outlook ignores E, given the DOOMED blocks.  */

static bool
failure_p (edge e, const_sbitmap doomed)
{
  return e->flags & EDGE_EH
	 || (bitmap_bit_p (doomed, e->dest->index)
	     && !bitmap_bit_p (doomed, e->src->index));
}

rc_flow *
build_flow (function *fun, outlook view, vec<unsigned> *dest_indices)
{
  auto_sbitmap doomed (last_basic_block_for_fn (fun));
  if (view == outlook::hopeful)
    find_doomed_blocks (fun, doomed);

  auto_vec<rc_edge, 128> pairs;
  pairs.safe_grow (n_edges_for_fn (fun), true);
  dest_indices->safe_grow (n_edges_for_fn (fun), true);
  rc_edge *pair = pairs.address ();
  unsigned *dest_index = dest_indices->address ();
  basic_block bb;
  FOR_ALL_BB_FN (bb, fun)
    {
      bool forks = !single_succ_p (bb);
      for (edge e : bb->succs)
	if (!forks
	    || !(view == outlook::hopeful ? failure_p (e, doomed)
					  : unreachable_p (e->dest)))
	  {
	    *pair++ = { rc_id (bb->index), rc_id (e->dest->index) };
	    *dest_index++ = e->dest_idx;
	  }
    }
  return rc_flow_new (last_basic_block_for_fn (fun), ENTRY_BLOCK,
		      pairs.address (), pair - pairs.address ());
}

} // namespace reconv
