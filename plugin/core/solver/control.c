/* What follows from a divergent branch.
   SPDX-License-Identifier: GPL-3.0-or-later

   - The nodes of its region are partial.
   - At each of its joins, a phi diverges if the edges that meet there bring
     different values.
   - If a cycle's LEAVE node is a join, what changes in the cycle diverges
     where it is used outside, and threads part again at that node.
   - If it cannot be said in which iteration threads meet, the cycle is mixed:
     all that changes in it diverges.

   Each verdict is reached once for each node and axis.  The steps that could
   be repeated draw on budgets, and are done coarsely when those are spent.  */

#include "core/solver/internal.h"

#include <stdlib.h>

/* Note that VERDICT holds of NODE along AXES, because of CULPRIT.  Return the
   axes for which that is new.  */

static rc_axes
record (struct rc_solution *s, rc_id node, enum rc_verdict verdict,
	rc_axes axes, rc_id culprit)
{
  axes &= (rc_axes) ~s->nodes[node].verdict[verdict];
  s->nodes[node].verdict[verdict] |= axes;
  if (s->culprits)
    RC_FOR_EACH_AXIS (axis, axes)
      s->culprits[node][verdict][rc_axis_index (axis)] = culprit;
  return axes;
}

/* Follow EVENT up later.  */

static void
post (struct rc_solution *s, struct rc_event event)
{
  if (!event.axes)
    return;
  if (s->n_events == s->event_room)
    {
      s->event_room = 2 * s->event_room + 1;
      s->events = rc_resize (s->events, s->event_room, sizeof event);
    }
  s->events[s->n_events++] = event;
}

/* The union of regions that finds VERDICT along AXIS.  */

static struct rc_regions *
regions_for (struct rc_solution *s, enum rc_verdict verdict, rc_axes axis)
{
  struct rc_regions **regions = &s->regions[verdict][rc_axis_index (axis)];
  if (!*regions)
    *regions = rc_regions_new (s->flow);
  return *regions;
}

/* The threads of EVENT may meet in different iterations of CYCLE.  */

static void
post_mixed (struct rc_solution *s, rc_id cycle, const struct rc_event *event)
{
  rc_id next = s->flow->cycles[cycle].next;
  post (s, (struct rc_event){
	       RC_MIXED, next, event->culprit,
	       event->axes & (rc_axes) ~s->nodes[next].verdict[RC_MIXED] });
}

rc_id
rc_late_cycle (const struct rc_solution *s, rc_id home, rc_id use,
	       rc_axes axis)
{
  rc_id inner = s->flow->cycle_of[home];
  if (inner == RC_NONE)
    return RC_NONE;
  rc_id cycle = s->late[inner][rc_axis_index (axis)];
  return cycle == RC_NONE || rc_cycle_contains (s->flow, cycle, use) ? RC_NONE
								     : cycle;
}

/* Threads along AXIS leave CYCLE in different iterations, because of CULPRIT.
   Tell the cycles in it; past the budget, count them as left so too, which
   spares them any further visit.  */

static void
mark_late (struct rc_solution *s, rc_id cycle, rc_axes axis, rc_id culprit)
{
  const struct rc_cycle *cycles = s->flow->cycles;
  unsigned index = rc_axis_index (axis);
  for (rc_id inner = cycle; inner < cycle + cycles[cycle].size;)
    if (s->late[inner][index] == inner)
      {
	s->budget--;
	inner += cycles[inner].size;
      }
    else
      {
	s->late[inner][index] = s->budget < 0 ? inner : cycle;
	if (s->budget < 0 && s->culprits)
	  s->culprits[cycles[inner].leave][RC_MEETS][index] = culprit;
	s->budget -= 1 + rc_revisit_exports (s, inner);
	inner++;
      }
}

/* The threads of EVENT, along AXES, have newly been found to meet at the LEAVE
   node of CYCLE.  */

static void
meet_at_leave (struct rc_solution *s, rc_id cycle, rc_axes axes,
	       const struct rc_event *event)
{
  rc_id leave = s->flow->cycles[cycle].leave;
  RC_FOR_EACH_AXIS (axis, axes)
    mark_late (s, cycle, axis, event->culprit);
  RC_FOR_EACH (target, s->flow->dag_succs, leave)
    if (rc_block_at (s->flow, *target) != RC_NONE)
      record (s, *target, RC_MEETS, axes, event->culprit);
  post (s, (struct rc_event){
	       RC_PARTS, leave, event->culprit,
	       record (s, leave, RC_PARTS, axes, event->culprit) });
}

/* Whether PHI has different operands on edges A and B.  */

