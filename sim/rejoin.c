/* Choose the lanes that run next, under the early or the stack rule.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "rejoin.h"

#include <string.h>

const char *const rejoin_rule_names[] = { "early", "stack", "independent" };

/* Return the rule that a user calls NAME.  */

enum rejoin_rule
rejoin_rule_named (const char *name)
{
  for (int rule = 0; rule < RULE_COUNT; rule++)
    if (strcmp (name, rejoin_rule_names[rule]) == 0)
      return rule;
  fatal ("the rules are independent, early and stack, not %s", name);
}

/* Start WALK on GRAPH, with LANES at the entry.  */

void
rejoin_start (struct rejoin_walk *walk, const struct rejoin_block *graph,
	      enum rejoin_rule rule, lane_mask lanes)
{
  walk->graph = graph;
  walk->rule = rule;
  walk->block = walk->unspecified = NO_BLOCK;
  walk->sent_count = 0;
  walk->waiting_count = 1;
  walk->waiting[0] = (struct rejoin_group){ BLOCK_ENTRY, 0, lanes };
}

/* Add GROUP to the *COUNT GROUPS, merging it with one that has its key.  */

static void
merge_group (struct rejoin_group *groups, int *count,
	     struct rejoin_group group)
{
  for (int i = 0; i < *count; i++)
    if (groups[i].key == group.key)
      {
	groups[i].lanes |= group.lanes;
	return;
      }
  groups[(*count)++] = group;
}

/* Record that LANES go from the current block to BLOCK.  */

void
rejoin_send (struct rejoin_walk *walk, int block, lane_mask lanes)
{
  if (lanes)
    merge_group (walk->sent, &walk->sent_count,
		 (struct rejoin_group){ block, block, lanes });
}

/* Return true if POSITION lies in CYCLE.  */

static bool
within (const struct rejoin_walk *walk, int position, int cycle)
{
  return (position >= walk->graph[cycle].position
	  && position <= walk->graph[cycle].end);
}

/* An irreducible cycle has no header of its own right.  Once some lanes pass
   one of its entries while others are elsewhere in it, their iterations
   depend on the choice of header, until all have left.  */

static void
track_unspecified (struct rejoin_walk *walk)
{
  const struct rejoin_block *block = &walk->graph[walk->block];
  if (walk->unspecified != NO_BLOCK
      && !within (walk, block->position, walk->unspecified))
    walk->unspecified = NO_BLOCK;
  if (block->enters == NO_BLOCK
      || (walk->unspecified != NO_BLOCK
	  && within (walk, walk->graph[block->enters].position,
		     walk->unspecified)))
    return;
  for (int i = 0; i < walk->waiting_count; i++)
    if (within (walk, walk->waiting[i].key, block->enters))
      walk->unspecified = block->enters;
}

/* The early rule: the lanes that are furthest behind run first, and a back
   edge leads to the end of its cycle.  */

static bool
next_early (struct rejoin_walk *walk)
{
  for (int i = 0; i < walk->sent_count; i++)
    {
      struct rejoin_group group = walk->sent[i];
      if (group.block == BLOCK_EXIT)
	continue;
      const struct rejoin_block *to = &walk->graph[group.block];
      bool back = to->position <= walk->graph[walk->block].position;
      group.key = back ? to->end : to->position;
      merge_group (walk->waiting, &walk->waiting_count, group);
    }
  if (walk->waiting_count == 0)
    return false;

  struct rejoin_group *first = walk->waiting;
  for (int i = 1; i < walk->waiting_count; i++)
    if (walk->waiting[i].key < first->key)
      first = &walk->waiting[i];
  walk->block = first->block;
  walk->lanes = first->lanes;
  *first = walk->waiting[--walk->waiting_count];
  track_unspecified (walk);
  return true;
}

/* Replace the top of the stack by the groups into which it has parted, above
   one that waits for them all at the post-dominator.  */

static void
push_parted (struct rejoin_walk *walk)
{
  struct rejoin_group *top = &walk->waiting[walk->waiting_count - 1];
  int join = walk->graph[walk->block].post_dominator;
  top->block = join;
  if (top->key == join)
    walk->waiting_count--;
  for (int i = 0; i < walk->sent_count; i++)
    {
      walk->sent[i].key = join;
      walk->waiting[walk->waiting_count++] = walk->sent[i];
    }
}

/* The stack rule: the top group runs until it reaches its join.  */

static bool
next_stack (struct rejoin_walk *walk)
{
  if (walk->sent_count == 1)
    walk->waiting[walk->waiting_count - 1].block = walk->sent[0].block;
  else if (walk->sent_count > 1)
    push_parted (walk);

  for (; walk->waiting_count > 0; walk->waiting_count--)
    {
      const struct rejoin_group *top = &walk->waiting[walk->waiting_count - 1];
      if (top->block != top->key && top->block != BLOCK_EXIT)
	{
	  walk->block = top->block;
	  walk->lanes = top->lanes;
	  return true;
	}
    }
  return false;
}

/* Choose the next block and lanes of WALK.  Return false once all lanes have
   reached the exit.  */

bool
rejoin_next (struct rejoin_walk *walk)
{
  bool more = walk->rule == RULE_EARLY ? next_early (walk) : next_stack (walk);
  walk->sent_count = 0;
  return more;
}
