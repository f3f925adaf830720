/* A function in SSA form, reduced to what bears on divergence.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "core/solver/program.h"

#include <stdlib.h>

/* Limits that keep each query short.  Giving up is always safe.  */
enum
{
  MAX_REFINEMENT_DEPTH = 8,
  MAX_COMPARISONS = 16
};

/* Most programs have no more given facts than this.  */
enum
{
  USUAL_GIVEN = 32
};

/* BY stands for VALUE in the blocks that BY's block dominates.  */
struct rc_refinement
{
  rc_id value, by;
  uint32_t number; /* Of BY's block, in the dominator tree.  */
  rc_id outer;     /* The refinement of VALUE that dominates this one.  */
};

/* ARRAY, which has *ROOM elements of SIZE bytes, with at least NEEDED.  */

static void *
reserve (void *array, uint32_t *room, uint32_t needed, size_t size)
{
  if (needed <= *room)
    return array;
  *room = needed > 2 * *room ? needed : 2 * *room;
  return rc_resize (array, *room, size);
}

struct rc_program *
rc_program_new (const struct rc_flow *flow, uint32_t n_values)
{
  struct rc_program *program = RC_NEW (struct rc_program, 1);
  program->flow = flow;
  program->values = reserve (NULL, &program->value_room, n_values + 1,
			     sizeof *program->values);
  program->operands = reserve (NULL, &program->operand_room, 2 * n_values + 1,
			       sizeof *program->operands);
  program->given = reserve (NULL, &program->given_room, USUAL_GIVEN,
			    sizeof *program->given);
  program->first_value = rc_resize (NULL, flow->n_blocks, sizeof (rc_id));
  for (rc_id block = 0; block < flow->n_blocks; block++)
    program->first_value[block] = RC_NONE;
  return program;
}

void
rc_program_free (struct rc_program *program)
{
  if (!program)
    return;
  free (program->values);
  free (program->operands);
  free (program->given);
  free (program->first_value);
  free (program->refinements);
  free (program);
}

void
rc_program_reserve (struct rc_program *program, uint32_t n_operands)
{
  program->values = reserve (program->values, &program->value_room,
			     program->n_values + 2, sizeof *program->values);
  program->operands
      = reserve (program->operands, &program->operand_room,
		 program->n_operands + n_operands, sizeof *program->operands);
}

rc_id
rc_program_constant (struct rc_program *program, unsigned width, uint64_t bits)
{
  const struct rc_value value = { .op = RC_OP_CONSTANT,
				  .width = (uint8_t) width,
				  .detail = bits & rc_low_bits (width),
				  .block = program->flow->entry,
				  .home = program->flow->entry };
  return rc_program_add (program, &value, NULL, 0);
}

uint32_t
rc_program_give (struct rc_program *program, const struct rc_fact *fact)
{
  program->given = reserve (program->given, &program->given_room,
			    program->n_given + 1, sizeof *fact);
  program->given[program->n_given] = *fact;
  return program->n_given++;
}

/* Order refinements by value, and then as a walk of the dominators would.  */

static int
compare_refinements (const void *left, const void *right)
{
  const struct rc_refinement *a = left, *b = right;
  if (a->value != b->value)
    return a->value < b->value ? -1 : 1;
  if (a->number != b->number)
    return a->number < b->number ? -1 : 1;
  return (a->by > b->by) - (a->by < b->by);
}

/* The first refinement from INDEX outwards that holds in BLOCK, if it is at
   most LIMIT steps away.  */

static rc_id
enclosing_refinement (const struct rc_program *program, rc_id index,
		      rc_id block, uint32_t limit)
{
  const struct rc_tree *tree = rc_cfg_dominators (program->flow);
  for (; index != RC_NONE && limit > 0; limit--)
    {
      const struct rc_refinement *refinement = &program->refinements[index];
      if (rc_dominates (tree, program->values[refinement->by].block, block))
	return index;
      index = refinement->outer;
    }
  return RC_NONE;
}

/* List the refinements, and note in REFINED which values have one.  Those of a
   value that is only compared would be of no use.  */

static void
collect_refinements (struct rc_program *program, bool *refined)
{
  uint32_t *n_uses = RC_NEW (uint32_t, program->n_values);
  for (uint32_t i = 0; i < program->n_operands; i++)
    if (program->operands[i].from != RC_NONE
	&& program->values[program->operands[i].to].op != RC_OP_EQUAL)
      n_uses[program->operands[i].from]++;

  uint32_t room = 0;
  for (uint32_t i = 0; i < program->n_operands; i++)
    {
      struct rc_edge use = program->operands[i];
      if (program->values[use.to].op != RC_OP_EQUAL
	  || program->values[use.from].op == RC_OP_CONSTANT
	  || n_uses[use.from] <= 1)
	continue;
      rc_id block = program->values[use.to].block;
      program->refinements
	  = reserve (program->refinements, &room, program->n_refinements + 1,
		     sizeof *program->refinements);
      program->refinements[program->n_refinements++] = (struct rc_refinement){
	use.from, use.to, rc_cfg_dominators (program->flow)->number[block],
	RC_NONE
      };
      refined[use.from] = true;
    }
  free (n_uses);
}

/* Sort the refinements and link each to the one around it.  */

static void
nest_refinements (struct rc_program *program)
{
  struct rc_refinement *all = program->refinements;
  if (program->n_refinements > 1)
    qsort (all, program->n_refinements, sizeof *all, compare_refinements);
  for (uint32_t i = 1; i < program->n_refinements; i++)
    if (all[i - 1].value == all[i].value)
      all[i].outer = enclosing_refinement (
	  program, i - 1, program->values[all[i].by].block, UINT32_MAX);
}

