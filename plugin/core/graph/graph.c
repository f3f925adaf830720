/* Directed graphs as flat arrays: neighbours, depth-first search, dominators.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "core/graph/graph.h"

rc_id *
rc_ids_new (struct rc_pool *pool, size_t count)
{
  rc_id *ids = RC_POOL_NEW (pool, rc_id, count);
  for (size_t i = 0; i < count; i++)
    ids[i] = RC_NONE;
  return ids;
}

/* Sort EDGES by their source, or by their target if BACKWARD.  */

static inline struct rc_lists
group_edges (struct rc_pool *pool, uint32_t n_nodes,
	     const struct rc_edge *edges, size_t n_edges, bool backward)
{
  struct rc_lists lists = { RC_POOL_NEW (pool, uint32_t, n_nodes + 1),
			    RC_POOL_NEW (pool, rc_id, n_edges),
			    RC_POOL_NEW (pool, rc_id, n_edges) };
  for (size_t i = 0; i < n_edges; i++)
    if (edges[i].from != RC_NONE)
      lists.first[backward ? edges[i].to : edges[i].from]++;
  for (rc_id node = 0; node < n_nodes; node++)
    lists.first[node + 1] += lists.first[node];
  for (size_t i = n_edges; i-- > 0;)
    if (edges[i].from != RC_NONE)
      {
	uint32_t slot = --lists.first[backward ? edges[i].to : edges[i].from];
	lists.item[slot] = backward ? edges[i].from : edges[i].to;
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
  struct rc_search search = { .preorder = RC_POOL_NEW (pool, rc_id, n_nodes),
			      .postorder = RC_POOL_NEW (pool, rc_id, n_nodes),
			      .number = rc_ids_new (pool, n_nodes),
			      .parent = RC_POOL_NEW (pool, rc_id, n_nodes) };
  uint32_t *n_tried = RC_POOL_NEW (pool, uint32_t, n_nodes);
  uint32_t n_finished = 0;

  search.parent[root] = RC_NONE;
  search.number[root] = 0;
  search.preorder[search.n_reached++] = root;
  for (rc_id node = root; node != RC_NONE;)
    if (n_tried[node] == rc_degree (succs, node))
      {
	search.postorder[n_finished++] = node;
	node = search.parent[node];
      }
    else
      {
	rc_id succ = succs->item[succs->first[node] + n_tried[node]++];
	if (search.number[succ] != RC_NONE)
	  continue;
	search.parent[succ] = node;
	search.number[succ] = search.n_reached;
	search.preorder[search.n_reached++] = succ;
	node = succ;
      }
  return search;
}

/* A node in Lengauer and Tarjan's algorithm.  It refers to others by their
   preorder numbers.  */
struct vertex
{
  uint32_t semi;     /* Its semidominator.  */
  uint32_t idom;     /* Its dominator, or a node with the same dominator.  */
  uint32_t ancestor; /* A node above it in the search tree.  */
  uint32_t best;     /* The one with the least SEMI below ANCESTOR.  */
  uint32_t bucket;   /* The first node of which it is the semidominator.  */
  uint32_t next;     /* The next node in the same bucket, or 0.  */
};

/* Of V and its ancestors numbered FIRST or above, the one with the least
   semidominator.  Halves the path on the way.  */

static uint32_t
least_semi (struct vertex *vertex, uint32_t v, uint32_t first)
{
  uint32_t best = v;
  for (; v >= first; v = vertex[v].ancestor)
    {
      struct vertex *low = &vertex[v];
      if (low->ancestor >= first)
	{
	  const struct vertex *high = &vertex[low->ancestor];
	  if (vertex[high->best].semi < vertex[low->best].semi)
	    low->best = high->best;
	  low->ancestor = high->ancestor;
	}
      if (vertex[low->best].semi < vertex[best].semi)
	best = low->best;
    }
  return best;
}

/* Set the semidominator of V, once all later nodes have theirs.  */

static void
find_semi (struct vertex *vertex, const struct rc_search *search,
	   const struct rc_lists *preds, uint32_t v)
{
  rc_id node = search->preorder[v];
  uint32_t parent = search->number[search->parent[node]];
  uint32_t semi = parent;
  RC_FOR_EACH (pred, *preds, node)
    {
      uint32_t u = search->number[*pred];
      if (u != RC_NONE && u > v)
	u = vertex[least_semi (vertex, u, v + 1)].semi;
      if (u < semi)
	semi = u;
    }
  vertex[v].semi = semi;
  vertex[v].ancestor = parent;
  vertex[v].best = v;
  vertex[v].next = vertex[semi].bucket;
  vertex[semi].bucket = v;
}

/* Set the IDOM of each node that SEARCH reached.  */

static void
find_idoms (struct vertex *vertex, const struct rc_search *search,
	    const struct rc_lists *preds)
{
  for (uint32_t v = search->n_reached; v-- > 0;)
    {
      for (uint32_t w = vertex[v].bucket; w != 0; w = vertex[w].next)
	{
	  uint32_t u = least_semi (vertex, w, v + 1);
	  vertex[w].idom = vertex[u].semi < v ? u : v;
	}
      if (v != 0)
	find_semi (vertex, search, preds, v);
    }
  for (uint32_t v = 1; v < search->n_reached; v++)
    if (vertex[v].idom != vertex[v].semi)
      vertex[v].idom = vertex[vertex[v].idom].idom;
}

/* Number TREE, whose COUNT nodes are in ORDER, each after its parent.  */

static void
number_tree (struct rc_tree *tree, const rc_id *order, uint32_t count)
{
  /* Until the second loop, NUMBER is an offset from the parent's.  */
  for (uint32_t i = count; i-- > 1;)
    {
      rc_id node = order[i];
      uint32_t *siblings = &tree->size[tree->parent[node]];
      tree->number[node] = 1 + *siblings;
      *siblings += ++tree->size[node];
    }
  tree->size[order[0]]++;
  tree->number[order[0]] = 0;
  for (uint32_t i = 1; i < count; i++)
    tree->number[order[i]] += tree->number[tree->parent[order[i]]];
}

struct rc_tree
rc_dominators (struct rc_pool *pool, uint32_t n_nodes, rc_id root,
	       const struct rc_lists *succs, const struct rc_lists *preds)
{
  struct rc_tree tree
      = { rc_ids_new (pool, n_nodes), rc_ids_new (pool, n_nodes),
	  RC_POOL_NEW (pool, uint32_t, n_nodes) };
  struct rc_pool scratch = { 0 };
  struct rc_search search = rc_search_from (&scratch, n_nodes, root, succs);
  struct vertex *vertex
      = RC_POOL_NEW (&scratch, struct vertex, search.n_reached);

  find_idoms (vertex, &search, preds);
  for (uint32_t v = 1; v < search.n_reached; v++)
    tree.parent[search.preorder[v]] = search.preorder[vertex[v].idom];
  number_tree (&tree, search.preorder, search.n_reached);
  rc_pool_release (&scratch);
  return tree;
}
