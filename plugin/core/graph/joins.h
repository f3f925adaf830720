/* Where threads that part at a branch meet again.
   SPDX-License-Identifier: GPL-3.0-or-later

   A join of a branch is a node of the acyclic graph that two disjoint paths
   from the branch lead to.  A join at a cycle's NEXT node means that threads
   reach the header by different back edges, and one at its LEAVE node that
   they leave in different iterations.  The sink can be a join too.  */

#ifndef RECONV_CORE_GRAPH_JOINS_H
#define RECONV_CORE_GRAPH_JOINS_H

#include "core/graph/flow.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Some nodes, valid until the next call on the object that gave them.  */
struct rc_nodes
{
  const rc_id *node;
  uint32_t count;
};

/* Searches for joins.  They share a budget that is linear in the graph.  */
struct rc_joins;

struct rc_joins *rc_joins_new (const struct rc_flow *flow);
void rc_joins_free (struct rc_joins *joins);

/* Store in FOUND all joins of the reachable node BRANCH, in topological
   order.  A LEAVE node that is a join parts the threads again, and its joins
   are included.  Return false, with nothing found, once the budget is spent:
   any node of the branch's region, or at its end, may then be a join.  */
bool rc_joins_find (struct rc_joins *joins, rc_id branch,
		    struct rc_nodes *found);

/* The same, but stop at the post-dominator even if that is a LEAVE node.  */
bool rc_joins_find_near (struct rc_joins *joins, rc_id branch,
			 struct rc_nodes *found);

/* The edges by which the threads of the last search may come to JOIN, as a
   list: the first, and the one after EDGE or RC_NONE.  If there is no first,
   they may come by any edge.  */
rc_id rc_joins_first_edge (const struct rc_joins *joins, rc_id join);
rc_id rc_joins_next_edge (const struct rc_joins *joins, rc_id edge);

/* A union of regions.  The region of a branch is what only some threads may
   run: the nodes between it and its post-dominator, and the whole of each
   cycle whose NEXT node is among them.  All additions together take nearly
   linear time.  */
struct rc_regions;

struct rc_regions *rc_regions_new (const struct rc_flow *flow);
void rc_regions_free (struct rc_regions *regions);

/* Add the region of the reachable node BRANCH, or all of CYCLE, and return
   the nodes that are new.  */
struct rc_nodes rc_regions_add (struct rc_regions *regions, rc_id branch);
struct rc_nodes rc_regions_add_cycle (struct rc_regions *regions, rc_id cycle);

#ifdef __cplusplus
}
#endif

#endif
