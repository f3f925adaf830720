/* Dominator trees.
   SPDX-License-Identifier: GPL-3.0-or-later

   Any graph can have Lengauer and Tarjan's algorithm.  In an acyclic one, a
   node's dominator is just the nearest common ancestor of its predecessors in
   the tree so far, and one pass in topological order is enough.  */

#include "core/graph/graph.h"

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

struct rc_tree
rc_dominators (struct rc_pool *pool, uint32_t n_nodes, rc_id root,
	       const struct rc_lists *succs, const struct rc_lists *preds)
{
  struct rc_pool scratch = { 0 };
  struct rc_search search = rc_search_from (&scratch, n_nodes, root, succs);
  struct vertex *vertex
      = RC_POOL_NEW (&scratch, struct vertex, search.n_reached);
  rc_id *parent = rc_ids_new (pool, n_nodes);

  find_idoms (vertex, &search, preds);
  for (uint32_t v = 1; v < search.n_reached; v++)
    parent[search.preorder[v]] = search.preorder[vertex[v].idom];
  struct rc_tree tree = rc_number_tree (pool, n_nodes, parent, search.preorder,
					1, search.n_reached);
  rc_pool_release (&scratch);
  return tree;
}

/* A node in a tree that grows at its leaves.  JUMP is an ancestor, at one of
   the distances of skew-binary numbers, so that any ancestor is a logarithmic
   number of steps away.  */
struct climber
{
  uint32_t depth;
  rc_id jump;
};

/* The nearest common ancestor of A and B in the tree with PARENT and UP.  */

static rc_id
common_ancestor (const rc_id *parent, const struct climber *up, rc_id a,
		 rc_id b)
{
  if (up[a].depth < up[b].depth)
    {
      rc_id deeper = b;
      b = a;
      a = deeper;
    }
  for (uint32_t depth = up[b].depth; up[a].depth > depth;)
    a = up[up[a].jump].depth >= depth ? up[a].jump : parent[a];
  while (a != b)
    {
      bool far = up[a].jump != up[b].jump;
      a = far ? up[a].jump : parent[a];
      b = far ? up[b].jump : parent[b];
    }
  return a;
}

rc_id *
rc_acyclic_dominators (struct rc_pool *pool, uint32_t n_nodes,
		       const struct rc_lists *preds, const rc_id *order,
		       ptrdiff_t step, uint32_t count)
{
  struct rc_pool scratch = { 0 };
  struct climber *up = RC_POOL_TAKE (&scratch, struct climber, n_nodes);
  rc_id *parent = rc_ids_new (pool, n_nodes);
  up[order[0]] = (struct climber){ 0, order[0] };
  for (uint32_t i = 1; i < count; i++)
    {
      rc_id node = order[i * step], above = RC_NONE;
      RC_FOR_EACH (pred, *preds, node)
	above = above == RC_NONE ? *pred
				 : common_ancestor (parent, up, above, *pred);
      struct climber near = up[above], far = up[near.jump];
      bool equal = near.depth - far.depth == far.depth - up[far.jump].depth;
      up[node] = (struct climber){ near.depth + 1, equal ? far.jump : above };
      parent[node] = above;
    }
  rc_pool_release (&scratch);
  return parent;
}

struct rc_tree
rc_number_tree (struct rc_pool *pool, uint32_t n_nodes, rc_id *parent,
		const rc_id *order, ptrdiff_t step, uint32_t count)
{
  struct rc_tree tree = { parent, rc_ids_new (pool, n_nodes),
			  RC_POOL_NEW (pool, uint32_t, n_nodes) };

  /* Until the second loop, NUMBER is an offset from the parent's.  */
  for (uint32_t i = count; i-- > 1;)
    {
      rc_id node = order[i * step];
      uint32_t *siblings = &tree.size[parent[node]];
      tree.number[node] = 1 + *siblings;
      *siblings += ++tree.size[node];
    }
  tree.size[order[0]]++;
  tree.number[order[0]] = 0;
  for (uint32_t i = 1; i < count; i++)
    tree.number[order[i * step]] += tree.number[parent[order[i * step]]];
  return tree;
}
