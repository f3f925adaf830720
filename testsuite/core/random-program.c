/* Random programs for the core.
   SPDX-License-Identifier: GPL-3.0-or-later

   Integers are narrow, so that they often wrap and are often equal.  */

#include "warp.h"

enum
{
  NARROW = 8,
  WIDE = 12
};

/* The leaves that every program has.  */
static rc_id cell, own_address;

rc_id
random_operand (const struct rc_program *program, rc_id block, unsigned width)
{
  const struct rc_tree *dominators = rc_cfg_dominators (program->flow);
  for (;;)
    {
      /* Recent values make for longer chains.  */
      rc_id id = random_below (program->n_values);
      if (random_below (2))
	id = program->n_values - 1 - id % 8;
      const struct rc_value *value = &program->values[id];
      if (value->op != RC_OP_BRANCH && value->op != RC_OP_STORE
	  && (width ? value->width == width : value->width != RC_MAX_WIDTH)
	  && rc_dominates (dominators, value->block, block))
	return id;
    }
}

/* Add a leaf with FACT.  */

static rc_id
add_given (struct rc_program *program, struct rc_fact fact)
{
  const struct rc_value value = { .op = RC_OP_GIVEN,
				  .width = fact.width,
				  .detail = rc_program_give (program, &fact) };
  return rc_program_add (program, &value, NULL, 0);
}

/* Add a constant of WIDTH, most often one that the lattice cares about.  */

static rc_id
add_constant (struct rc_program *program, unsigned width)
{
  static const int likely[] = { 0, 1, 1, 2, 3, 4, 5, 31, 32, 64, 96, -1, -32 };
  uint32_t i = random_below (sizeof likely / sizeof *likely + 2);
  return rc_program_constant (program, width,
			      i < sizeof likely / sizeof *likely
				  ? (uint64_t) likely[i]
				  : random_bits ());
}

/* Add the leaves of a program whose threads differ along AXIS.  */

static void
add_leaves (struct rc_program *program, rc_axes axis)
{
  struct rc_fact address = rc_fact_unknown (RC_MAX_WIDTH, 0);
  cell = add_given (program, address);
  address.own = true;
  own_address = add_given (program, address);
  add_given (program, rc_fact_unknown (1, 0));
  for (unsigned width = NARROW; width <= WIDE; width += WIDE - NARROW)
    {
      struct rc_fact aligned = rc_fact_unknown (width, 0);
      aligned.unknown &= ~rc_low_bits (RC_LANE_BITS + random_below (2));
      add_given (program, aligned);
      add_given (program, rc_fact_unknown (width, 0));
      add_given (program, axis == RC_LANE ? rc_fact_lane_id (width)
					  : rc_fact_unknown (width, axis));
      add_given (program,
		 rc_fact_unknown (width, random_below (2) ? axis : 0));
    }
}

/* An operand of WIDTH for BLOCK that is often a constant.  */

static rc_id
second_operand (struct rc_program *program, rc_id block, unsigned width)
{
  return random_below (2) ? add_constant (program, width)
			  : random_operand (program, block, width);
}

/* Add a comparison to BLOCK.  */

static rc_id
add_comparison (struct rc_program *program, rc_id block)
{
  const struct rc_value test = { .op = (uint8_t) (RC_OP_EQ + random_below (4)),
				 .width = 1,
				 .block = block,
				 .flags = random_below (2) ? RC_SIGNED : 0 };
  rc_id a = random_operand (program, block, 0);
  rc_id b = second_operand (program, block, program->values[a].width);
  return random_below (4) ? rc_program_compare (program, &test, a, b)
			  : rc_program_compare (program, &test, b, a);
}

/* Add a random value to BLOCK.  */

