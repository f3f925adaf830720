/* A control-flow graph with its cycles, and the acyclic graph made from it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "core/graph/flow.h"

#include "core/graph/cycles.h"

/* The memory of a graph, and what is computed on demand.  */
struct rc_flow_store
{
  struct rc_pool pool;
  struct rc_tree dag_dominators, dag_post_dominators;
  struct rc_tree cfg_dominators, cfg_post_dominators;
  rc_id *rejoin; /* By cycle: the rc_rejoin_node of its LEAVE node.  */
};

/* The edges of the acyclic graph, while it is built.  */
struct dag
{
  struct rc_flow *flow;
  struct rc_edge *edges;
  uint32_t *reach; /* By cycle: the most cycles that an exit of it leaves.  */
};

/* Add an edge that stands for no edge of the CFG.  */

static void
add_edge (struct dag *dag, rc_id from, rc_id to)
{
  dag->edges[dag->flow->n_dag_edges++] = (struct rc_edge){ from, to };
}

/* The edge by which EDGE of the CFG arrives.  If it is an exit, add the edge
   by which it starts.  */

static struct rc_edge
route_edge (struct dag *dag, struct rc_edge edge)
{
  const struct rc_flow *flow = dag->flow;
  struct rc_edge arrival = edge;

  rc_id cycle = flow->cycle_of[edge.to];
  if (cycle != RC_NONE && flow->cycles[cycle].header == edge.to
      && rc_cycle_contains (flow, cycle, edge.from))
    arrival.to = flow->cycles[cycle].next;

  rc_id inner = flow->cycle_of[edge.from];
  if (inner != RC_NONE && !rc_cycle_contains (flow, inner, edge.to))
    {
      rc_id outer = rc_cycle_left (flow, edge.from, edge.to);
      uint32_t count
	  = flow->cycles[inner].depth - flow->cycles[outer].depth + 1;
      if (count > dag->reach[inner])
	dag->reach[inner] = count;
      add_edge (dag, edge.from, flow->cycles[inner].leave);
      arrival.from = flow->cycles[outer].leave;
    }
  return arrival;
}

/* Add the edges out of the NEXT nodes, and those from a LEAVE node to the
   parent's or, for an infinite loop, to the sink.  */

static void
connect_cycles (struct dag *dag)
{
  const struct rc_flow *flow = dag->flow;
  for (rc_id id = flow->n_cycles; id-- > 0;)
    {
      const struct rc_cycle *cycle = &flow->cycles[id];
      uint32_t reach = dag->reach[id];
      add_edge (dag, cycle->next, cycle->leave);
      if (reach == 0)
	add_edge (dag, cycle->leave, flow->sink);
      else if (reach > 1)
	{
	  add_edge (dag, cycle->leave, flow->cycles[cycle->parent].leave);
	  if (reach - 1 > dag->reach[cycle->parent])
	    dag->reach[cycle->parent] = reach - 1;
	}
    }
}

/* Make the acyclic graph of FLOW from its EDGES and a SEARCH of them.  */

static void
build_dag (struct rc_flow *flow, const struct rc_edge *edges,
	   const struct rc_search *search)
{
  size_t limit = 2 * (size_t) flow->n_edges + flow->n_nodes;
  struct rc_pool scratch = { 0 };
  struct dag dag = { flow, RC_POOL_TAKE (&scratch, struct rc_edge, limit),
		     RC_POOL_NEW (&scratch, uint32_t, flow->n_cycles) };

  flow->n_dag_edges = flow->n_edges;
  for (rc_id i = 0; i < flow->n_edges; i++)
    if (search->number[edges[i].from] == RC_NONE)
      dag.edges[i] = (struct rc_edge){ RC_NONE, RC_NONE };
    else
      dag.edges[i] = route_edge (&dag, edges[i]);
  for (uint32_t i = 0; i < search->n_reached; i++)
    if (rc_degree (&flow->succs, search->preorder[i]) == 0)
      add_edge (&dag, search->preorder[i], flow->sink);
  connect_cycles (&dag);

  struct rc_pool *pool = &flow->store->pool;
  flow->dag_succs
      = rc_successors (pool, flow->n_nodes, dag.edges, flow->n_dag_edges);
  flow->dag_preds
      = rc_predecessors (pool, flow->n_nodes, dag.edges, flow->n_dag_edges);
  rc_pool_release (&scratch);
}

/* Put the acyclic graph of FLOW in reverse postorder.  Without cycles, SEARCH
   of the CFG has that already, but for the sink.  */

static void
sort_dag (struct rc_flow *flow, const struct rc_search *search)
{
  struct rc_pool scratch = { 0 };
  const rc_id *postorder = search->postorder;
  uint32_t count = search->n_reached;
  if (search->cyclic)
    {
      struct rc_search again = rc_search_from (&scratch, flow->n_nodes,
					       flow->entry, &flow->dag_succs);
      postorder = again.postorder + 1;
      count = again.n_reached - 1;
    }

  flow->n_ordered = count + 1;
  flow->order = RC_POOL_TAKE (&flow->store->pool, rc_id, count + 1);
  flow->position = rc_ids_new (&flow->store->pool, flow->n_nodes);
  for (uint32_t i = 0; i <= count; i++)
    {
      rc_id node = i < count ? postorder[count - 1 - i] : flow->sink;
      flow->order[i] = node;
      flow->position[node] = i;
    }
  rc_pool_release (&scratch);
}