static bool
edges_differ_p (struct rc_solution *s, rc_id phi, rc_id a, rc_id b)
{
  s->budget--;
  return !rc_same_value_p (s->program,
			   *rc_operand (s->program, phi, s->slot[a]),
			   *rc_operand (s->program, phi, s->slot[b]));
}

/* Whether PHI has different operands on the edges into NODE that the last
   search listed from FIRST on, or on any if that is RC_NONE.  */

static bool
operands_differ_p (struct rc_solution *s, rc_id phi, rc_id node, rc_id first)
{
  const struct rc_lists *preds = &s->flow->dag_preds;
  if (first == RC_NONE)
    {
      RC_FOR_EACH (pred, *preds, node)
	if (edges_differ_p (s, phi, preds->edge[preds->first[node]],
			    rc_edge_at (preds, pred)))
	  return true;
    }
  else
    for (rc_id edge = first; edge != RC_NONE;
	 edge = rc_joins_next_edge (s->joins, edge))
      if (edges_differ_p (s, phi, first, edge))
	return true;
  return false;
}

/* Judge the phis of BLOCK for the threads of EVENT, which come to NODE by the
   edges from FIRST on.  */

static void
judge_phis (struct rc_solution *s, rc_id block, rc_id node, rc_id first,
	    const struct rc_event *event)
{
  rc_axes axes = event->axes & (rc_axes) ~s->nodes[node].all_edges_meet;
  if (!axes)
    return;
  if (s->budget < 0)
    first = RC_NONE;
  if (first == RC_NONE)
    s->nodes[node].all_edges_meet |= axes;
  for (rc_id phi = s->program->first_value[block];
       s->program->values[phi].op == RC_OP_PHI; phi++, s->budget--)
    if (axes & ~s->forced[phi] && operands_differ_p (s, phi, node, first))
      rc_force_phi (s, phi, axes,
		    (struct rc_cause){ RC_CAUSE_JOIN, event->culprit });
}

/* The threads of EVENT meet at NODE, coming by the edges from FIRST on, or by
   any if that is RC_NONE.  */

static void
meet (struct rc_solution *s, rc_id node, rc_id first,
      const struct rc_event *event)
{
  const struct rc_flow *flow = s->flow;
  rc_axes fresh = record (s, node, RC_MEETS, event->axes, event->culprit);
  rc_id left = rc_cycle_of_leave (flow, node);
  rc_id block = rc_block_at (flow, node);
  if (left != RC_NONE && fresh)
    meet_at_leave (s, left, fresh, event);
  else if (block != RC_NONE)
    judge_phis (s, block, node, first, event);

  /* They may have entered an irreducible cycle at different blocks.  */
  rc_id entered = rc_cycle_left (flow, node, event->node);
  if (entered != RC_NONE && flow->cycles[entered].irreducible)
    post_mixed (s, entered, event);
}

/* Take every node in the region of EVENT's branch that can be a join to be
   one, and every irreducible cycle there to be entered divergently.  */

static void
meet_everywhere (struct rc_solution *s, const struct rc_event *event)
{
  const struct rc_flow *flow = s->flow;
  RC_FOR_EACH_AXIS (axis, event->axes)
    {
      struct rc_event along = *event;
      along.axes = axis;
      struct rc_nodes region
	  = rc_regions_add (regions_for (s, RC_MEETS, axis), event->node);
      for (uint32_t i = 0; i < region.count; i++)
	{
	  rc_id cycle = rc_cycle_of_next (flow, region.node[i]);
	  if (cycle != RC_NONE && flow->cycles[cycle].irreducible)
	    post_mixed (s, cycle, &along);
	  if (rc_degree (&flow->dag_preds, region.node[i]) > 1)
	    meet (s, region.node[i], RC_NONE, &along);
	}
    }
  meet (s, flow->ipdom[event->node], RC_NONE, event);
}

/* Mark as partial the region of EVENT's node; that of a NEXT node is its
   cycle.  */

static void
mark_partial (struct rc_solution *s, const struct rc_event *event)
{
  rc_axes axes = event->axes;
  if (event->verdict == RC_PARTS)
    axes &= (rc_axes) ~s->nodes[event->node].verdict[RC_PARTIAL];
  RC_FOR_EACH_AXIS (axis, axes)
    {
      struct rc_nodes region
	  = rc_regions_add (regions_for (s, RC_PARTIAL, axis), event->node);
      for (uint32_t i = 0; i < region.count; i++)
	{
	  record (s, region.node[i], RC_PARTIAL, axis, event->culprit);
	  if (s->nodes[region.node[i]].stores)
	    rc_revisit_block (s, region.node[i]);
	}
    }
}