static void
add_value (struct rc_program *program, rc_id block)
{
  static const enum rc_op ops[]
      = { RC_OP_ADD,     RC_OP_ADD,     RC_OP_ADD,    RC_OP_ADD,
	  RC_OP_SUB,     RC_OP_SUB,     RC_OP_MUL,    RC_OP_MUL,
	  RC_OP_DIV,     RC_OP_MOD,     RC_OP_AND,    RC_OP_AND,
	  RC_OP_OR,      RC_OP_XOR,     RC_OP_SHL,    RC_OP_SHR,
	  RC_OP_MIN,     RC_OP_MAX,     RC_OP_EQ,     RC_OP_EQ,
	  RC_OP_CONVERT, RC_OP_CONVERT, RC_OP_SELECT, RC_OP_OPAQUE,
	  RC_OP_DEPEND,  RC_OP_SHUFFLE, RC_OP_LOAD,   RC_OP_STORE };
  rc_id a = random_operand (program, block, 0);
  unsigned width = program->values[a].width;
  rc_id operands[] = { a, second_operand (program, block, width), a, a };
  uint32_t count = 2;
  struct rc_value value
      = { .op = (uint8_t) ops[random_below (sizeof ops / sizeof *ops)],
	  .width = (uint8_t) width,
	  .block = block,
	  .flags = random_below (2) ? RC_SIGNED : 0 };
  if (value.flags && value.op <= RC_OP_MUL && width == WIDE
      && random_below (2))
    value.flags |= RC_NO_OVERFLOW;
  if (value.op > RC_OP_OPAQUE && value.op != RC_OP_LOAD)
    value.home = block;

  switch (value.op)
    {
    case RC_OP_EQ:
      add_comparison (program, block);
      return;
    case RC_OP_CONVERT:
      value.width = width == NARROW ? WIDE : NARROW;
      count = 1;
      break;
    case RC_OP_SELECT:
      operands[0] = random_operand (program, block, 1);
      count = 3;
      break;
    case RC_OP_DEPEND:
      operands[0] = add_given (program, rc_fact_unknown (width, 0));
      count = 1;
      break;
    case RC_OP_LOAD:
    case RC_OP_STORE:
      operands[2] = operands[1];
      operands[0] = cell;
      operands[1] = own_address;
      count = value.op == RC_OP_LOAD ? 3 : 4;
      break;
    default:
      break;
    }
  rc_program_add (program, &value, operands, count);
}

/* Add BLOCK, but for the operands of its phis.  TESTS holds the conditions of
   the branches so far.  */

static void
add_block (struct rc_program *program, rc_id block, rc_id *tests)
{
  const struct rc_flow *flow = program->flow;
  uint32_t n_preds = rc_degree (&flow->preds, block);
  struct rc_value value = { .op = RC_OP_PHI, .block = block, .home = block };
  for (uint32_t n = n_preds > 1 ? random_below (4) : 0; n > 0; n--)
    {
      value.width = random_below (2) ? NARROW : WIDE;
      rc_program_add (program, &value, NULL, n_preds);
    }
  if (n_preds == 1)
    {
      rc_id pred = flow->preds.item[flow->preds.first[block]];
      if (rc_degree (&flow->succs, pred) == 2)
	rc_program_assume (program, block, tests[pred],
			   flow->succs.item[flow->succs.first[pred]] == block);
    }
  for (uint32_t n = random_below (7); n > 0; n--)
    add_value (program, block);

  value = (struct rc_value){ .op = RC_OP_BRANCH,
			     .width = RC_MAX_WIDTH,
			     .block = block,
			     .detail = RC_NONE };
  if (rc_degree (&flow->succs, block) == 2)
    value.detail = flow->succs.item[flow->succs.first[block]];
  tests[block] = value.detail != RC_NONE && random_below (4)
		     ? add_comparison (program, block)
		     : random_operand (program, block, 0);
  rc_program_add (program, &value, &tests[block], 1);
}

/* Choose the operands of PHI.  Those on back edges are often made from it.  */

static void
complete_phi (struct rc_program *program, rc_id phi)
{
  const struct rc_flow *flow = program->flow;
  const struct rc_tree *dominators = rc_cfg_dominators (flow);
  unsigned width = program->values[phi].width;
  uint32_t slot = 0;
  RC_FOR_EACH (pred, flow->preds, program->values[phi].block)
    {
      rc_id operand = flow->position[*pred] == RC_NONE
			  ? RC_NONE
			  : random_operand (program, *pred, width);
      for (rc_id id = phi; id < program->n_values; id++)
	if (program->values[id].op > RC_OP_GIVEN
	    && program->values[id].op < RC_OP_OPAQUE
	    && program->values[id].width == width
	    && *rc_operand (program, id, 0) == phi && random_below (4)
	    && rc_dominates (dominators, program->values[id].block, *pred))
	  operand = id;
      *rc_operand (program, phi, slot++) = operand;
    }
}

struct rc_program *
random_program (const struct rc_flow *flow, rc_axes axis)
{
  struct rc_program *program = rc_program_new (flow, 0);
  rc_id tests[MAX_BLOCKS];
  add_leaves (program, axis);
  for (uint32_t i = 0; i < flow->n_ordered; i++)
    if (flow->order[i] < flow->n_blocks)
      add_block (program, flow->order[i], tests);
  for (rc_id id = 0; id < program->n_values; id++)
    if (program->values[id].op == RC_OP_PHI)
      complete_phi (program, id);
  EXPECT (program->n_values <= MAX_VALUES);
  rc_program_finish (program);
  return program;
}
