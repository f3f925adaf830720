/* A control-flow graph with its cycles, and the acyclic graph made from it.
   SPDX-License-Identifier: GPL-3.0-or-later

   Each cycle gets two nodes.  Its back edges go to NEXT, its exits go to
   LEAVE, NEXT leads to LEAVE, and LEAVE leads to the targets of the exits:

	 H <--.                  H
	 |    |                  |
	 A -> B        =>        A -> B -> NEXT
	 |    |                  |    |     |
	 X    Y                  '--> LEAVE <'
				      |   |
				      X   Y

   Threads that leave in different iterations then meet at LEAVE as they do at
   any other join, and part there again if the cycle has several exits.  */

#ifndef RECONV_CORE_GRAPH_FLOW_H
#define RECONV_CORE_GRAPH_FLOW_H

#include "core/graph/graph.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Cycles are numbered in preorder, so parents come before their children.  */
struct rc_cycle
{
  rc_id parent; /* RC_NONE for an outermost cycle.  */
  rc_id header;
  rc_id next;       /* The node that stands for the back edges.  */
  rc_id leave;      /* The node that stands for the exits.  */
  uint32_t depth;   /* 1 for an outermost cycle.  */
  uint32_t size;    /* How many cycles it holds, itself included.  */
  rc_id jump;       /* An ancestor, for searches in logarithmic time.  */
  bool irreducible; /* It can be entered elsewhere than at HEADER.  */
};

/* In the acyclic graph, nodes below N_BLOCKS are the blocks.  NEXT lies in
   its cycle and LEAVE in that cycle's parent.  Every path ends in SINK.
   Unreachable blocks have no edges there.

   Edge I of the CFG arrives by edge I of the acyclic graph, so LEAVE has an
   edge for each exit, even if they share a target.  */
struct rc_flow
{
  uint32_t n_blocks, n_nodes, n_cycles;
  uint32_t n_edges, n_dag_edges;
  rc_id entry, sink;
  struct rc_lists succs, preds;         /* The CFG.  */
  struct rc_lists dag_succs, dag_preds; /* The acyclic graph.  */
  struct rc_cycle *cycles;
  rc_id *cycle_of; /* By node: the innermost cycle, or RC_NONE.  */
  uint32_t n_ordered;
  rc_id *order;       /* The reachable nodes in topological order.  */
  uint32_t *position; /* By node: its index in ORDER, or RC_NONE.  */
  rc_id *ipdom;       /* By node: its post-dominator in the acyclic graph.  */
  struct rc_flow_store *store;
};

/* The graph with EDGES among blocks below N_BLOCKS.  Ids may be unused.  */
struct rc_flow *rc_flow_new (uint32_t n_blocks, rc_id entry,
			     const struct rc_edge *edges, size_t n_edges);
void rc_flow_free (struct rc_flow *flow);

/* More trees, each computed when it is first asked for.  The root of the
   CFG's post-dominators is N_BLOCKS, which follows each block that has no
   successor and the header of each cycle that has no exit.  */
const struct rc_tree *rc_dag_dominators (const struct rc_flow *flow);
const struct rc_tree *rc_dag_post_dominators (const struct rc_flow *flow);
const struct rc_tree *rc_cfg_dominators (const struct rc_flow *flow);
const struct rc_tree *rc_cfg_post_dominators (const struct rc_flow *flow);

/* Whether NODE lies in CYCLE or in a cycle within it.  Constant time.  */

static inline bool
rc_cycle_contains (const struct rc_flow *flow, rc_id cycle, rc_id node)
{
  return flow->cycle_of[node] - cycle < flow->cycles[cycle].size;
}

/* The outermost cycle that holds node INSIDE but not node OUTSIDE, or
   RC_NONE.  */
rc_id rc_cycle_left (const struct rc_flow *flow, rc_id inside, rc_id outside);

/* The cycle whose NEXT node is NODE, or RC_NONE.  */

static inline rc_id
rc_cycle_of_next (const struct rc_flow *flow, rc_id node)
{
  rc_id cycle = node - flow->n_blocks;
  return cycle < flow->n_cycles ? cycle : RC_NONE;
}

/* The cycle whose LEAVE node is NODE, or RC_NONE.  */

static inline rc_id
rc_cycle_of_leave (const struct rc_flow *flow, rc_id node)
{
  return rc_cycle_of_next (flow, node - flow->n_cycles);
}

/* The block that threads run when they have come to NODE: the header for a
   NEXT node, and RC_NONE for a LEAVE node or the sink.  */

static inline rc_id
rc_block_at (const struct rc_flow *flow, rc_id node)
{
  if (node < flow->n_blocks)
    return node;
  rc_id cycle = rc_cycle_of_next (flow, node);
  return cycle == RC_NONE ? RC_NONE : flow->cycles[cycle].header;
}

/* The first post-dominator of NODE that is no LEAVE node.  All threads that
   part at NODE are together again there.  */
rc_id rc_rejoin_node (const struct rc_flow *flow, rc_id node);

#ifdef __cplusplus
}
#endif

#endif
