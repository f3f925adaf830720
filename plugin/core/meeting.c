/* Who meets whom in one picture of a function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "meeting.h"
#include "joins.h"

/* The steps that searches backwards may take, for each edge of the graph.  */
enum
{
  BUDGET_PER_EDGE = 256
};

/* Set in REACHED all blocks from which one that is set can be reached.  */

static void
spread_backwards (const struct rc_picture *picture,
		  const struct rc_lists *preds, rc_id *stack, bool *reached)
{
  uint32_t height = 0;
  for (rc_id block = 0; block < picture->n_blocks; block++)
    if (reached[block])
      stack[height++] = block;
  while (height > 0)
    {
      rc_id block = stack[--height];
      RC_FOR_EACH (pred, *preds, block)
	if (!reached[*pred])
	  {
	    reached[*pred] = true;
	    stack[height++] = *pred;
	  }
    }
}

/* Threads that trap or spin for ever meet nobody, so leave their paths out:
   passes add and remove them freely.  */

static void
build_flow (struct rc_meeting *m)
{
  const struct rc_picture *picture = m->picture;
  struct rc_lists preds = rc_predecessors (&m->pool, picture->n_blocks,
					   picture->edges, picture->n_edges);
  rc_id *stack = RC_POOL_NEW (&m->pool, rc_id, picture->n_blocks);
  m->returns = RC_POOL_NEW (&m->pool, bool, picture->n_blocks);
  m->returns[picture->exit] = true;
  spread_backwards (picture, &preds, stack, m->returns);

  bool *kept = RC_POOL_NEW (&m->pool, bool, picture->n_blocks);
  kept[picture->exit] = true;
  for (uint32_t i = 0; i < picture->n_sites; i++)
    kept[picture->sites[i].block] = true;
  spread_backwards (picture, &preds, stack, kept);

  struct rc_edge *edges
      = RC_POOL_NEW (&m->pool, struct rc_edge, picture->n_edges);
  size_t n_edges = 0;
  for (uint32_t i = 0; i < picture->n_edges; i++)
    if (kept[picture->edges[i].to])
      edges[n_edges++] = picture->edges[i];
  m->flow = rc_flow_new (picture->n_blocks, picture->entry, edges, n_edges);
}

static bool
diverges (const struct rc_meeting *m, rc_id node)
{
  return node < m->flow->n_blocks && rc_degree (&m->flow->succs, node) > 1
	 && (m->picture->branches[node].axes & m->scope);
}

/* Let *SLOT be whichever of itself and BRANCH rejoins later.  */

static void
keep_longer (const struct rc_meeting *m, rc_id *slot, rc_id branch)
{
  if (*slot == RC_NONE
      || rc_meeting_end (m, branch) > rc_meeting_end (m, *slot))
    *slot = branch;
}

/* Note that JOIN is a join of BRANCH.  */

static void
note_join (struct rc_meeting *m, rc_id branch, rc_id join)
{
  const struct rc_flow *flow = m->flow;
  m->joins[join] = branch;
  rc_id left = rc_cycle_of_leave (flow, join);
  if (left != RC_NONE && rc_cycle_contains (flow, left, branch))
    m->temporal[left] = branch;
  if (flow->position[join] < rc_meeting_end (m, branch))
    {
      /* Threads that go round apart stay so for the whole iteration.  */
      rc_id start = left != RC_NONE ? join : rc_block_at (flow, join);
      keep_longer (m, &m->apart[start], branch);
    }
}

static void
find_joins (struct rc_meeting *m)
{
  const struct rc_flow *flow = m->flow;
  struct rc_joins *joins = rc_joins_new (flow);
  m->exact = true;
  for (uint32_t i = 0; i < flow->n_ordered && m->exact; i++)
    if (diverges (m, flow->order[i]))
      {
	struct rc_nodes found = { NULL, 0 };
	m->exact = rc_joins_find (joins, flow->order[i], &found);
	for (uint32_t j = 0; j < found.count; j++)
	  note_join (m, flow->order[i], found.node[j]);
      }
  rc_joins_free (joins);
}

static void
inherit_from_parents (struct rc_meeting *m)
{
  for (rc_id cycle = 0; cycle < m->flow->n_cycles; cycle++)
    {
      rc_id parent = m->flow->cycles[cycle].parent;
      m->irreducible[cycle] = m->flow->cycles[cycle].irreducible
			      || (parent != RC_NONE && m->irreducible[parent]);
      if (m->temporal[cycle] == RC_NONE && parent != RC_NONE)
	m->temporal[cycle] = m->temporal[parent];
    }
}

/* Carry GUARD and APART forwards, each until its threads rejoin.  */

