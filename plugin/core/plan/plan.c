/* Where a function needs protection.
   SPDX-License-Identifier: GPL-3.0-or-later

   Who meets at a collective depends only on the function's skeleton: the
   collectives, the branches that decide which of them comes next, and the
   cycles around both.  Each edge out of the skeleton leads back to exactly
   one node of it, and GCC may do as it likes with the stretch in between, as
   long as threads that part there are together again at its end.

	 A    if (lane == 0)        A is no part of the skeleton: both of its
	 B      v = p[64];          arms lead to D.  So its join C needs no
	 C    v++;                  pin, and may be copied into the arms.
	 D    if (v > n)            D, which decides whether E runs, is the
	 E      vote (v);           last place to rejoin, and gets the pin.

   1. Find the skeleton, backwards.
   2. For each join of divergent paths, pin the next node of the skeleton.
   3. Pin the calls in the arms of divergent branches.
   4. Pin both ends of each guarded cycle.
   5. Veil the exits that keep a collective inside its cycle.  */

#include "core/plan/plan.h"
#include "core/graph/joins.h"

struct planner
{
  struct rc_plan *plan;
  const struct rc_flow *flow;
  const uint8_t *facts;
  bool *returns; /* By node: a path from it leads to the exit.  */
  bool *in_arm;  /* By node: only some threads may be there.  */
};

static bool
has (const struct planner *p, rc_id node, unsigned fact)
{
  return node < p->flow->n_blocks && (p->facts[node] & fact);
}

static bool
guarded (const struct planner *p, rc_id cycle)
{
  return cycle != RC_NONE && p->plan->cycles[cycle].guarded;
}

/* Note what each cycle holds.  */

static void
survey_cycles (struct planner *p)
{
  const struct rc_flow *flow = p->flow;
  struct rc_cycle_plan *cycles = p->plan->cycles;
  for (rc_id block = 0; block < flow->n_blocks; block++)
    {
      rc_id cycle = flow->cycle_of[block];
      if (cycle == RC_NONE)
	continue;
      cycles[cycle].guarded |= has (p, block, RC_HOLDS_COLLECTIVE);
      cycles[cycle].divergent |= has (p, block, RC_DIVERGES);
    }

  for (rc_id cycle = flow->n_cycles; cycle-- > 0;)
    {
      rc_id parent = flow->cycles[cycle].parent;
      if (parent != RC_NONE)
	{
	  cycles[parent].guarded |= cycles[cycle].guarded;
	  cycles[parent].divergent |= cycles[cycle].divergent;
	}
    }
}

/* The node of the skeleton that all successors of NODE lead to, or NODE if
   they differ.  Paths that end in a trap lead nowhere and do not count.  */

static rc_id
common_next (const struct planner *p, rc_id node)
{
  rc_id common = RC_NONE;
  RC_FOR_EACH (succ, p->flow->dag_succs, node)
    {
      rc_id next = p->plan->next[*succ];
      if (next != RC_NONE && common != RC_NONE && next != common)
	return node;
      if (next != RC_NONE)
	common = next;
    }
  return common;
}

/* Whether NODE is the header or the NEXT node of a guarded cycle.  */

static bool
bounds_guarded_cycle (const struct planner *p, rc_id node)
{
  rc_id cycle = p->flow->cycle_of[node];
  return guarded (p, cycle)
	 && (p->flow->cycles[cycle].header == node
	     || p->flow->cycles[cycle].next == node);
}

static void
find_skeleton (struct planner *p)
{
  const struct rc_flow *flow = p->flow;
  struct rc_plan *plan = p->plan;
  for (uint32_t i = flow->n_ordered; i-- > 0;)
    {
      rc_id node = flow->order[i];
      p->returns[node] = has (p, node, RC_RETURNS);
      RC_FOR_EACH (succ, flow->dag_succs, node)
	p->returns[node] |= p->returns[*succ];
      plan->next[node] = common_next (p, node);
      if (plan->next[node] == node)
	{
	  plan->needs[node] |= RC_DECIDES;
	  rc_id left = rc_cycle_of_leave (flow, node);
	  if (left != RC_NONE)
	    plan->cycles[left].guarded = true;
	}
      if (has (p, node, RC_HOLDS_COLLECTIVE | RC_RETURNS)
	  || bounds_guarded_cycle (p, node))
	plan->next[node] = node;
    }
}

/* Threads that parted have met by NODE.  Before a NEXT node they do so at the
   latch, and after a LEAVE node at each of its targets.  */

