/* The contract's rules for where parted lanes rejoin.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* The simulator and the reference interpreter both run a function so:

     rejoin_start (&walk, graph, rule, lanes);
     while (rejoin_next (&walk))
       run WALK.block on WALK.lanes, and rejoin_send each lane onward;

   This shares no code with the plugin, which it is there to judge.  */

#ifndef MODEL_REJOIN_H
#define MODEL_REJOIN_H

#include "support.h"

enum rejoin_rule
{
  RULE_EARLY,
  RULE_STACK,
  /* The rules so far are those that a walk follows.  Under the last, no place
     in the graph brings lanes together.  */
  RULE_INDEPENDENT,
  RULE_COUNT
};

extern const char *const rejoin_rule_names[RULE_COUNT];
enum rejoin_rule rejoin_rule_named (const char *name);

/* The blocks that every graph has.  */
enum
{
  BLOCK_EXIT,
  BLOCK_ENTRY,
  NO_BLOCK = -1
};

struct rejoin_edge
{
  int from, to;
};

/* What the rules need to know of a block.  A cycle is named by its header. */
struct rejoin_block
{
  /* The place in a topological order that keeps each cycle in one piece.  */
  int position;
  /* For a header, the last position of its cycle: the place where lanes wait
     for the next iteration.  For other blocks, POSITION.  */
  int end;
  /* The innermost cycle around the block, other than its own.  */
  int parent;
  /* The outermost irreducible cycle that is entered here.  */
  int enters;
  /* The immediate post-dominator.  Paths that never return do not count.  */
  int post_dominator;
};

struct rejoin_block *rejoin_analyze (int block_count,
				     const struct rejoin_edge *edges,
				     int edge_count);

/* Lanes that wait to run BLOCK together.  KEY is a position under the early
   rule, and the block at which the group ends under the stack rule.  */
struct rejoin_group
{
  int block, key;
  lane_mask lanes;
};

/* One activation of a function.  */
struct rejoin_walk
{
  /* What runs now.  */
  int block;
  lane_mask lanes;
  /* Under the early rule, the irreducible cycle around BLOCK in which the
     contract no longer says who meets, or NO_BLOCK.  */
  int unspecified;

  const struct rejoin_block *graph;
  enum rejoin_rule rule;
  int sent_count, waiting_count;
  struct rejoin_group sent[WARP_SIZE], waiting[2 * WARP_SIZE];
};

void rejoin_start (struct rejoin_walk *walk, const struct rejoin_block *graph,
		   enum rejoin_rule rule, lane_mask lanes);
void rejoin_send (struct rejoin_walk *walk, int block, lane_mask lanes);
bool rejoin_next (struct rejoin_walk *walk);

#endif