static void
spread_forwards (struct rc_meeting *m)
{
  const struct rc_flow *flow = m->flow;
  /* By branch: the nearest guard of it that rejoins later than it does.  */
  rc_id *outer = rc_ids_new (&m->pool, flow->n_nodes);
  for (uint32_t i = 0; i < flow->n_ordered; i++)
    {
      rc_id node = flow->order[i];
      rc_id guard = m->guard[node];
      if (diverges (m, node))
	{
	  while (guard != RC_NONE
		 && rc_meeting_end (m, guard) <= rc_meeting_end (m, node))
	    guard = outer[guard];
	  outer[node] = guard;
	  guard = node;
	}
      RC_FOR_EACH (succ, flow->dag_succs, node)
	{
	  uint32_t at = flow->position[*succ];
	  rc_id open = guard;
	  while (open != RC_NONE && rc_meeting_end (m, open) <= at)
	    open = outer[open];
	  if (open != RC_NONE
	      && (m->guard[*succ] == RC_NONE
		  || flow->position[open] > flow->position[m->guard[*succ]]))
	    m->guard[*succ] = open;
	  if (m->apart[node] != RC_NONE
	      && rc_meeting_end (m, m->apart[node]) > at)
	    keep_longer (m, &m->apart[*succ], m->apart[node]);
	}
    }
}

void
rc_meeting_make (struct rc_meeting *m, const struct rc_picture *picture,
		 rc_axes scope)
{
  *m = (struct rc_meeting){ .picture = picture, .scope = scope };
  build_flow (m);

  const struct rc_flow *flow = m->flow;
  m->guard = rc_ids_new (&m->pool, flow->n_nodes);
  m->apart = rc_ids_new (&m->pool, flow->n_nodes);
  m->joins = rc_ids_new (&m->pool, flow->n_nodes);
  m->temporal = rc_ids_new (&m->pool, flow->n_cycles);
  m->irreducible = RC_POOL_NEW (&m->pool, bool, flow->n_cycles);
  m->first = rc_ids_new (&m->pool, flow->n_nodes);
  m->stack = RC_POOL_NEW (&m->pool, rc_id, flow->n_nodes);
  m->queue = rc_queue_new (&m->pool, flow->n_ordered);
  m->budget = (uint64_t) BUDGET_PER_EDGE * flow->n_dag_edges;

  find_joins (m);
  inherit_from_parents (m);
  spread_forwards (m);
}

void
rc_meeting_release (struct rc_meeting *m)
{
  rc_flow_free (m->flow);
  rc_pool_release (&m->pool);
}

/* Whether two successors of BRANCH lead to different FIRST blocks before the
   threads rejoin.  */

static bool
arms_differ (const struct rc_meeting *m, rc_id branch)
{
  uint32_t end = rc_meeting_end (m, branch);
  rc_id seen = RC_NONE;
  RC_FOR_EACH (succ, m->flow->succs, branch)
    {
      rc_id first = m->first[*succ];
      if (first == RC_NONE || m->flow->position[first] >= end)
	continue;
      if (seen != RC_NONE && first != seen)
	return true;
      seen = first;
    }
  return false;
}

/* Offer FIRST as the first of the blocks sought that NODE leads to.  The
   queue counts positions from the end.  *N_SEEN counts the nodes in STACK.  */

static void
offer (struct rc_meeting *m, rc_id node, rc_id first, uint32_t *n_seen)
{
  const uint32_t *position = m->flow->position;
  if (m->first[node] == RC_NONE)
    {
      m->stack[(*n_seen)++] = node;
      rc_queue_add (&m->queue, m->flow->n_ordered - 1 - position[node]);
    }
  if (m->first[node] == RC_NONE || position[first] < position[m->first[node]])
    m->first[node] = first;
}

/* Walk backwards from BLOCKS to their common dominator.  */

rc_id
rc_meeting_parted (struct rc_meeting *m, const rc_id *blocks, uint32_t n)
{
  const struct rc_flow *flow = m->flow;
  uint32_t n_seen = 0, n_done = 0;
  for (uint32_t i = 0; i < n; i++)
    offer (m, blocks[i], blocks[i], &n_seen);

  rc_id found = RC_NONE;
  for (uint32_t i = 0; n_done < n_seen;)
    {
      i = rc_queue_next (&m->queue, i);
      rc_queue_remove (&m->queue, i);
      rc_id node = flow->order[flow->n_ordered - 1 - i];
      if (found == RC_NONE && diverges (m, node) && arms_differ (m, node))
	found = node;
      if (++n_done == n_seen || found != RC_NONE)
	continue;
      RC_FOR_EACH (pred, flow->dag_preds, node)
	if (m->budget > 0)
	  {
	    m->budget--;
	    offer (m, *pred, m->first[node], &n_seen);
	  }
    }

  while (n_seen > 0)
    m->first[m->stack[--n_seen]] = RC_NONE;
  return found;
}