/* Whether threads that part at NODE, in an irreducible cycle, are together
   again within the iteration, whichever entry is taken for the header.  */

static bool
self_contained_p (const struct rc_flow *flow, rc_id node)
{
  rc_id end = flow->ipdom[node];
  return node < flow->n_blocks && end < flow->n_blocks
	 && rc_dominates (rc_dag_dominators (flow), node, end);
}

/* Whether BLOCK has an edge that leaves every cycle around it.  */

static bool
leaves_all_cycles_p (const struct rc_flow *flow, rc_id block)
{
  RC_FOR_EACH (succ, flow->succs, block)
    if (flow->cycle_of[*succ] == RC_NONE)
      return true;
  return false;
}

/* The cycle whose iterations the stack rule mixes for threads that part at
   BLOCK, or RC_NONE.  Some then wait at the post-dominator, inside the cycle,
   while the others go round it.  */

static rc_id
mixed_by_stack_rule (const struct rc_flow *flow, rc_id block)
{
  if (rc_cycle_of_leave (flow, flow->ipdom[block]) == RC_NONE
      || leaves_all_cycles_p (flow, block))
    return RC_NONE;
  rc_id end = rc_cfg_post_dominators (flow)->parent[block];
  return end >= flow->n_blocks
	     ? RC_NONE
	     : rc_cycle_left (flow, end, rc_rejoin_node (flow, block));
}

/* Follow up EVENT: threads part at its node.  */

static void
follow_parting (struct rc_solution *s, const struct rc_event *event)
{
  const struct rc_flow *flow = s->flow;
  rc_id cycle = flow->cycle_of[event->node];
  if (cycle != RC_NONE && flow->cycles[cycle].irreducible)
    {
      if (event->axes & ~s->nodes[event->node].verdict[RC_MIXED]
	  && !self_contained_p (flow, event->node))
	post_mixed (s, cycle, event);
    }
  if (event->node < flow->n_blocks
      && (cycle = mixed_by_stack_rule (flow, event->node)) != RC_NONE)
    post_mixed (s, cycle, event);
  if (rc_degree (&flow->dag_succs, event->node) < 2)
    return;

  mark_partial (s, event);
  if (!s->joins)
    s->joins = rc_joins_new (flow);
  struct rc_nodes found;
  if (!rc_joins_find_near (s->joins, event->node, &found))
    meet_everywhere (s, event);
  for (uint32_t i = 0; i < found.count; i++)
    meet (s, found.node[i], rc_joins_first_edge (s->joins, found.node[i]),
	  event);
}

/* Follow up EVENT: threads meet in different iterations of the cycle whose
   NEXT node it has.  */

static void
follow_mixing (struct rc_solution *s, const struct rc_event *event)
{
  const struct rc_flow *flow = s->flow;
  rc_id id = rc_cycle_of_next (flow, event->node);
  const struct rc_cycle *cycle = &flow->cycles[id];
  mark_partial (s, event);
  RC_FOR_EACH_AXIS (axis, event->axes)
    {
      struct rc_event along = *event;
      along.axes = axis;
      struct rc_nodes all
	  = rc_regions_add_cycle (regions_for (s, RC_MIXED, axis), id);
      for (uint32_t i = 0; i < all.count; i++)
	record (s, all.node[i], RC_MIXED, axis, event->culprit);
      for (uint32_t i = 0; i < all.count; i++)
	{
	  rc_id node = all.node[i];
	  if (node < flow->n_blocks)
	    rc_revisit_block (s, node);
	  if (node >= flow->n_blocks || rc_degree (&flow->preds, node) > 1)
	    meet (s, node, RC_NONE, &along);
	}
    }
  meet (s, cycle->leave, RC_NONE, event);
}

void
rc_part (struct rc_solution *s, rc_id block, rc_axes axes)
{
  post (s, (struct rc_event){ RC_PARTS, block, block,
			      record (s, block, RC_PARTS, axes, block) });
  while (s->n_events > 0)
    {
      struct rc_event event = s->events[--s->n_events];
      if (event.verdict == RC_PARTS)
	follow_parting (s, &event);
      else
	follow_mixing (s, &event);
    }
}

void
rc_end_control (struct rc_solution *s)
{
  rc_joins_free (s->joins);
  for (unsigned verdict = 0; verdict < RC_N_VERDICTS; verdict++)
    for (unsigned axis = 0; axis < RC_N_AXES; axis++)
      rc_regions_free (s->regions[verdict][axis]);
  free (s->events);
}