/* Find the post-dominators of the acyclic graph of FLOW.  */

static void
find_post_dominators (struct rc_flow *flow)
{
  struct rc_flow_store *store = flow->store;
  flow->ipdom = rc_acyclic_dominators (
      &store->pool, flow->n_nodes, &flow->dag_succs,
      flow->order + flow->n_ordered - 1, -1, flow->n_ordered);
  if (flow->n_cycles == 0)
    return;
  store->rejoin = rc_ids_new (&store->pool, flow->n_cycles);
  for (uint32_t i = flow->n_ordered; i-- > 0;)
    {
      rc_id cycle = rc_cycle_of_leave (flow, flow->order[i]);
      if (cycle != RC_NONE)
	store->rejoin[cycle] = rc_rejoin_node (flow, flow->order[i]);
    }
}

struct rc_flow *
rc_flow_new (uint32_t n_blocks, rc_id entry, const struct rc_edge *edges,
	     size_t n_edges)
{
  struct rc_pool first = { 0 };
  struct rc_flow *flow = RC_POOL_NEW (&first, struct rc_flow, 1);
  flow->store = RC_POOL_NEW (&first, struct rc_flow_store, 1);
  flow->store->pool = first;
  struct rc_pool *pool = &flow->store->pool;
  flow->n_blocks = n_blocks;
  flow->n_edges = (uint32_t) n_edges;
  flow->entry = entry;
  flow->succs = rc_successors (pool, n_blocks, edges, n_edges);
  flow->preds = rc_predecessors (pool, n_blocks, edges, n_edges);

  struct rc_pool scratch = { 0 };
  struct rc_search search
      = rc_search_from (&scratch, n_blocks, entry, &flow->succs);
  rc_find_cycles (flow, pool, &search);
  build_dag (flow, edges, &search);
  sort_dag (flow, &search);
  rc_pool_release (&scratch);

  find_post_dominators (flow);
  return flow;
}

void
rc_flow_free (struct rc_flow *flow)
{
  if (flow)
    rc_pool_release (&flow->store->pool);
}

rc_id
rc_rejoin_node (const struct rc_flow *flow, rc_id node)
{
  rc_id cycle = rc_cycle_of_leave (flow, flow->ipdom[node]);
  return cycle == RC_NONE ? flow->ipdom[node] : flow->store->rejoin[cycle];
}

const struct rc_tree *
rc_dag_dominators (const struct rc_flow *flow)
{
  struct rc_flow_store *store = flow->store;
  if (!store->dag_dominators.parent)
    {
      rc_id *parent = rc_acyclic_dominators (&store->pool, flow->n_nodes,
					     &flow->dag_preds, flow->order, 1,
					     flow->n_ordered);
      store->dag_dominators
	  = rc_number_tree (&store->pool, flow->n_nodes, parent, flow->order,
			    1, flow->n_ordered);
    }
  return &store->dag_dominators;
}

const struct rc_tree *
rc_dag_post_dominators (const struct rc_flow *flow)
{
  struct rc_flow_store *store = flow->store;
  if (!store->dag_post_dominators.parent)
    store->dag_post_dominators = rc_number_tree (
	&store->pool, flow->n_nodes, flow->ipdom,
	flow->order + flow->n_ordered - 1, -1, flow->n_ordered);
  return &store->dag_post_dominators;
}

const struct rc_tree *
rc_cfg_dominators (const struct rc_flow *flow)
{
  struct rc_flow_store *store = flow->store;
  if (!store->cfg_dominators.parent)
    store->cfg_dominators = rc_dominators (
	&store->pool, flow->n_blocks, flow->entry, &flow->succs, &flow->preds);
  return &store->cfg_dominators;
}

/* Store in EDGES the edges of the CFG of FLOW and those that lead to the root
   of its post-dominators, and return their number.  */

static size_t
edges_to_root (const struct rc_flow *flow, struct rc_edge *edges)
{
  size_t count = 0;
  for (rc_id block = 0; block < flow->n_blocks; block++)
    RC_FOR_EACH (succ, flow->succs, block)
      edges[count++] = (struct rc_edge){ block, *succ };
  RC_FOR_EACH (last, flow->dag_preds, flow->sink)
    {
      rc_id cycle = rc_cycle_of_leave (flow, *last);
      rc_id block = cycle == RC_NONE ? *last : flow->cycles[cycle].header;
      edges[count++] = (struct rc_edge){ block, flow->n_blocks };
    }
  return count;
}

const struct rc_tree *
rc_cfg_post_dominators (const struct rc_flow *flow)
{
  struct rc_flow_store *store = flow->store;
  if (store->cfg_post_dominators.parent)
    return &store->cfg_post_dominators;

  struct rc_pool scratch = { 0 };
  struct rc_edge *edges
      = RC_POOL_TAKE (&scratch, struct rc_edge, flow->n_dag_edges);
  size_t n_edges = edges_to_root (flow, edges);
  uint32_t n_nodes = flow->n_blocks + 1;
  struct rc_lists succs = rc_successors (&scratch, n_nodes, edges, n_edges);
  struct rc_lists preds = rc_predecessors (&scratch, n_nodes, edges, n_edges);
  store->cfg_post_dominators
      = rc_dominators (&store->pool, n_nodes, flow->n_blocks, &preds, &succs);
  rc_pool_release (&scratch);
  return &store->cfg_post_dominators;
}
