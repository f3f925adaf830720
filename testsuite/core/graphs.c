/* The flow graph, its cycles, joins and regions, against their definitions.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>

#include "core/graph/joins.h"
#include "sample.h"

/* A set of nodes.  */
typedef uint64_t set;

/* The set of NODE alone.  */

static set
only (rc_id node)
{
  return node == RC_NONE ? 0 : (set) 1 << node;
}

/* The nodes that START reaches by LISTS through nodes of ALLOWED, those of
   START included, without using edge BANNED.  */

static set
reach (const struct rc_lists *lists, set start, set allowed, rc_id banned)
{
  set seen = start & allowed;
  for (set work = seen; work;)
    {
      rc_id node = (rc_id) __builtin_ctzll (work);
      work &= work - 1;
      RC_FOR_EACH (next, *lists, node)
	if (rc_edge_at (lists, next) != banned)
	  {
	    work |= only (*next) & allowed & ~seen;
	    seen |= only (*next) & allowed;
	  }
    }
  return seen;
}

/* The neighbours of NODE in LISTS.  */

static set
neighbours (const struct rc_lists *lists, rc_id node)
{
  set all = 0;
  RC_FOR_EACH (next, *lists, node)
    all |= only (*next);
  return all;
}

/* A dominates B if B is out of reach without it.  */

static void
check_tree (const struct rc_tree *tree, const struct rc_lists *lists,
	    uint32_t n_nodes, rc_id root)
{
  set all = reach (lists, only (root), ~(set) 0, RC_NONE);
  for (rc_id a = 0; a < n_nodes; a++)
    {
      set below = all & ~reach (lists, only (root), ~only (a), RC_NONE);
      for (rc_id b = 0; b < n_nodes; b++)
	EXPECT (rc_dominates (tree, a, b) == !!(below & only (b)));
      if (tree->parent[a] != RC_NONE)
	EXPECT (rc_dominates (tree, tree->parent[a], a));
    }
}

/* The blocks of CYCLE; all reachable ones for RC_NONE.  */

static set
members (const struct rc_flow *flow, rc_id cycle)
{
  set all = 0;
  for (rc_id block = 0; block < flow->n_blocks; block++)
    if (cycle == RC_NONE ? flow->position[block] != RC_NONE
			 : rc_cycle_contains (flow, cycle, block))
      all |= only (block);
  return all;
}

/* A cycle is a strongly connected component of its parent without that one's
   header, and is irreducible if it has another entry than its own.  */

static void
check_cycle (const struct rc_flow *flow, rc_id id)
{
  const struct rc_cycle *cycle = &flow->cycles[id];
  set around = members (flow, cycle->parent);
  if (cycle->parent != RC_NONE)
    around &= ~only (flow->cycles[cycle->parent].header);
  set component
      = reach (&flow->succs, neighbours (&flow->succs, cycle->header), around,
	       RC_NONE)
	& reach (&flow->preds, only (cycle->header), around, RC_NONE);
  EXPECT (component == members (flow, id));

  set outside = members (flow, RC_NONE) & ~component, entries = 0;
  for (rc_id block = 0; block < flow->n_blocks; block++)
    if (component & only (block) && neighbours (&flow->preds, block) & outside)
      entries |= only (block);
  EXPECT (entries & only (cycle->header));
  EXPECT (cycle->irreducible == (entries != only (cycle->header)));
}

/* The acyclic graph is in order, and all of it leads to the sink.  */

static void
check_order (const struct rc_flow *flow)
{
  EXPECT (members (flow, RC_NONE)
	  == reach (&flow->succs, only (flow->entry), ~(set) 0, RC_NONE));
  for (uint32_t i = 0; i < flow->n_ordered; i++)
    {
      rc_id node = flow->order[i];
      EXPECT ((node == flow->sink) == !rc_degree (&flow->dag_succs, node));
      RC_FOR_EACH (succ, flow->dag_succs, node)
	EXPECT (flow->position[*succ] > i);
    }
}

