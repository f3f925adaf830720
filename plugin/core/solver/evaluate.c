/* The fact on one value, from those on its operands.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "core/solver/internal.h"
#include "core/solver/transfer.h"

/* The axes along which threads in BLOCK may have left the cycles of HOME in
   different iterations.  */

static rc_axes
late_axes (const struct rc_solution *s, rc_id home, rc_id block)
{
  rc_axes axes = 0;
  RC_FOR_EACH_AXIS (axis, RC_ALL_AXES)
    if (rc_late_cycle (s, home, block, axis) != RC_NONE)
      axes |= axis;
  return axes;
}

inline struct rc_fact
rc_read (const struct rc_solution *s, rc_id value, rc_id block)
{
  struct rc_fact fact = s->facts[value];
  rc_id home = s->program->values[value].home;
  rc_id cycle = s->flow->cycle_of[home];
  if (cycle != RC_NONE && !rc_cycle_contains (s->flow, cycle, block))
    rc_fact_taint (&fact, late_axes (s, home, block));

  /* What has no other form is a symbol for the values made from it.  */
  if (fact.varying && !fact.stride)
    {
      fact.stride = 1;
      fact.symbol = value;
      fact.exact = fact.varying & rc_sign_bit (fact.width) ? RC_AS_SIGNED
							   : RC_AS_EITHER;
    }
  return fact;
}

/* The fact on operand INDEX of VALUE.  */

static inline struct rc_fact
operand_fact (const struct rc_solution *s, rc_id value, uint32_t index)
{
  return rc_read (s, *rc_operand (s->program, value, index),
		  s->program->values[value].block);
}

/* FACT, differing wherever an operand of VALUE from FIRST on does.  */

static struct rc_fact
depend (const struct rc_solution *s, struct rc_fact fact, rc_id value,
	uint32_t first)
{
  rc_axes axes = 0;
  for (uint32_t i = first; i < rc_operand_count (s->program, value); i++)
    {
      struct rc_fact operand = operand_fact (s, value, i);
      axes |= operand.axes;
      fact.own |= operand.own && fact.width > 1;
    }
  rc_fact_taint (&fact, axes);
  return fact;
}

/* The fact on VALUE, a load.  */

static struct rc_fact
load (const struct rc_solution *s, rc_id value)
{
  unsigned width = s->program->values[value].width;
  const struct rc_fact *cell = &s->facts[*rc_operand (s->program, value, 0)];
  bool own = operand_fact (s, value, 1).own;
  struct rc_fact fact
      = depend (s, rc_fact_unknown (width, own ? cell->axes : 0), value, 1);
  fact.own = cell->own && width > 1;
  return fact;
}

/* What VALUE, a store, adds to its cell.  */

static struct rc_fact
store (const struct rc_solution *s, rc_id value)
{
  struct rc_fact address = operand_fact (s, value, 1);
  rc_id block = s->program->values[value].block;
  rc_axes axes = address.axes | s->nodes[block].verdict[RC_PARTIAL];
  struct rc_fact fact
      = depend (s, rc_fact_unknown (RC_MAX_WIDTH, axes), value, 2);
  if (!address.own)
    rc_fact_clear (&fact, RC_ALL_AXES);
  return fact;
}

/* The fact on VALUE, a shuffle.  Other warps may read other lanes.  */

static struct rc_fact
shuffle (const struct rc_solution *s, rc_id value)
{
  struct rc_fact fact = depend (
      s, rc_fact_unknown (s->program->values[value].width, 0), value, 0);
  if (!operand_fact (s, value, 0).varying
      || !operand_fact (s, value, 1).varying)
    rc_fact_clear (&fact, RC_LANE);
  return fact;
}

/* The fact on VALUE, a selection.  */

static struct rc_fact
selection (const struct rc_solution *s, rc_id value)
{
  struct rc_fact a = operand_fact (s, value, 1);
  if (rc_same_value_p (s->program, *rc_operand (s->program, value, 1),
		       *rc_operand (s->program, value, 2)))
    return a;
  struct rc_fact condition = operand_fact (s, value, 0);
  struct rc_fact b = operand_fact (s, value, 2);
  return rc_transfer_select (&condition, &a, &b);
}

/* Give PRODUCT, which VALUE makes of A and B, a form if A is linear in the
   lane id and B, the fact on FACTOR, is uniform but not constant.  Lanes that
   each take N items then run from `lane * N' to `(lane + 1) * N' together.  */

static void
scale_form (struct rc_fact *product, const struct rc_value *value,
	    const struct rc_fact *a, const struct rc_fact *b, rc_id factor)
{
  if (a->symbol == RC_LANE_SYMBOL && b->unknown && !b->varying)
    rc_fact_set_form (product, factor | RC_TIMES_LANE, a->stride,
		      value->flags & RC_NO_OVERFLOW ? a->exact & RC_AS_SIGNED
						    : 0);
}

/* The fact on VALUE, a binary operation or an RC_OP_EQUAL.  */

static struct rc_fact
binary (const struct rc_solution *s, rc_id id)
{
  const struct rc_value *value = &s->program->values[id];
  struct rc_fact a = operand_fact (s, id, 0), b = operand_fact (s, id, 1);
  if (value->op == RC_OP_EQUAL)
    return rc_fact_both (&a, &b);
  struct rc_fact fact = rc_transfer_binary (value, &a, &b);
  if (value->op == RC_OP_MUL && a.width == b.width && a.width == fact.width)
    {
      scale_form (&fact, value, &a, &b, *rc_operand (s->program, id, 1));
      scale_form (&fact, value, &b, &a, *rc_operand (s->program, id, 0));
    }
  return fact;
}

/* The fact on VALUE, a conversion.  */

static struct rc_fact
conversion (const struct rc_solution *s, rc_id id)
{
  const struct rc_value *value = &s->program->values[id];
  struct rc_fact a = operand_fact (s, id, 0);
  return rc_transfer_convert (&a, value->width, value->flags & RC_SIGNED);
}

struct rc_fact
rc_evaluate (const struct rc_solution *s, rc_id id)
{
  const struct rc_value *value = &s->program->values[id];
  switch (value->op)
    {
    case RC_OP_CONVERT:
      return conversion (s, id);
    case RC_OP_SELECT:
      return selection (s, id);
    case RC_OP_DEPEND:
      return depend (s, operand_fact (s, id, 0), id, 1);
    case RC_OP_SHUFFLE:
      return shuffle (s, id);
    case RC_OP_LOAD:
      return load (s, id);
    case RC_OP_STORE:
      return store (s, id);
    case RC_OP_BRANCH:
      if (value->detail != RC_NONE)
	return operand_fact (s, id, 0);
      /* Fall through.  */
    case RC_OP_OPAQUE:
    case RC_OP_EXCHANGE:
      return depend (s, rc_fact_unknown (value->width, 0), id, 0);
    default:
      return binary (s, id);
    }
}
