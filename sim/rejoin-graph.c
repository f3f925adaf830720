/* Find the cycles and post-dominators that the rejoin rules need.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "rejoin.h"

#include <stdlib.h>

/* The edges of a graph in one direction, and a depth-first search of it.  */
struct search
{
  /* Block B leads to TARGET[E], for E = FIRST[B], NEXT[E], ... down to 0.  */
  int *first, *next, *target;
  /* The COUNT blocks that were reached, in postorder.  */
  int *order, count;
  /* B is ORDER[NUMBER[B]], or unreached if that is negative.  Its
     descendants have the numbers from LOWEST[B] on.  */
  int *number, *lowest;
};

/* Number the BLOCK_COUNT blocks of SEARCH, starting from ROOT.  */

static void
number_blocks (struct search *search, int block_count, int root)
{
  int *stack = NEW (int, block_count), *edge = NEW (int, block_count);
  for (int block = 0; block < block_count; block++)
    {
      search->number[block] = search->lowest[block] = -1;
      edge[block] = search->first[block];
    }
  int depth = 0;
  stack[depth++] = root;
  search->lowest[root] = 0;
  while (depth > 0)
    {
      int block = stack[depth - 1];
      if (!edge[block])
	{
	  search->number[block] = search->count;
	  search->order[search->count++] = stack[--depth];
	  continue;
	}
      int target = search->target[edge[block]];
      edge[block] = search->next[edge[block]];
      if (search->lowest[target] < 0)
	{
	  search->lowest[target] = search->count;
	  stack[depth++] = target;
	}
    }
  free (stack);
  free (edge);
}

/* Search a graph from its entry, or BACKWARD from its exit.  */

static struct search
search_graph (int block_count, const struct rejoin_edge *edges, int edge_count,
	      bool backward)
{
  struct search search = { .first = NEW (int, block_count),
			   .next = NEW (int, edge_count + 1),
			   .target = NEW (int, edge_count + 1),
			   .order = NEW (int, block_count),
			   .number = NEW (int, block_count),
			   .lowest = NEW (int, block_count) };
  for (int e = 1; e <= edge_count; e++)
    {
      struct rejoin_edge edge = edges[e - 1];
      int source = backward ? edge.to : edge.from;
      search.target[e] = backward ? edge.from : edge.to;
      search.next[e] = search.first[source];
      search.first[source] = e;
    }
  number_blocks (&search, block_count, backward ? BLOCK_EXIT : BLOCK_ENTRY);
  return search;
}

/* Free the arrays of SEARCH.  */

static void
free_search (struct search *search)
{
  free (search->first);
  free (search->next);
  free (search->target);
  free (search->order);
  free (search->number);
  free (search->lowest);
}

/* Make HEADER the parent of those of its descendants that lead back to it.
   Return true if it heads a cycle.  WORK is scratch space.  */

static bool
claim_cycle (struct rejoin_block *graph, const struct search *forward,
	     const struct search *backward, int header, int *work)
{
  bool cyclic = false;
  int length = 0;
  work[length++] = header;
  while (length > 0)
    for (int e = backward->first[work[--length]]; e; e = backward->next[e])
      {
	int block = backward->target[e];
	if (forward->number[block] < forward->lowest[header]
	    || forward->number[block] > forward->number[header])
	  continue;
	cyclic = true;
	if (block != header && graph[block].parent != header)
	  {
	    graph[block].parent = header;
	    work[length++] = block;
	  }
      }
  return cyclic;
}

/* Find the cycles of GRAPH, outer ones first, and lay out its blocks.  */

