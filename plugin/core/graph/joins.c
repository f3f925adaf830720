/* The joins of a branch, by propagating labels in topological order.
   SPDX-License-Identifier: GPL-3.0-or-later

   Each edge out of the branch gets a label of its own.  A node that one label
   reaches passes it on; a node that two reach is a join, and passes on a new
   one.  The search ends when a single node is pending: the post-dominator.  */

#include "core/graph/joins.h"

#include "core/graph/queue.h"

enum
{
  /* For this many steps, searches follow every edge.  Later ones take short
     cuts, which find the same joins but not the edges into them.  */
  THOROUGH_STEPS = 4096,

  /* The budget is this many steps, and some more for each edge.  */
  BASE_STEPS = 65536,
  STEPS_PER_EDGE = 2
};

/* What the current search knows of a node that it has reached.  */
struct visit
{
  uint32_t search; /* The number of the last search that reached it.  */
  uint32_t label;
  rc_id first_edge;
  bool join, any_edge;
};

struct rc_joins
{
  const struct rc_flow *flow;
  struct rc_pool pool;
  struct rc_queue pending; /* Positions in the topological order.  */
  struct visit *visit;     /* By node.  */
  rc_id *next_edge;        /* By edge.  */
  rc_id *found;
  uint32_t n_found, n_labels, search;
  uint64_t steps, budget;
};

struct rc_joins *
rc_joins_new (const struct rc_flow *flow)
{
  struct rc_pool pool = { 0 };
  struct rc_joins *joins = RC_POOL_NEW (&pool, struct rc_joins, 1);
  joins->flow = flow;
  joins->pending = rc_queue_new (&pool, flow->n_ordered);
  joins->visit = RC_POOL_NEW (&pool, struct visit, flow->n_nodes);
  joins->next_edge = RC_POOL_TAKE (&pool, rc_id, flow->n_dag_edges);
  joins->found = RC_POOL_TAKE (&pool, rc_id, flow->n_ordered);
  joins->budget = BASE_STEPS + (uint64_t) STEPS_PER_EDGE * flow->n_dag_edges;
  joins->pool = pool;
  return joins;
}

void
rc_joins_free (struct rc_joins *joins)
{
  if (joins)
    rc_pool_release (&joins->pool);
}

/* LABEL comes to NODE by EDGE, or by a short cut if that is RC_NONE.  */

static inline void
arrive (struct rc_joins *joins, rc_id node, rc_id edge, uint32_t label)
{
  struct visit *visit = &joins->visit[node];
  joins->steps++;
  if (visit->search != joins->search)
    {
      *visit = (struct visit){ joins->search, label, RC_NONE, false, false };
      rc_queue_add (&joins->pending, joins->flow->position[node]);
    }
  visit->join |= visit->label != label;
  if (edge == RC_NONE)
    visit->any_edge = true;
  else
    {
      joins->next_edge[edge] = visit->first_edge;
      visit->first_edge = edge;
    }
}

/* Pass LABEL on from NODE.  RIVAL is the position of the first node that is
   pending; if that is not before NODE's post-dominator, no other label can
   come in between.  */

static void
pass_on (struct rc_joins *joins, rc_id node, uint32_t label, uint32_t rival)
{
  const struct rc_flow *flow = joins->flow;
  rc_id end = flow->ipdom[node];
  if (joins->steps > THOROUGH_STEPS && rival >= flow->position[end]
      && rc_degree (&flow->dag_succs, node) > 1)
    arrive (joins, end, RC_NONE, label);
  else
    RC_FOR_EACH (succ, flow->dag_succs, node)
      arrive (joins, *succ, rc_edge_at (&flow->dag_succs, succ), label);
}

/* Add the joins of BRANCH up to its post-dominator.  */

static void
propagate (struct rc_joins *joins, rc_id branch)
{
  const struct rc_flow *flow = joins->flow;
  RC_FOR_EACH (succ, flow->dag_succs, branch)
    arrive (joins, *succ, rc_edge_at (&flow->dag_succs, succ),
	    joins->n_labels++);

  uint32_t position = rc_queue_next (&joins->pending, flow->position[branch]);
  while (position != RC_NONE)
    {
      rc_id node = flow->order[position];
      struct visit *visit = &joins->visit[node];
      if (visit->join)
	{
	  joins->found[joins->n_found++] = node;
	  visit->label = joins->n_labels++;
	}
      rc_queue_remove (&joins->pending, position);
      uint32_t rival = rc_queue_next (&joins->pending, position);
      if (rival == RC_NONE)
	break;
      pass_on (joins, node, visit->label, rival);
      position = rc_queue_next (&joins->pending, position);
    }
}

bool
rc_joins_find_near (struct rc_joins *joins, rc_id branch,
		    struct rc_nodes *found)
{
  *found = (struct rc_nodes){ joins->found, 0 };
  if (joins->steps > joins->budget)
    return false;
  joins->search++;
  joins->n_found = joins->n_labels = 0;
  propagate (joins, branch);
  found->count = joins->n_found;
  return true;
}

bool
rc_joins_find (struct rc_joins *joins, rc_id branch, struct rc_nodes *found)
{
  const struct rc_flow *flow = joins->flow;
  if (!rc_joins_find_near (joins, branch, found))
    return false;
  if (found->count > 0)
    for (rc_id node = flow->ipdom[branch];
	 rc_cycle_of_leave (flow, node) != RC_NONE; node = flow->ipdom[node])
      {
	propagate (joins, node);
	if (!joins->visit[flow->ipdom[node]].join)
	  break;
      }
  found->count = joins->n_found;
  return true;
}

rc_id
rc_joins_first_edge (const struct rc_joins *joins, rc_id join)
{
  const struct visit *visit = &joins->visit[join];
  return visit->any_edge ? RC_NONE : visit->first_edge;
}

rc_id
rc_joins_next_edge (const struct rc_joins *joins, rc_id edge)
{
  return joins->next_edge[edge];
}
