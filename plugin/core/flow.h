/* A control-flow graph with its cycles, and the acyclic graph made from it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_CORE_FLOW_H
#define RECONV_CORE_FLOW_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef uint32_t rc_id;
#define RC_NONE ((rc_id) -1)

struct rc_edge
{
  rc_id from, to;
};

/* The neighbours of node N are ITEM[FIRST[N]] to ITEM[FIRST[N + 1] - 1].  */
struct rc_lists
{
  uint32_t *first;
  rc_id *item;
};

/* Run the next statement with *P as each neighbour of N in LISTS.  */
#define RC_FOR_EACH(P, LISTS, N)                                              \
  for (const rc_id *P = (LISTS).item + (LISTS).first[N];                      \
       P != (LISTS).item + (LISTS).first[(N) + 1]; P++)

/* Parents are numbered before their children.  */
struct rc_cycle
{
  rc_id parent; /* RC_NONE for an outermost cycle.  */
  rc_id header;
  rc_id next;	  /* The node that stands for the back edges.  */
  uint32_t depth; /* 1 for an outermost cycle.  */
  bool irreducible;
};

/* In the acyclic graph, nodes below N_BLOCKS are the blocks.  The back edges
   of a cycle go to its NEXT node, which leads to the cycle's exits.  Every
   path ends in SINK.  */
struct rc_flow
{
  uint32_t n_blocks, n_nodes, n_cycles;
  rc_id entry, sink;
  struct rc_lists succs, preds;		/* The CFG.  */
  struct rc_lists dag_succs, dag_preds; /* The acyclic graph.  */
  struct rc_cycle *cycles;
  rc_id *cycle_of; /* By node: the innermost cycle, or RC_NONE.  */
  uint32_t n_ordered;
  rc_id *order;	      /* The reachable nodes in topological order.  */
  uint32_t *position; /* By node: its index in ORDER, or RC_NONE.  */
  rc_id *ipdom;	      /* By node: its post-dominator in the acyclic graph.  */
};

struct rc_flow *rc_flow_new (uint32_t n_blocks, rc_id entry,
			     const struct rc_edge *edges, size_t n_edges);
void rc_flow_free (struct rc_flow *flow);

/* Whether NODE lies in CYCLE or in a cycle within it.  Constant time.  */
bool rc_cycle_contains (const struct rc_flow *flow, rc_id cycle, rc_id node);

#ifdef __cplusplus
}
#endif

#endif