/* Like rc_refined_value, but with only the refinements before value USER.  */

static rc_id
refined_before (const struct rc_program *program, rc_id value, rc_id block,
		rc_id user)
{
  const struct rc_refinement key
      = { value, user, rc_cfg_dominators (program->flow)->number[block], 0 };
  uint32_t low = 0, high = program->n_refinements;
  while (low < high)
    {
      uint32_t middle = low + (high - low) / 2;
      if (compare_refinements (&program->refinements[middle], &key) < 0)
	low = middle + 1;
      else
	high = middle;
    }
  if (low == 0 || program->refinements[low - 1].value != value)
    return value;
  rc_id index
      = enclosing_refinement (program, low - 1, block, MAX_REFINEMENT_DEPTH);
  return index == RC_NONE ? value : program->refinements[index].by;
}

rc_id
rc_refined_value (const struct rc_program *program, rc_id value, rc_id block)
{
  return program->n_refinements
	     ? refined_before (program, value, block, RC_NONE)
	     : value;
}

/* Let each use that a refinement dominates use that instead.  A phi is left
   alone: what it needs is to see that two operands are the same.  */

static void
apply_refinements (struct rc_program *program)
{
  bool *refined = RC_NEW (bool, program->n_values);
  collect_refinements (program, refined);
  nest_refinements (program);
  if (program->n_refinements > 0)
    for (uint32_t i = 0; i < program->n_operands; i++)
      {
	struct rc_edge *use = &program->operands[i];
	const struct rc_value *user = &program->values[use->to];
	if (user->op != RC_OP_PHI && refined[use->from])
	  use->from
	      = refined_before (program, use->from, user->block, use->to);
      }
  free (refined);
}

/* Move the home of VALUE down to those of its operands.  They all dominate
   it, so the last in order lies in every cycle that matters.  */

static void
settle_home (struct rc_program *program, rc_id id)
{
  const struct rc_flow *flow = program->flow;
  struct rc_value *value = &program->values[id];
  if (value->home == value->block)
    return;
  for (uint32_t i = 0; i < rc_operand_count (program, id); i++)
    {
      rc_id home = program->values[*rc_operand (program, id, i)].home;
      if (flow->position[home] > flow->position[value->home])
	value->home = home;
    }
  rc_id cycle = flow->cycle_of[value->home];
  if (cycle != RC_NONE && !rc_cycle_contains (flow, cycle, value->block))
    value->home = value->block;
}

/* By cycle, the home of a load in it: the header of the nearest cycle around
   it, itself included, that has a store; or else the entry.  */

static rc_id *
find_load_homes (const struct rc_program *program)
{
  const struct rc_flow *flow = program->flow;
  rc_id *homes = RC_NEW (rc_id, flow->n_cycles);
  bool *stores = RC_NEW (bool, flow->n_cycles);
  for (rc_id id = 0; id < program->n_values; id++)
    if (program->values[id].op == RC_OP_STORE)
      for (rc_id cycle = flow->cycle_of[program->values[id].block];
	   cycle != RC_NONE && !stores[cycle];
	   cycle = flow->cycles[cycle].parent)
	stores[cycle] = true;
  for (rc_id id = 0; id < flow->n_cycles; id++)
    {
      const struct rc_cycle *cycle = &flow->cycles[id];
      rc_id outer
	  = cycle->parent == RC_NONE ? flow->entry : homes[cycle->parent];
      homes[id] = stores[id] ? cycle->header : outer;
    }
  free (stores);
  return homes;
}

void
rc_program_finish (struct rc_program *program)
{
  const struct rc_flow *flow = program->flow;
  if (program->n_equalities > 0)
    apply_refinements (program);
  if (flow->n_cycles == 0)
    return;

  rc_id *load_homes = find_load_homes (program);
  for (rc_id id = 0; id < program->n_values; id++)
    {
      struct rc_value *value = &program->values[id];
      rc_id cycle = flow->cycle_of[value->block];
      if (cycle == RC_NONE)
	continue;
      if (value->op == RC_OP_LOAD && value->home == flow->entry)
	value->home = load_homes[cycle];
      settle_home (program, id);
    }
  free (load_homes);
}

/* Whether A and B are the same operation, and determined by their operands. */

static bool
same_operation_p (const struct rc_value *a, const struct rc_value *b)
{
  return a->op <= RC_OP_OPAQUE && a->op == b->op && a->detail == b->detail
	 && a->width == b->width && a->flags == b->flags && !a->axes
	 && !b->axes;
}

bool
rc_same_value_p (const struct rc_program *program, rc_id a, rc_id b)
{
  struct rc_edge pairs[MAX_COMPARISONS];
  uint32_t n_pairs = 0;
  pairs[n_pairs++] = (struct rc_edge){ a, b };
  for (uint32_t i = 0; i < n_pairs; i++)
    {
      a = pairs[i].from;
      b = pairs[i].to;
      if (a == b)
	continue;
      uint32_t count = rc_operand_count (program, a);
      if (!same_operation_p (&program->values[a], &program->values[b])
	  || count != rc_operand_count (program, b)
	  || n_pairs + count > MAX_COMPARISONS)
	return false;
      for (uint32_t j = 0; j < count; j++)
	pairs[n_pairs++] = (struct rc_edge){ *rc_operand (program, a, j),
					     *rc_operand (program, b, j) };
    }
  return true;
}