static void
pin_next (struct planner *p, rc_id node)
{
  rc_id next = p->plan->next[node];
  if (next != RC_NONE && !has (p, next, RC_RETURNS))
    p->plan->needs[next] |= RC_PIN_JOIN;
}

/* Return false if the search for the joins of BRANCH runs out of budget.  A
   branch that decides nothing has them all on one stretch.  */

static bool
pin_joins_of (struct planner *p, struct rc_joins *joins, rc_id branch)
{
  if (!(p->plan->needs[branch] & RC_DECIDES))
    {
      RC_FOR_EACH (succ, p->flow->dag_succs, branch)
	pin_next (p, *succ);
      return true;
    }
  struct rc_nodes found;
  if (!rc_joins_find (joins, branch, &found))
    return false;
  for (uint32_t i = 0; i < found.count; i++)
    pin_next (p, found.node[i]);
  return true;
}

/* Take every meeting of edges for a join if the search for joins runs out of
   budget, and in an irreducible cycle, where they depend on the choice of
   header.  */

static void
pin_joins (struct planner *p)
{
  const struct rc_flow *flow = p->flow;
  struct rc_joins *joins = rc_joins_new (flow);
  bool exact = true;
  for (uint32_t i = 0; i < flow->n_ordered && exact; i++)
    if (has (p, flow->order[i], RC_DIVERGES))
      exact = pin_joins_of (p, joins, flow->order[i]);
  rc_joins_free (joins);

  for (uint32_t i = 0; i < flow->n_ordered; i++)
    {
      rc_id node = flow->order[i], cycle = flow->cycle_of[node];
      if (rc_degree (&flow->dag_preds, node) > 1 && !exact)
	pin_next (p, node);
      if (guarded (p, cycle) && flow->cycles[cycle].irreducible)
	pin_next (p, node);
      if (node >= flow->n_blocks && (p->plan->needs[node] & RC_PIN_JOIN)
	  && rc_cycle_of_leave (flow, node) != RC_NONE)
	RC_FOR_EACH (target, flow->dag_succs, node)
	  pin_next (p, *target);
    }
}

static void
pin_arms (struct planner *p)
{
  const struct rc_flow *flow = p->flow;
  /* By node: the position at which the threads are all together again.  */
  uint32_t *until = RC_POOL_NEW (&p->plan->pool, uint32_t, flow->n_nodes);
  for (uint32_t i = 0; i < flow->n_ordered; i++)
    {
      rc_id node = flow->order[i];
      p->in_arm[node] = until[node] > i;
      if (p->in_arm[node] && has (p, node, RC_HOLDS_CALL))
	p->plan->needs[node] |= RC_PIN_ARM;

      uint32_t end = until[node];
      if (has (p, node, RC_DIVERGES) && (p->plan->needs[node] & RC_DECIDES))
	{
	  uint32_t rejoin = flow->position[rc_rejoin_node (flow, node)];
	  end = rejoin > end ? rejoin : end;
	}
      RC_FOR_EACH (succ, flow->dag_succs, node)
	until[*succ] = end > until[*succ] ? end : until[*succ];
    }
}

/* The last join or branch on the way to the only back edge of CYCLE, or
   RC_NONE if there are several.  A pin any later would cost a jump in each
   iteration.  */

static rc_id
last_station (const struct rc_flow *flow, rc_id cycle)
{
  const struct rc_lists *preds = &flow->dag_preds;
  rc_id node = flow->cycles[cycle].next;
  rc_id station = RC_NONE;
  while (rc_degree (preds, node) == 1 && node != flow->cycles[cycle].header
	 && (station == RC_NONE || rc_degree (&flow->succs, node) == 1))
    {
      node = preds->item[preds->first[node]];
      if (node >= flow->n_blocks)
	break;
      station = node;
    }
  return station;
}

/* Where last_station finds no block, the caller has to make a latch.  */

static void
pin_cycles (struct planner *p)
{
  for (rc_id cycle = 0; cycle < p->flow->n_cycles; cycle++)
    if (guarded (p, cycle))
      {
	rc_id latch = last_station (p->flow, cycle);
	if (latch == RC_NONE)
	  latch = p->flow->cycles[cycle].next;
	p->plan->needs[latch] |= RC_PIN_LATCH;
	p->plan->needs[p->flow->cycles[cycle].header] |= RC_PIN_HEADER;
      }
}

