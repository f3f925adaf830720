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

const struct rc_fact *
rc_read_outside (const struct rc_solution *s, rc_id value, rc_id block,
		 struct rc_fact *room)
{
  *room = *rc_stored (s, value);
  rc_fact_taint (room, late_axes (s, s->program->values[value].home, block));
  rc_name_form (room, value);
  return room;
}

/* The fact on operand INDEX of VALUE.  It may be put in ROOM.  */

static inline const struct rc_fact *
operand_fact (const struct rc_solution *s, rc_id value, uint32_t index,
	      struct rc_fact *room)
{
  return rc_read (s, *rc_operand (s->program, value, index),
		  s->program->values[value].block, room);
}

/* Let FACT differ wherever an operand of VALUE from FIRST on does.  */

static void
depend (const struct rc_solution *s, rc_id value, uint32_t first,
	struct rc_fact *fact)
{
  rc_axes axes = 0;
  bool own = false;
  uint32_t count = rc_operand_count (s->program, value);
  for (uint32_t i = first; i < count; i++)
    {
      struct rc_fact room;
      const struct rc_fact *operand = operand_fact (s, value, i, &room);
      axes |= operand->axes;
      own |= operand->own;
    }
  fact->own |= own && fact->width > 1;
  rc_fact_taint (fact, axes);
}

/* Each of the following sets FACT to that on VALUE.  This is for a load.  */

static void
load (const struct rc_solution *s, rc_id value, struct rc_fact *fact)
{
  unsigned width = s->program->values[value].width;
  const struct rc_fact *cell
      = rc_stored (s, *rc_operand (s->program, value, 0));
  bool own = rc_stored (s, *rc_operand (s->program, value, 1))->own;
  *fact = rc_fact_unknown (width, own ? cell->axes : 0);
  depend (s, value, 1, fact);
  fact->own = cell->own && width > 1;
}

/* A store; FACT is what it adds to its cell.  */

static void
store (const struct rc_solution *s, rc_id value, struct rc_fact *fact)
{
  struct rc_fact room;
  const struct rc_fact *address = operand_fact (s, value, 1, &room);
  rc_id block = s->program->values[value].block;
  *fact = rc_fact_unknown (
      RC_MAX_WIDTH, address->axes | s->nodes[block].verdict[RC_PARTIAL]);
  depend (s, value, 2, fact);
  if (!address->own)
    rc_fact_clear (fact, RC_ALL_AXES);
}

/* A shuffle.  Other warps may read other lanes.  */

static void
shuffle (const struct rc_solution *s, rc_id value, struct rc_fact *fact)
{
  struct rc_fact room;
  *fact = rc_fact_unknown (s->program->values[value].width, 0);
  depend (s, value, 0, fact);
  if (!operand_fact (s, value, 0, &room)->varying
      || !operand_fact (s, value, 1, &room)->varying)
    rc_fact_clear (fact, RC_LANE);
}

/* A selection.  */

static void
selection (const struct rc_solution *s, rc_id value, struct rc_fact *fact)
{
  struct rc_fact room[3];
  const struct rc_fact *a = operand_fact (s, value, 1, &room[1]);
  if (rc_same_value_p (s->program, *rc_operand (s->program, value, 1),
		       *rc_operand (s->program, value, 2)))
    *fact = *a;
  else
    *fact = rc_transfer_select (operand_fact (s, value, 0, &room[0]), a,
				operand_fact (s, value, 2, &room[2]));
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

/* Set FACT to that on value ID, a binary operation or an RC_OP_EQUAL.  */

static void
binary (const struct rc_solution *s, rc_id id, struct rc_fact *fact)
{
  const struct rc_value *value = &s->program->values[id];
  struct rc_fact room[2];
  const struct rc_fact *a = operand_fact (s, id, 0, &room[0]);
  const struct rc_fact *b = operand_fact (s, id, 1, &room[1]);
  if (value->op == RC_OP_EQUAL)
    *fact = rc_fact_both (a, b);
  else
    rc_transfer_binary (value, a, b, fact);
  if (value->op == RC_OP_MUL && a->width == b->width
      && a->width == fact->width)
    {
      scale_form (fact, value, a, b, *rc_operand (s->program, id, 1));
      scale_form (fact, value, b, a, *rc_operand (s->program, id, 0));
    }
}

void
rc_evaluate (const struct rc_solution *s, rc_id id, struct rc_fact *fact)
{
  const struct rc_value *value = &s->program->values[id];
  struct rc_fact room;
  switch (value->op)
    {
    case RC_OP_CONVERT:
      *fact = rc_transfer_convert (operand_fact (s, id, 0, &room),
				   value->width, value->flags & RC_SIGNED);
      break;
    case RC_OP_SELECT:
      selection (s, id, fact);
      break;
    case RC_OP_DEPEND:
      *fact = *operand_fact (s, id, 0, &room);
      depend (s, id, 1, fact);
      break;
    case RC_OP_SHUFFLE:
      shuffle (s, id, fact);
      break;
    case RC_OP_LOAD:
      load (s, id, fact);
      break;
    case RC_OP_STORE:
      store (s, id, fact);
      break;
    case RC_OP_BRANCH:
      if (value->detail != RC_NONE)
	{
	  *fact = *operand_fact (s, id, 0, &room);
	  break;
	}
      /* Fall through.  */
    case RC_OP_OPAQUE:
    case RC_OP_EXCHANGE:
      *fact = rc_fact_unknown (value->width, 0);
      depend (s, id, 0, fact);
      break;
    default:
      binary (s, id, fact);
    }
}
