/* What the search for groups has to know of a function before its walk.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "masks/outline.h"
#include "support/gimple-utils.h"

namespace reconv {

basic_block
outline::block_at (rc_id node) const
{
  rc_id index = rc_block_at (&m_flow, node);
  return index == RC_NONE ? nullptr : BASIC_BLOCK_FOR_FN (m_fun, index);
}

rc_id
outline::cycle_headed_by (rc_id node) const
{
  rc_id cycle = m_flow.cycle_of[node];
  return cycle != RC_NONE && m_flow.cycles[cycle].header == node ? cycle
								 : RC_NONE;
}

/* Whether NODE is the end of a reducible cycle.  */
bool
outline::end_of_loop_p (rc_id node) const
{
  rc_id left = rc_cycle_of_leave (&m_flow, node);
  return left != RC_NONE && !m_flow.cycles[left].irreducible;
}

rc_id
outline::parent_of (rc_id node) const
{
  return end_of_loop_p (node)
	     ? m_flow.cycles[rc_cycle_of_leave (&m_flow, node)].header
	     : rc_dag_dominators (&m_flow)->parent[node];
}

bool
outline::return_p (rc_id node) const
{
  return node < m_flow.n_blocks && single_succ_p (block_at (node))
	 && single_succ (block_at (node))->index == EXIT_BLOCK;
}

group::kind
outline::fixed_kind (rc_id node) const
{
  if (node >= m_flow.n_blocks)
    return group::kind::unknown;
  basic_block bb = block_at (node);
  if (m_verdicts.single_axes (bb) & RC_LANE)
    return group::kind::first;
  if (!(m_verdicts.partial_axes (bb) & RC_LANE))
    return group::kind::whole;
  return m_verdicts.control_axes (bb) & RC_LANE ? group::kind::unknown
						: group::kind::entry;
}

bool
real_p (const_edge e)
{
  return !(e->flags & (EDGE_COMPLEX | EDGE_IGNORE));
}

/* Set FLAG in the blocks that lead to a return, or to one in ALSO.  */
void
outline::find_paths (bool node_facts::*flag, const_bitmap also)
{
  auto_vec<basic_block> work;
  auto reach = [&] (basic_block bb) {
    if (!std::exchange (m_nodes[bb->index].*flag, true))
      work.safe_push (bb);
  };
  basic_block bb;
  FOR_ALL_BB_FN (bb, m_fun)
    if (bb->index == EXIT_BLOCK || (also && bitmap_bit_p (also, bb->index)))
      reach (bb);
  while (!work.is_empty ())
    for (edge e : work.pop ()->preds)
      if (real_p (e))
	reach (e->src);
}

/* Find the nodes whose groups are needed for those of the blocks WANTED.  A
   cycle that holds one needs the group of its next iteration.  */
void
outline::find_wants (const_bitmap wanted)
{
  for (uint32_t i = 0; i < m_flow.n_ordered; i++)
    if (rc_id node = m_flow.order[i];
	node < m_flow.n_blocks && bitmap_bit_p (wanted, node)
	&& fixed_kind (node) == group::kind::unknown)
      {
	m_nodes[node].wants_inside = true;
	for (rc_id cycle = m_flow.cycle_of[node];
	     cycle != RC_NONE
	     && !std::exchange (
		 m_nodes[m_flow.cycles[cycle].next].wants_inside, true);)
	  cycle = m_flow.cycles[cycle].parent;
      }

  for (uint32_t i = m_flow.n_ordered; i-- > 1;)
    {
      rc_id node = m_flow.order[i];
      node_facts &state = m_nodes[node];
      state.wants = (state.wants || state.wants_inside)
		    && fixed_kind (node) == group::kind::unknown;
      node_facts &parent = m_nodes[parent_of (node)];
      (end_of_loop_p (node) ? parent.wants : parent.wants_inside)
	  |= state.wants;
    }
}

rc_lists
outline::order_children (rc_pool *pool) const
{
  auto rank = [&] (rc_id node) {
    if (end_of_loop_p (node))
      return 3;
    return rc_degree (&m_flow.dag_preds, node) > 1 ? 2 : +m_nodes[node].wants;
  };
  auto_vec<rc_edge> edges (m_flow.n_ordered);
  for (int turn = 0; turn <= 3; turn++)
    for (uint32_t i = 1; i < m_flow.n_ordered; i++)
      if (rc_id node = m_flow.order[i];
	  rank (node) == turn && node != m_flow.sink)
	edges.quick_push ({ parent_of (node), node });
  return rc_successors (pool, m_flow.n_nodes, edges.address (),
			edges.length ());
}

outline::outline (function *fun, const divergence &verdicts,
		  const_bitmap wanted)
    : m_fun (fun), m_verdicts (verdicts), m_flow (verdicts.flow ())
{
  m_nodes.safe_grow_cleared (m_flow.n_nodes);
  find_paths (&node_facts::returns, nullptr);
  find_paths (&node_facts::useful, wanted);
  find_wants (wanted);
}

} // namespace reconv
