/* The cycle forest of a control-flow graph.
   SPDX-License-Identifier: GPL-3.0-or-later

   A cycle is a maximal strongly connected set of blocks, and its header is
   the one that a depth-first search reaches first.  Its children are the
   cycles that remain without the header.

   Headers are tried from the last in preorder to the first.  Each collects
   what reaches it backwards, and a finished cycle is from then on one node.
   An edge can lie in a cycle only if the header is an ancestor of both its
   ends, so it is hidden until their nearest common ancestor is tried.  Every
   edge is thus followed once, however irreducible the graph is.  */

#include "core/graph/cycles.h"

/* Edges are known by their slot in the lists of predecessors.  */
struct forest
{
  struct rc_flow *flow;
  const struct rc_search *search;
  rc_id *target;    /* By edge.  */
  rc_id *next_edge; /* By edge: the next in the same list.  */
  rc_id *hidden;    /* By block: the edges that are hidden until its turn.  */
  rc_id *visible;   /* By block: the edges into it, or into its cycle.  */
  rc_id *merged;    /* By block: links to the outermost header so far.  */
  rc_id *enclosing; /* By block: the nearest header other than itself.  */
  uint32_t *size;   /* By block: how many cycles it heads or encloses.  */
  rc_id *stack;
};

/* Put EDGE on the front of LIST.  */

static void
push_edge (struct forest *f, rc_id *list, rc_id edge)
{
  f->next_edge[edge] = *list;
  *list = edge;
}

/* Take the first edge off LIST.  */

static rc_id
pop_edge (struct forest *f, rc_id *list)
{
  rc_id edge = *list;
  *list = f->next_edge[edge];
  return edge;
}

/* Hide each edge at the nearest common ancestor of its ends.  */

static void
hide_edges (struct forest *f, struct rc_pool *scratch)
{
  const struct rc_search *search = f->search;
  const struct rc_lists *preds = &f->flow->preds;
  rc_id *link = rc_ids_new (scratch, f->flow->n_blocks);
  f->target = RC_POOL_TAKE (scratch, rc_id, f->flow->n_edges);
  f->next_edge = RC_POOL_TAKE (scratch, rc_id, f->flow->n_edges);
  f->hidden = rc_ids_new (scratch, f->flow->n_blocks);

  /* Each block later in preorder than BLOCK links to its parent, so the links
     from a predecessor end at its first ancestor that is not later.  An
     earlier predecessor is itself an ancestor of BLOCK.  */
  for (uint32_t i = search->n_reached; i-- > 0;)
    {
      rc_id block = search->preorder[i];
      RC_FOR_EACH (pred, *preds, block)
	if (search->number[*pred] != RC_NONE)
	  {
	    rc_id edge = (rc_id) (pred - preds->item);
	    f->target[edge] = block;
	    push_edge (f, &f->hidden[rc_find (link, *pred)], edge);
	  }
      link[block] = search->parent[block];
    }
}

/* Collect the cycle that HEADER heads, if any.  */

static void
collect_cycle (struct forest *f, rc_id header)
{
  while (f->hidden[header] != RC_NONE)
    {
      rc_id edge = pop_edge (f, &f->hidden[header]);
      push_edge (f, &f->visible[rc_find (f->merged, f->target[edge])], edge);
    }
  if (f->visible[header] == RC_NONE)
    return;

  uint32_t depth = 0;
  f->size[header] = 1;
  f->stack[depth++] = header;
  while (depth > 0)
    for (rc_id block = f->stack[--depth]; f->visible[block] != RC_NONE;)
      {
	rc_id edge = pop_edge (f, &f->visible[block]);
	rc_id source = rc_find (f->merged, f->flow->preds.item[edge]);
	if (source == header)
	  continue;
	f->merged[source] = f->enclosing[source] = header;
	f->size[header] += f->size[source];
	f->stack[depth++] = source;
      }
}

/* Where a search upwards from a child of PARENT may jump to.  The distances
   are those of skew-binary numbers.  */

static rc_id
jump_from_child (const struct rc_cycle *cycles, rc_id parent)
{
  const struct rc_cycle *near = &cycles[cycles[parent].jump];
  bool equal = (cycles[parent].depth - near->depth
		== near->depth - cycles[near->jump].depth);
  return equal ? near->jump : parent;
}

/* Describe cycle number ID, which has HEADER and SIZE and lies in PARENT.  */

static void
add_cycle (struct rc_flow *flow, rc_id id, rc_id header, uint32_t size,
	   rc_id parent)
{
  bool outermost = parent == RC_NONE;
  struct rc_cycle cycle
      = { .parent = parent,
	  .header = header,
	  .next = flow->n_blocks + id,
	  .leave = flow->n_blocks + flow->n_cycles + id,
	  .depth = outermost ? 1 : flow->cycles[parent].depth + 1,
	  .size = size,
	  .jump = outermost ? id : jump_from_child (flow->cycles, parent) };
  flow->cycles[id] = cycle;
  flow->cycle_of[header] = flow->cycle_of[cycle.next] = id;
  flow->cycle_of[cycle.leave] = parent;
}

