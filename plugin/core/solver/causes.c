/* Why values diverge.
   SPDX-License-Identifier: GPL-3.0-or-later

   A cause is recorded when a value first differs along an axis, and names only
   what differed before, so causes form no cycle.  */

#include "core/solver/internal.h"

rc_id
rc_culprit (const struct rc_solution *solution, rc_id node,
	    enum rc_verdict verdict, rc_axes axis)
{
  return solution->culprits[node][verdict][rc_axis_index (axis)];
}

struct rc_cause
rc_cause_of (const struct rc_solution *solution, rc_id value, rc_axes axis)
{
  return solution->causes[value][rc_axis_index (axis)];
}

/* Why a use of VALUE itself in BLOCK differs along AXIS, if it does.  */

static struct rc_cause
cause_of_use (const struct rc_solution *s, rc_id value, rc_id block,
	      rc_axes axis)
{
  if (rc_stored (s, value)->axes & axis)
    return (struct rc_cause){ RC_CAUSE_OPERAND, value };
  rc_id cycle = rc_late_cycle (s, s->program->values[value].home, block, axis);
  if (cycle == RC_NONE || !rc_stored (s, value)->unknown)
    return (struct rc_cause){ RC_CAUSE_NONE, RC_NONE };
  rc_id leave = s->flow->cycles[cycle].leave;
  return (struct rc_cause){ RC_CAUSE_LATE,
			    rc_culprit (s, leave, RC_MEETS, axis) };
}

struct rc_cause
rc_cause_at (const struct rc_solution *solution, rc_id value, rc_id block,
	     rc_axes axis)
{
  return cause_of_use (solution,
		       rc_refined_value (solution->program, value, block),
		       block, axis);
}

void
rc_blame (struct rc_solution *s, rc_id value, rc_axes axes,
	  struct rc_cause cause)
{
  RC_FOR_EACH_AXIS (axis, axes)
    if (s->causes[value][rc_axis_index (axis)].kind == RC_CAUSE_NONE)
      s->causes[value][rc_axis_index (axis)] = cause;
}

/* Why the operands of VALUE make it differ along AXIS, if they do.  A cell
   counts only for a load, and only if nothing else does.  */

static struct rc_cause
cause_in_operands (const struct rc_solution *s, rc_id id, rc_axes axis)
{
  const struct rc_value *value = &s->program->values[id];
  bool has_cell = value->op == RC_OP_LOAD || value->op == RC_OP_STORE;
  struct rc_cause cause = { RC_CAUSE_NONE, RC_NONE };
  for (uint32_t i = has_cell;
       i < rc_operand_count (s->program, id) && cause.kind == RC_CAUSE_NONE;
       i++)
    cause = cause_of_use (s, *rc_operand (s->program, id, i), value->block,
			  axis);
  if (cause.kind == RC_CAUSE_NONE && value->op == RC_OP_LOAD
      && rc_stored (s, *rc_operand (s->program, id, 1))->own)
    return cause_of_use (s, *rc_operand (s->program, id, 0), value->block,
			 axis);
  return cause;
}

/* Why the place of VALUE makes it differ along AXIS; or else it is a
   source.  */

static struct rc_cause
cause_in_control (const struct rc_solution *s, rc_id id, rc_axes axis)
{
  const struct rc_value *value = &s->program->values[id];
  if (value->axes & axis)
    return (struct rc_cause){ RC_CAUSE_SOURCE, id };
  if (s->nodes[value->home].verdict[RC_MIXED] & axis)
    return (struct rc_cause){ RC_CAUSE_MIXED,
			      rc_culprit (s, value->home, RC_MIXED, axis) };
  if (value->op == RC_OP_STORE
      && s->nodes[value->block].verdict[RC_PARTIAL] & axis)
    return (struct rc_cause){ RC_CAUSE_PARTIAL,
			      rc_culprit (s, value->block, RC_PARTIAL, axis) };
  return (struct rc_cause){ RC_CAUSE_SOURCE, id };
}

void
rc_find_cause (struct rc_solution *s, rc_id value, rc_axes axes, rc_id operand)
{
  rc_id block = s->program->values[value].block;
  RC_FOR_EACH_AXIS (axis, axes)
    {
      struct rc_cause cause = operand == RC_NONE
				  ? cause_in_operands (s, value, axis)
				  : cause_of_use (s, operand, block, axis);
      if (cause.kind == RC_CAUSE_NONE)
	cause = cause_in_control (s, value, axis);
      rc_blame (s, value, axis, cause);
    }
}