static void
place_blocks (struct rejoin_block *graph, int block_count,
	      const struct search *forward, const struct search *backward)
{
  int *size = NEW (int, block_count), *cursor = NEW (int, block_count);
  for (int i = forward->count - 1; i >= 0; i--)
    {
      int block = forward->order[i];
      size[block] = 1 + claim_cycle (graph, forward, backward, block, cursor);
    }
  for (int i = 0; i < forward->count; i++)
    {
      int block = forward->order[i];
      if (graph[block].parent != NO_BLOCK)
	size[graph[block].parent] += size[block];
    }
  int outside = 0;
  for (int i = forward->count - 1; i >= 0; i--)
    {
      int block = forward->order[i], parent = graph[block].parent;
      int *next = parent == NO_BLOCK ? &outside : &cursor[parent];
      graph[block].position = *next;
      graph[block].end = *next + size[block] - 1;
      cursor[block] = *next + 1;
      *next += size[block];
    }
  free (size);
  free (cursor);
}

/* Record that BLOCK is an entry of the irreducible CYCLE.  */

static void
note_entry (struct rejoin_block *graph, int block, int cycle)
{
  int known = graph[block].enters;
  if (known == NO_BLOCK || graph[cycle].position < graph[known].position)
    graph[block].enters = cycle;
}

/* Record the outermost cycle that EDGE enters other than at its header.  Were
   the edge's target taken for the header, the cycles around it would be other
   ones, so their headers count as entries too.  */

static void
note_side_entries (struct rejoin_block *graph, struct rejoin_edge edge)
{
  int outermost = NO_BLOCK;
  for (int cycle = graph[edge.to].parent;
       cycle != NO_BLOCK && graph[edge.from].position < graph[cycle].position;
       cycle = graph[cycle].parent)
    outermost = cycle;
  if (outermost != NO_BLOCK)
    for (int block = edge.to; block != graph[outermost].parent;
	 block = graph[block].parent)
      note_entry (graph, block, outermost);
}

/* Return the nearest block that post-dominates all successors of BLOCK for
   which PARENT is known so far.  */

static int
common_post_dominator (const struct search *forward,
		       const struct search *backward, const int *parent,
		       int block)
{
  int common = NO_BLOCK;
  for (int e = forward->first[block]; e; e = forward->next[e])
    {
      int other = forward->target[e];
      if (parent[other] == NO_BLOCK)
	continue;
      if (common == NO_BLOCK)
	common = other;
      while (common != other)
	if (backward->number[common] < backward->number[other])
	  common = parent[common];
	else
	  other = parent[other];
    }
  return common;
}

/* Find the post-dominators of GRAPH, by iteration to a fixed point.  */

static void
find_post_dominators (struct rejoin_block *graph, int block_count,
		      const struct search *forward,
		      const struct search *backward)
{
  int *parent = NEW (int, block_count);
  for (int block = 0; block < block_count; block++)
    parent[block] = block == BLOCK_EXIT ? BLOCK_EXIT : NO_BLOCK;
  for (bool changed = true; changed;)
    {
      changed = false;
      for (int i = backward->count - 2; i >= 0; i--)
	{
	  int block = backward->order[i];
	  int common
	      = common_post_dominator (forward, backward, parent, block);
	  changed |= common != parent[block];
	  graph[block].post_dominator = parent[block] = common;
	}
    }
  free (parent);
}

/* Return a new array that describes the BLOCK_COUNT blocks of the graph with
   these EDGES.  */

struct rejoin_block *
rejoin_analyze (int block_count, const struct rejoin_edge *edges,
		int edge_count)
{
  struct rejoin_block *graph = NEW (struct rejoin_block, block_count);
  for (int block = 0; block < block_count; block++)
    graph[block] = (struct rejoin_block){ .parent = NO_BLOCK,
					  .enters = NO_BLOCK,
					  .post_dominator = BLOCK_EXIT };
  struct search forward = search_graph (block_count, edges, edge_count, false);
  struct search backward = search_graph (block_count, edges, edge_count, true);

  place_blocks (graph, block_count, &forward, &backward);
  for (int e = 0; e < edge_count; e++)
    if (forward.number[edges[e].from] >= 0)
      note_side_entries (graph, edges[e]);
  find_post_dominators (graph, block_count, &forward, &backward);

  free_search (&forward);
  free_search (&backward);
  return graph;
}
