/* The CFG of a generated function, as its source spells it.
   SPDX-License-Identifier: GPL-3.0-or-later */

#ifndef GEN_SOURCE_GRAPH_H
#define GEN_SOURCE_GRAPH_H

#include "kernel.h"

/* The lanes in which the selector is VALUE go to BLOCK.  */
struct source_case
{
  uint32_t value;
  int block;
};

/* Every block ends as a switch does, even if it has no case.  */
struct source_block
{
  VECTOR (struct statement *) statements;
  const struct expression *selector;
  VECTOR (struct source_case) cases;
  int otherwise;
  /* The latch of the innermost loop in whose text it stands, or NO_BLOCK.  */
  int latch;
};

struct source_graph
{
  VECTOR (struct source_block) blocks;
  /* What the rules make of the graph as it is, and with an edge from each
     block to its latch.  Those keep a path to a `break' in its loop.  */
  struct rejoin_block *plain, *nested;
};

bool build_source_graph (struct source_graph *graph, struct statement *body);
void free_source_graph (struct source_graph *graph);

#endif
