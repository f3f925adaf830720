/* The nodes that divergent branches control.
   SPDX-License-Identifier: GPL-3.0-or-later

   A node in the region of one branch brings its own region with it, so the
   set is closed under control dependence.  A member therefore links to its
   post-dominator, and a walk up that tree skips members by union-find.  */

#include "core/graph/joins.h"

struct rc_regions
{
  const struct rc_flow *flow;
  struct rc_pool pool;
  rc_id *link; /* By node: RC_NONE unless it is a member.  */
  rc_id *added;
  uint32_t n_added;
};

struct rc_regions *
rc_regions_new (const struct rc_flow *flow)
{
  struct rc_pool pool = { 0 };
  struct rc_regions *regions = RC_POOL_NEW (&pool, struct rc_regions, 1);
  regions->flow = flow;
  regions->link = rc_ids_new (&pool, flow->n_nodes);
  regions->added = RC_POOL_TAKE (&pool, rc_id, flow->n_ordered);
  regions->pool = pool;
  return regions;
}

void
rc_regions_free (struct rc_regions *regions)
{
  if (regions)
    rc_pool_release (&regions->pool);
}

/* Add NODE and those of its post-dominators that come before END.  */

static inline void
add_chain (struct rc_regions *regions, rc_id node, rc_id end)
{
  const struct rc_flow *flow = regions->flow;
  for (node = rc_find (regions->link, node);
       flow->position[node] < flow->position[end];
       node = rc_find (regions->link, node))
    {
      regions->link[node] = flow->ipdom[node];
      regions->added[regions->n_added++] = node;
    }
}

/* Add the nodes that depend on which way threads go from NODE.  */

static inline void
add_dependents (struct rc_regions *regions, rc_id node)
{
  const struct rc_flow *flow = regions->flow;
  rc_id cycle = rc_cycle_of_next (flow, node);
  if (cycle != RC_NONE)
    add_chain (regions, flow->cycles[cycle].header, flow->cycles[cycle].leave);
  else if (rc_degree (&flow->dag_succs, node) > 1)
    RC_FOR_EACH (succ, flow->dag_succs, node)
      add_chain (regions, *succ, flow->ipdom[node]);
}

struct rc_nodes
rc_regions_add (struct rc_regions *regions, rc_id branch)
{
  regions->n_added = 0;
  add_dependents (regions, branch);
  for (uint32_t i = 0; i < regions->n_added; i++)
    add_dependents (regions, regions->added[i]);
  return (struct rc_nodes){ regions->added, regions->n_added };
}

struct rc_nodes
rc_regions_add_cycle (struct rc_regions *regions, rc_id cycle)
{
  return rc_regions_add (regions, regions->flow->cycles[cycle].next);
}
