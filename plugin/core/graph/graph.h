/* Directed graphs as flat arrays: neighbours, depth-first search, dominators.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_CORE_GRAPH_GRAPH_H
#define RECONV_CORE_GRAPH_GRAPH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "core/base/alloc.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef uint32_t rc_id;
#define RC_NONE UINT32_MAX

struct rc_edge
{
  rc_id from, to;
};

/* The neighbours of node N are ITEM[FIRST[N]] to ITEM[FIRST[N + 1] - 1], in
   the order of their edges.  EDGE holds the number of each item's edge.  */
struct rc_lists
{
  uint32_t *first;
  rc_id *item;
  rc_id *edge;
};

/* Run the next statement with *P as each neighbour of N in LISTS.  */
#define RC_FOR_EACH(P, LISTS, N)                                              \
  for (const rc_id *P = (LISTS).item + (LISTS).first[N];                      \
       P != (LISTS).item + (LISTS).first[(N) + 1]; P++)

/* The number of neighbours of NODE in LISTS.  */

static inline uint32_t
rc_degree (const struct rc_lists *lists, rc_id node)
{
  return lists->first[node + 1] - lists->first[node];
}

/* The number of the edge to the neighbour at ITEM in LISTS.  */

static inline rc_id
rc_edge_at (const struct rc_lists *lists, const rc_id *item)
{
  return lists->edge[item - lists->item];
}

/* COUNT ids from POOL, all RC_NONE.  */
rc_id *rc_ids_new (struct rc_pool *pool, size_t count);

/* The successors, or the predecessors, of each of N_NODES nodes.  Edges from
   RC_NONE are left out.  */
struct rc_lists rc_successors (struct rc_pool *pool, uint32_t n_nodes,
			       const struct rc_edge *edges, size_t n_edges);
struct rc_lists rc_predecessors (struct rc_pool *pool, uint32_t n_nodes,
				 const struct rc_edge *edges, size_t n_edges);

/* A depth-first search.  */
struct rc_search
{
  bool cyclic; /* It found a back edge.  */
  uint32_t n_reached;
  rc_id *preorder, *postorder; /* The nodes that it reached.  */
  uint32_t *number; /* By node: its index in PREORDER, or RC_NONE.  */
  rc_id *parent;    /* By node, if it was reached.  */
};

struct rc_search rc_search_from (struct rc_pool *pool, uint32_t n_nodes,
				 rc_id root, const struct rc_lists *succs);

/* A dominator tree.  Nodes that ROOT does not reach have no parent.  */
struct rc_tree
{
  rc_id *parent;
  uint32_t *number; /* By node: its place in a preorder, or RC_NONE.  */
  uint32_t *size;   /* By node: how many nodes it dominates.  */
};

/* The dominators of the graph with SUCCS and PREDS.  Exchange the two for
   post-dominators.  */
struct rc_tree rc_dominators (struct rc_pool *pool, uint32_t n_nodes,
			      rc_id root, const struct rc_lists *succs,
			      const struct rc_lists *preds);

/* The same of an acyclic graph with PREDS, but only the parents.  The COUNT
   nodes that its root reaches are in topological order at ORDER[0], which is
   the root, ORDER[STEP], ORDER[2 * STEP] and so on.  */
rc_id *rc_acyclic_dominators (struct rc_pool *pool, uint32_t n_nodes,
			      const struct rc_lists *preds, const rc_id *order,
			      ptrdiff_t step, uint32_t count);

/* The tree with PARENT.  The other arguments are as above, but any order will
   do in which each node comes after its parent.  */
struct rc_tree rc_number_tree (struct rc_pool *pool, uint32_t n_nodes,
			       rc_id *parent, const rc_id *order,
			       ptrdiff_t step, uint32_t count);

/* Whether A is B or an ancestor of B in TREE.  */

static inline bool
rc_dominates (const struct rc_tree *tree, rc_id a, rc_id b)
{
  return tree->number[b] - tree->number[a] < tree->size[a];
}

/* The representative of the set that holds X.  LINK[N] is RC_NONE if N is a
   representative, and otherwise another member that is closer to it.  */

static inline rc_id
rc_find (rc_id *link, rc_id x)
{
  while (link[x] != RC_NONE)
    {
      if (link[link[x]] != RC_NONE)
	link[x] = link[link[x]];
      x = link[x];
    }
  return x;
}

#ifdef __cplusplus
}
#endif

#endif
