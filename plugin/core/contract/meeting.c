/* Who meets whom in one snapshot of a function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "core/contract/meeting.h"
#include "core/graph/joins.h"

/* The steps that searches backwards may take, for each edge of the graph.  */
enum
{
  BUDGET_PER_EDGE = 256
};

/* What lies ahead of a node, of the blocks that a search started from.  */
struct rc_ahead
{
  bool seen;
  /* The block that all paths to them lead to first, or the first node where
     those paths fork.  */
  rc_id gate;
  /* The positions of the two earliest that can come first, or RC_NONE.  */
  uint32_t first, second;
};

/* Set in REACHED all blocks from which one that is set can be reached.  */

static void
spread_backwards (const struct rc_snapshot *snapshot,
		  const struct rc_lists *preds, rc_id *stack, bool *reached)
{
  uint32_t height = 0;
  for (rc_id block = 0; block < snapshot->n_blocks; block++)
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

/* Passes add and remove paths that never return, so of those at most the ones
   that pass a site are kept.  */

static void
build_flow (struct rc_meeting *m, enum rc_paths paths)
{
  const struct rc_snapshot *snapshot = m->snapshot;
  struct rc_lists preds = rc_predecessors (&m->pool, snapshot->n_blocks,
					   snapshot->edges, snapshot->n_edges);
  rc_id *stack = RC_POOL_NEW (&m->pool, rc_id, snapshot->n_blocks);
  m->returns = RC_POOL_NEW (&m->pool, bool, snapshot->n_blocks);
  m->returns[snapshot->exit] = true;
  spread_backwards (snapshot, &preds, stack, m->returns);

  bool *kept = m->returns;
  if (paths == RC_ALL_PATHS)
    {
      kept = RC_POOL_NEW (&m->pool, bool, snapshot->n_blocks);
      kept[snapshot->exit] = true;
      for (uint32_t i = 0; i < snapshot->n_sites; i++)
	kept[snapshot->sites[i].block] = true;
      spread_backwards (snapshot, &preds, stack, kept);
    }

  struct rc_edge *edges
      = RC_POOL_NEW (&m->pool, struct rc_edge, snapshot->n_edges);
  size_t n_edges = 0;
  for (uint32_t i = 0; i < snapshot->n_edges; i++)
    if (kept[snapshot->edges[i].to])
      edges[n_edges++] = snapshot->edges[i];
  m->flow = rc_flow_new (snapshot->n_blocks, snapshot->entry, edges, n_edges);
}

static bool
diverges (const struct rc_meeting *m, rc_id node)
{
  return node < m->flow->n_blocks && rc_degree (&m->flow->succs, node) > 1
	 && (m->snapshot->branches[node].axes & m->scope);
}

/* The node that the CFG's edge from FROM to TO leads to, past any LEAVE.  */

static rc_id
arrival (const struct rc_flow *flow, rc_id from, rc_id to)
{
  return flow->position[to] > flow->position[from]
	     ? to
	     : flow->cycles[flow->cycle_of[to]].next;
}

/* Note that the threads of BRANCH come to NODE by two ways.  */

static void
note_apart (struct rc_meeting *m, rc_id node, rc_id branch)
{
  struct rc_apart *apart = &m->apart[node];
  if (apart->longest == RC_NONE)
    *apart = (struct rc_apart){ branch, branch };
  if (rc_meeting_end (m, branch) > rc_meeting_end (m, apart->longest))
    apart->longest = branch;
  if (m->flow->position[branch] > m->flow->position[apart->latest])
    apart->latest = branch;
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
  if (left == RC_NONE
      && flow->position[join] < flow->position[flow->ipdom[branch]])
    note_apart (m, join, branch);
}

/* Threads take an exit of BRANCH in different iterations.  Those that are
   left take any uniform exit together.  */

static void
note_exits (struct rc_meeting *m, rc_id branch)
{
  const struct rc_flow *flow = m->flow;
  RC_FOR_EACH (succ, flow->succs, branch)
    if (rc_cycle_left (flow, branch, *succ) != RC_NONE)
      {
	rc_id target = arrival (flow, branch, *succ);
	if (flow->position[target] < rc_meeting_end (m, branch))
	  note_apart (m, target, branch);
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
	note_exits (m, flow->order[i]);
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

/* Carry APART forwards, until the threads rejoin.  */

static void
spread_apart (struct rc_meeting *m)
{
  const struct rc_flow *flow = m->flow;
  for (uint32_t i = 0; i < flow->n_ordered; i++)
    {
      struct rc_apart apart = m->apart[flow->order[i]];
      if (apart.longest != RC_NONE)
	RC_FOR_EACH (succ, flow->dag_succs, flow->order[i])
	  {
	    if (rc_meeting_end (m, apart.longest) > flow->position[*succ])
	      note_apart (m, *succ, apart.longest);
	    if (rc_meeting_end (m, apart.latest) > flow->position[*succ])
	      note_apart (m, *succ, apart.latest);
	  }
    }
}

/* Threads that go round a cycle apart stay so in the next iteration.  */

static void
spread_round (struct rc_meeting *m)
{
  for (rc_id id = 0; id < m->flow->n_cycles; id++)
    {
      const struct rc_cycle *cycle = &m->flow->cycles[id];
      if (m->apart[cycle->next].longest != RC_NONE)
	note_apart (m, cycle->header, m->apart[cycle->next].longest);
    }
}

static void
find_guards (struct rc_meeting *m)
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
	}
    }
}