/* The nodes that two disjoint paths from BRANCH lead to: those that no single
   node or edge cuts off from it.  */

static set
true_joins (const struct rc_flow *flow, rc_id branch)
{
  const struct rc_lists *succs = &flow->dag_succs;
  set joins = ~only (branch);
  for (rc_id node = 0; node < flow->n_nodes; node++)
    if (node != branch)
      joins
	  &= reach (succs, only (branch), ~only (node), RC_NONE) | only (node);
  RC_FOR_EACH (succ, *succs, branch)
    joins &= reach (succs, only (branch), ~(set) 0, rc_edge_at (succs, succ));
  return joins;
}

/* NODES as a set.  */

static set
set_of (struct rc_nodes nodes)
{
  set all = 0;
  for (uint32_t i = 0; i < nodes.count; i++)
    all |= only (nodes.node[i]);
  return all;
}

/* Check the joins of BRANCH, and those past the LEAVE nodes among them.  */

static void
check_joins (const struct rc_flow *flow, struct rc_joins *joins, rc_id branch)
{
  struct rc_nodes found;
  set expected = true_joins (flow, branch);
  EXPECT (rc_joins_find_near (joins, branch, &found));
  EXPECT (set_of (found) == expected);

  for (rc_id end = flow->ipdom[branch];
       expected & only (end) && rc_cycle_of_leave (flow, end) != RC_NONE;
       end = flow->ipdom[end])
    expected |= true_joins (flow, end);
  EXPECT (rc_joins_find (joins, branch, &found));
  EXPECT (set_of (found) == expected);
}

/* The nodes between BRANCH and its post-dominator, and the cycles that they go
   round.  */

static set
true_region (const struct rc_flow *flow, rc_id branch)
{
  set region = reach (&flow->dag_succs, neighbours (&flow->dag_succs, branch),
		      ~only (flow->ipdom[branch]), RC_NONE);
  for (rc_id cycle = 0; cycle < flow->n_cycles; cycle++)
    for (rc_id node = 0; node < flow->n_nodes; node++)
      if (region & only (flow->cycles[cycle].next)
	  && rc_cycle_contains (flow, cycle, node))
	region |= only (node);
  return region;
}

/* Ask JOINS about BRANCH until it takes short cuts.  */

static void
tire (struct rc_joins *joins, rc_id branch)
{
  struct rc_nodes found;
  for (int i = 0; i < 2100; i++)
    rc_joins_find_near (joins, branch, &found);
}

/* Check one random graph.  */

static void
try_graph (void)
{
  struct rc_flow *flow = random_flow ();
  check_order (flow);
  check_tree (rc_cfg_dominators (flow), &flow->succs, flow->n_blocks,
	      flow->entry);
  check_tree (rc_dag_dominators (flow), &flow->dag_succs, flow->n_nodes,
	      flow->entry);
  check_tree (rc_dag_post_dominators (flow), &flow->dag_preds, flow->n_nodes,
	      flow->sink);
  for (rc_id cycle = 0; cycle < flow->n_cycles; cycle++)
    check_cycle (flow, cycle);

  struct rc_joins *joins = rc_joins_new (flow);
  struct rc_regions *regions = rc_regions_new (flow);
  if (random_below (4) == 0)
    {
      tire (joins, flow->entry);
      tire (joins, flow->entry);
    }
  set covered = 0;
  for (int i = 0; i < MAX_BLOCKS; i++)
    {
      rc_id branch = flow->order[random_below (flow->n_ordered)];
      if (rc_degree (&flow->dag_succs, branch) < 2)
	continue;
      check_joins (flow, joins, branch);
      set region = true_region (flow, branch);
      EXPECT (set_of (rc_regions_add (regions, branch))
	      == (region & ~covered));
      covered |= region;
    }
  rc_regions_free (regions);
  rc_joins_free (joins);
  rc_flow_free (flow);
}

int
main (int argc, char **argv)
{
  for_each_seed (argc, argv, 3000, try_graph);
  puts ("PASS: random graphs");
  return 0;
}
