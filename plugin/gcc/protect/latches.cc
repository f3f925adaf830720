/* Give a cycle one latch, on which a mark can stand.
   SPDX-License-Identifier: GPL-3.0-or-later

   GCC takes a loop with several back edges for a nest, whose inner loop
   threads would go round while the others wait.  */

#include "support/gcc-api.h"
#include "protect/latches.h"

namespace reconv {

new_latches::new_latches (function *fun, const skeleton &sk)
{
  const rc_flow &flow = sk.flow ();
  for (rc_id id = 0; id < flow.n_cycles; id++)
    if (sk.needs (flow.cycles[id].next) & RC_PIN_LATCH
	&& !flow.cycles[id].irreducible)
      {
	for (edge e : BASIC_BLOCK_FOR_FN (fun, flow.cycles[id].header)->preds)
	  if (rc_cycle_contains (&flow, id, e->src->index))
	    m_edges.safe_push (e);
	m_ends.safe_push (m_edges.length ());
      }
}

/* Send BACK_EDGES through one new block and return that, or null if their
   destination does not allow it.  */
static basic_block
make_latch (array_slice<edge> back_edges)
{
  basic_block header = back_edges[0]->dest;
  class loop *loop = header->loop_father;
  if (!loop || loop->header != header || bb_has_abnormal_pred (header)
      || bb_has_eh_pred (header))
    return nullptr;
  if (back_edges.size () == 1)
    return split_edge (back_edges[0]);

  /* GCC's callback has no place for data.  */
  static hash_set<edge> *gathered;
  hash_set<edge> edges;
  for (edge e : back_edges)
    edges.add (e);
  gathered = &edges;
  edge e = make_forwarder_block (
      header, [] (edge e) { return gathered->contains (e); }, nullptr);
  gathered = nullptr;
  loop->header = e->dest;
  return loop->latch = e->src;
}

auto_vec<basic_block>
new_latches::make ()
{
  auto_vec<basic_block> latches;
  unsigned start = 0;
  for (unsigned end : m_ends)
    {
      if (basic_block latch = make_latch ({ &m_edges[start], end - start }))
	latches.safe_push (latch);
      start = end;
    }
  return latches;
}

} // namespace reconv