void
rc_meeting_make (struct rc_meeting *m, const struct rc_snapshot *snapshot,
		 rc_axes scope, enum rc_paths paths)
{
  *m = (struct rc_meeting){ .snapshot = snapshot, .scope = scope };
  build_flow (m, paths);

  const struct rc_flow *flow = m->flow;
  m->guard = rc_ids_new (&m->pool, flow->n_nodes);
  m->apart = RC_POOL_NEW (&m->pool, struct rc_apart, flow->n_nodes);
  for (rc_id node = 0; node < flow->n_nodes; node++)
    m->apart[node] = (struct rc_apart){ RC_NONE, RC_NONE };
  m->joins = rc_ids_new (&m->pool, flow->n_nodes);
  m->temporal = rc_ids_new (&m->pool, flow->n_cycles);
  m->irreducible = RC_POOL_NEW (&m->pool, bool, flow->n_cycles);
  m->ahead = RC_POOL_NEW (&m->pool, struct rc_ahead, flow->n_nodes);
  m->stack = RC_POOL_NEW (&m->pool, rc_id, flow->n_nodes);
  m->queue = rc_queue_new (&m->pool, flow->n_ordered);
  m->budget = (uint64_t) BUDGET_PER_EDGE * flow->n_dag_edges;

  find_joins (m);
  inherit_from_parents (m);
  find_guards (m);
  spread_apart (m);
  spread_round (m);
  spread_apart (m);
}

void
rc_meeting_release (struct rc_meeting *m)
{
  rc_flow_free (m->flow);
  rc_pool_release (&m->pool);
}

static void
add_position (struct rc_ahead *ahead, uint32_t position)
{
  if (position < ahead->first)
    {
      ahead->second = ahead->first;
      ahead->first = position;
    }
  else if (position > ahead->first && position < ahead->second)
    ahead->second = position;
}

/* Add NODE to the search, whose queue counts positions from the end.  */

static struct rc_ahead *
visit (struct rc_meeting *m, rc_id node, uint32_t *n_seen)
{
  struct rc_ahead *ahead = &m->ahead[node];
  if (!ahead->seen)
    {
      *ahead = (struct rc_ahead){ true, RC_NONE, RC_NONE, RC_NONE };
      m->stack[(*n_seen)++] = node;
      rc_queue_add (&m->queue,
		    m->flow->n_ordered - 1 - m->flow->position[node]);
    }
  return ahead;
}

/* Work out what lies ahead of NODE from its successors.  Return whether two of
   them lead to different blocks before NODE's threads rejoin.  */

static bool
look_ahead (const struct rc_meeting *m, rc_id node, struct rc_ahead *ahead)
{
  uint32_t end = rc_meeting_end (m, node);
  rc_id open_gate = RC_NONE;
  bool forks = false;
  *ahead = (struct rc_ahead){ true, RC_NONE, RC_NONE, RC_NONE };
  bool block = node < m->flow->n_blocks;
  RC_FOR_EACH (succ, block ? m->flow->succs : m->flow->dag_succs, node)
    {
      const struct rc_ahead *next
	  = &m->ahead[block ? arrival (m->flow, node, *succ) : *succ];
      if (!next->seen || next->gate == RC_NONE)
	continue;
      ahead->gate = ahead->gate == RC_NONE || ahead->gate == next->gate
			? next->gate
			: node;
      add_position (ahead, next->first);
      add_position (ahead, next->second);
      if (next->first < end)
	{
	  forks |= open_gate != RC_NONE && open_gate != next->gate;
	  open_gate = next->gate;
	}
    }
  return forks && ahead->second < end;
}

/* Walk backwards from BLOCKS to their common dominator.  */

rc_id
rc_meeting_parted (struct rc_meeting *m, const rc_id *blocks, uint32_t n)
{
  const struct rc_flow *flow = m->flow;
  uint32_t n_seen = 0, n_done = 0;
  for (uint32_t i = 0; i < n; i++)
    *visit (m, blocks[i], &n_seen)
	= (struct rc_ahead){ true, blocks[i], flow->position[blocks[i]],
			     RC_NONE };

  rc_id found = RC_NONE;
  for (uint32_t i = 0; n_done < n_seen;)
    {
      i = rc_queue_next (&m->queue, i);
      rc_queue_remove (&m->queue, i);
      rc_id node = flow->order[flow->n_ordered - 1 - i];
      struct rc_ahead ahead;
      if (look_ahead (m, node, &ahead) && found == RC_NONE
	  && diverges (m, node))
	found = node;
      if (m->ahead[node].gate == RC_NONE)
	m->ahead[node] = ahead;

      uint32_t cost = rc_degree (&flow->dag_preds, node)
		      + rc_degree (&flow->dag_succs, node);
      if (++n_done == n_seen || found != RC_NONE || cost > m->budget)
	continue;
      m->budget -= cost;
      RC_FOR_EACH (pred, flow->dag_preds, node)
	visit (m, *pred, &n_seen);
    }

  while (n_seen > 0)
    m->ahead[m->stack[--n_seen]].seen = false;
  return found;
}