/* Number the cycles in preorder, and place each block in its own.  */

static void
number_cycles (struct forest *f, struct rc_pool *scratch)
{
  struct rc_flow *flow = f->flow;
  rc_id *next_child = rc_ids_new (scratch, flow->n_cycles);
  rc_id next_root = 0;
  for (uint32_t i = 0; i < f->search->n_reached; i++)
    {
      rc_id block = f->search->preorder[i];
      rc_id header = f->enclosing[block];
      rc_id parent = header == RC_NONE ? RC_NONE : flow->cycle_of[header];
      flow->cycle_of[block] = parent;
      if (f->size[block] == 0)
	continue;
      rc_id *unused = parent == RC_NONE ? &next_root : &next_child[parent];
      add_cycle (flow, *unused, block, f->size[block], parent);
      next_child[*unused] = *unused + 1;
      *unused += f->size[block];
    }
}

/* Mark the cycles that some edge enters elsewhere than at their header.  */

static void
mark_irreducible (struct forest *f, struct rc_pool *scratch)
{
  struct rc_flow *flow = f->flow;
  /* By cycle: how many cycles outwards, from this one, are entered so.  */
  uint32_t *reach = RC_POOL_NEW (scratch, uint32_t, flow->n_cycles);
  for (uint32_t i = 0; i < f->search->n_reached; i++)
    {
      rc_id block = f->search->preorder[i];
      if (f->enclosing[block] == RC_NONE)
	continue;
      rc_id inner = flow->cycle_of[f->enclosing[block]];
      RC_FOR_EACH (pred, flow->preds, block)
	if (f->search->number[*pred] != RC_NONE
	    && !rc_cycle_contains (flow, inner, *pred))
	  {
	    rc_id outer = rc_cycle_left (flow, block, *pred);
	    uint32_t count
		= flow->cycles[inner].depth - flow->cycles[outer].depth + 1;
	    if (count > reach[inner])
	      reach[inner] = count;
	  }
    }
  for (rc_id cycle = flow->n_cycles; cycle-- > 0;)
    {
      rc_id parent = flow->cycles[cycle].parent;
      flow->cycles[cycle].irreducible = reach[cycle] > 0;
      if (reach[cycle] > 1 && reach[cycle] - 1 > reach[parent])
	reach[parent] = reach[cycle] - 1;
    }
}

/* Find the header of each cycle and what it encloses, and count them.  */

static void
collect_cycles (struct forest *f, struct rc_pool *scratch)
{
  uint32_t n_blocks = f->flow->n_blocks;
  f->visible = rc_ids_new (scratch, n_blocks);
  f->merged = rc_ids_new (scratch, n_blocks);
  f->enclosing = rc_ids_new (scratch, n_blocks);
  f->size = RC_POOL_NEW (scratch, uint32_t, n_blocks);
  f->stack = RC_POOL_TAKE (scratch, rc_id, n_blocks);
  for (uint32_t i = f->search->n_reached; i-- > 0;)
    {
      rc_id block = f->search->preorder[i];
      collect_cycle (f, block);
      f->flow->n_cycles += f->size[block] != 0;
    }
}

void
rc_find_cycles (struct rc_flow *flow, struct rc_pool *pool,
		const struct rc_search *search)
{
  struct rc_pool scratch = { 0 };
  struct forest f = { .flow = flow, .search = search };
  if (search->cyclic)
    {
      hide_edges (&f, &scratch);
      collect_cycles (&f, &scratch);
    }

  flow->sink = flow->n_blocks + 2 * flow->n_cycles;
  flow->n_nodes = flow->sink + 1;
  flow->cycles = RC_POOL_NEW (pool, struct rc_cycle, flow->n_cycles);
  flow->cycle_of = rc_ids_new (pool, flow->n_nodes);
  if (search->cyclic)
    {
      number_cycles (&f, &scratch);
      mark_irreducible (&f, &scratch);
    }
  rc_pool_release (&scratch);
}

rc_id
rc_cycle_left (const struct rc_flow *flow, rc_id inside, rc_id outside)
{
  rc_id left = RC_NONE;
  rc_id cycle = flow->cycle_of[inside];
  while (cycle != RC_NONE && !rc_cycle_contains (flow, cycle, outside))
    {
      rc_id jump = flow->cycles[cycle].jump;
      left = rc_cycle_contains (flow, jump, outside) ? cycle : jump;
      cycle = flow->cycles[left].parent;
    }
  return left;
}
