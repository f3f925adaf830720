/* Directed graphs as flat arrays: neighbours and depth-first search.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "core/graph/graph.h"

#include <string.h>

rc_id *
rc_ids_new (struct rc_pool *pool, size_t count)
{
  return memset (RC_POOL_TAKE (pool, rc_id, count), (uint8_t) RC_NONE,
		 count * sizeof (rc_id));
}

/* Sort EDGES by their source, or by their target if BACKWARD.  */

static inline struct rc_lists
group_edges (struct rc_pool *pool, uint32_t n_nodes,
	     const struct rc_edge *edges, size_t n_edges, bool backward)
{
  struct rc_lists lists = { RC_POOL_NEW (pool, uint32_t, n_nodes + 1),
			    RC_POOL_TAKE (pool, rc_id, n_edges),
			    RC_POOL_TAKE (pool, rc_id, n_edges) };
  for (size_t i = 0; i < n_edges; i++)
    if (edges[i].from != RC_NONE)
      lists.first[backward ? edges[i].to : edges[i].from]++;
  uint32_t total = 0;
  for (size_t node = 0; node <= n_nodes; node++)
    lists.first[node] = total += lists.first[node];
  for (size_t i = n_edges; i-- > 0;)
    {
      struct rc_edge edge = edges[i];
      if (edge.from == RC_NONE)
	continue;
      uint32_t slot = --lists.first[backward ? edge.to : edge.from];
      lists.item[slot] = backward ? edge.from : edge.to;
      lists.edge[slot] = (rc_id) i;
    }
  return lists;
}

struct rc_lists
rc_successors (struct rc_pool *pool, uint32_t n_nodes,
	       const struct rc_edge *edges, size_t n_edges)
{
  return group_edges (pool, n_nodes, edges, n_edges, false);
}

struct rc_lists
rc_predecessors (struct rc_pool *pool, uint32_t n_nodes,
		 const struct rc_edge *edges, size_t n_edges)
{
  return group_edges (pool, n_nodes, edges, n_edges, true);
}

struct rc_search
rc_search_from (struct rc_pool *pool, uint32_t n_nodes, rc_id root,
		const struct rc_lists *succs)
{
  rc_id *preorder = RC_POOL_TAKE (pool, rc_id, n_nodes);
  rc_id *postorder = RC_POOL_TAKE (pool, rc_id, n_nodes);
  rc_id *parent = RC_POOL_TAKE (pool, rc_id, n_nodes);
  uint32_t *number = rc_ids_new (pool, n_nodes);
  const struct rc_lists lists = *succs;
  uint32_t n_reached = 1, n_finished = 0;
  bool cyclic = false;

  /* By node that has been reached: the slot of its next successor, or RC_NONE
     once it is finished.  */
  uint32_t *next = RC_POOL_TAKE (pool, uint32_t, n_nodes);
  preorder[0] = root;
  parent[root] = RC_NONE;
  number[root] = 0;
  next[root] = lists.first[root];
  for (rc_id node = root; node != RC_NONE;)
    if (next[node] == lists.first[node + 1])
      {
	next[node] = RC_NONE;
	postorder[n_finished++] = node;
	node = parent[node];
      }
    else
      {
	rc_id succ = lists.item[next[node]++];
	if (number[succ] != RC_NONE)
	  {
	    cyclic |= next[succ] != RC_NONE;
	    continue;
	  }
	parent[succ] = node;
	number[succ] = n_reached;
	next[succ] = lists.first[succ];
	node = preorder[n_reached++] = succ;
      }
  return (struct rc_search){ cyclic,    n_reached, preorder,
			     postorder, number,    parent };
}