static void
find_nearest_guarded (struct planner *p)
{
  struct rc_cycle_plan *cycles = p->plan->cycles;
  for (rc_id cycle = 0; cycle < p->flow->n_cycles; cycle++)
    {
      rc_id parent = p->flow->cycles[cycle].parent;
      cycles[cycle].nearest_guarded = cycles[cycle].guarded ? cycle
				      : parent == RC_NONE
					  ? RC_NONE
					  : cycles[parent].nearest_guarded;
    }
}

/* Whether every iteration of its innermost cycle passes NODE to go on.  */

static bool
on_spine (const struct rc_flow *flow, rc_id node)
{
  return rc_dominates (rc_dag_dominators (flow), node,
		       flow->cycles[flow->cycle_of[node]].next);
}

/* Whether BLOCK has an exit such that, if it were always taken, a cycle would
   survive without BLOCK, and threads could take it in different
   iterations.  An exit to a dead end counts only PAST_EXIT, where threads have
   had another way out.  Elsewhere it is better folded: unrolling leaves some
   that end in __builtin_unreachable.  */

static bool
exit_can_cut (const struct planner *p, rc_id block, bool past_exit)
{
  const struct rc_flow *flow = p->flow;
  RC_FOR_EACH (succ, flow->succs, block)
    {
      rc_id left = rc_cycle_left (flow, block, *succ);
      if (guarded (p, left) && p->plan->cycles[left].divergent
	  && (past_exit || p->returns[*succ]
	      || flow->cycles[left].parent != RC_NONE)
	  && (left != flow->cycle_of[block]
	      || (p->in_arm[block] && !on_spine (flow, block))))
	return true;
    }
  return false;
}

/* In `if (d) { vote (); if (c) break; }' the vote is in the loop only thanks
   to C's false edge.  Were C found to be true, threads from different
   iterations would wait for each other and vote together.  */

static void
veil_exits (struct planner *p)
{
  const struct rc_flow *flow = p->flow;
  /* By node: it follows a collective that may hang on its edges.  */
  bool *exposed = RC_POOL_NEW (&p->plan->pool, bool, flow->n_nodes);
  /* By node: it follows a veiled exit as well.  */
  bool *past_exit = RC_POOL_NEW (&p->plan->pool, bool, flow->n_nodes);
  for (uint32_t i = 0; i < flow->n_ordered; i++)
    {
      rc_id node = flow->order[i];
      rc_id cycle = flow->cycle_of[node];
      if (cycle == RC_NONE
	  || !(exposed[node] || has (p, node, RC_HOLDS_COLLECTIVE))
	  || (flow->cycles[cycle].depth == 1 && on_spine (flow, node)))
	continue;
      if (node < flow->n_blocks && exit_can_cut (p, node, past_exit[node]))
	p->plan->needs[node] |= RC_VEIL_EXIT;
      RC_FOR_EACH (succ, flow->dag_succs, node)
	{
	  exposed[*succ] = true;
	  past_exit[*succ]
	      |= past_exit[node] || (p->plan->needs[node] & RC_VEIL_EXIT);
	}
    }
}

void
rc_plan_make (struct rc_plan *plan, const struct rc_flow *flow,
	      const uint8_t *facts)
{
  *plan = (struct rc_plan){ .flow = flow };
  struct rc_pool *pool = &plan->pool;
  plan->needs = RC_POOL_NEW (pool, uint8_t, flow->n_nodes);
  plan->next = rc_ids_new (pool, flow->n_nodes);
  plan->cycles = RC_POOL_NEW (pool, struct rc_cycle_plan, flow->n_cycles);

  struct planner p
      = { plan, flow, facts, RC_POOL_NEW (pool, bool, flow->n_nodes),
	  RC_POOL_NEW (pool, bool, flow->n_nodes) };
  survey_cycles (&p);
  find_skeleton (&p);
  find_nearest_guarded (&p);
  pin_joins (&p);
  pin_arms (&p);
  pin_cycles (&p);
  veil_exits (&p);
}

void
rc_plan_release (struct rc_plan *plan)
{
  rc_pool_release (&plan->pool);
}

bool
rc_plan_arm_matters (const struct rc_plan *plan, rc_id branch, rc_id target)
{
  rc_id next = plan->next[target];
  return (plan->needs[branch] & RC_DECIDES) && next != RC_NONE
	 && next != plan->next[rc_rejoin_node (plan->flow, branch)];
}
