/* The reference interpreter: what lanes get from each other when they meet.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "interpreter.h"

/* Record in RUN that LANES have met.  */

static void
note_meeting (struct run *run, lane_mask lanes)
{
  FOR_EACH_LANE (lane, lanes)
    run->history[lane] = run->history[lane] * 0x100000001b3 + lanes;
  if (run->contract)
    PUSH (run->kernel->meetings, lanes);
}

/* Return the lane whose value LANE gets from the shuffle COLLECTIVE by INDEX
   among LANES.  */

static int
shuffle_source (enum collective collective, int lane, int index,
		lane_mask lanes)
{
  switch (collective)
    {
    case COLLECTIVE_BROADCAST:
      return __builtin_ctz (lanes);
    case COLLECTIVE_SHUFFLE:
      return index;
    case COLLECTIVE_SHUFFLE_UP:
      return lane >= index ? lane - index : lane;
    case COLLECTIVE_SHUFFLE_DOWN:
      return lane + index < WARP_SIZE ? lane + index : lane;
    default:
      return lane ^ index;
    }
}

/* Return the result of the vote COLLECTIVE on the VALUES of LANES.  */

static scalar
vote (enum collective collective, const scalar *values, lane_mask lanes)
{
  lane_mask ayes = 0;
  FOR_EACH_LANE (lane, lanes)
    ayes |= values[lane] ? LANE_BIT (lane) : 0;
  return (collective == COLLECTIVE_BALLOT ? ayes
	  : collective == COLLECTIVE_ANY  ? ayes != 0
	  : collective == COLLECTIVE_ALL  ? ayes == lanes
					  : lanes);
}

/* If the collective STATEMENT gives all LANES one RESULT of their VALUES, set
   that and return true.  */

static bool
summarize (struct run *run, const struct statement *statement,
	   const scalar *values, lane_mask lanes, scalar *result)
{
  enum collective collective = statement->collective;
  if (collective <= COLLECTIVE_ACTIVE_MASK)
    {
      *result = vote (collective, values, lanes);
      return true;
    }
  if (collective < COLLECTIVE_REDUCE_ADD || collective > COLLECTIVE_REDUCE_MAX)
    return false;
  enum reduction reduction
      = REDUCTION_ADD + (collective - COLLECTIVE_REDUCE_ADD);
  *result = values[__builtin_ctz (lanes)];
  FOR_EACH_LANE (lane, lanes & (lanes - 1))
    *result = reduce_pair (run, reduction, statement->value->type, *result,
			   values[lane]);
  return true;
}

/* Let LANES put their VALUEs through the collective STATEMENT, and set TARGET
   to the result.  Return false if it needs a lane that is not there.  */

static bool
pass_around (struct activation *self, const struct statement *statement,
	     const struct expression *value, enum variable target,
	     lane_mask lanes)
{
  scalar values[WARP_SIZE] = { 0 }, result = 0;
  FOR_EACH_LANE (lane, lanes)
    values[lane] = evaluate (self, value, lane);
  bool shuffles = !summarize (self->run, statement, values, lanes, &result);
  lane_mask needed
      = statement->collective == COLLECTIVE_FULL_SHUFFLE ? ALL_LANES : 0;
  FOR_EACH_LANE (lane, lanes)
    {
      if (shuffles)
	{
	  int index
	      = (int) (evaluate (self, statement->index, lane) % WARP_SIZE);
	  int from
	      = shuffle_source (statement->collective, lane, index, lanes);
	  needed |= LANE_BIT (from);
	  result
	      = (lanes & LANE_BIT (from) ? values[from]
					 : (scalar) statement->absent_value);
	}
      self->variables[lane][target]
	  = (statement->guard ? evaluate (self, statement->guard, lane)
				    & result >> statement->number
			      : result);
    }
  return !(needed & ~lanes);
}

/* Let LANES meet at the collective STATEMENT.  Return false if it needs a
   lane that is not there.  */

bool
run_collective (struct activation *self, const struct statement *statement,
		lane_mask lanes)
{
  static const struct expression second_field
      = { .code = EXPR_VARIABLE, .value = VAR_RY };
  note_meeting (self->run, lanes);
  if (statement->whole_record)
    pass_around (self, statement, &second_field, VAR_RY, lanes);
  return pass_around (self, statement, statement->value, statement->variable,
		      lanes);
}

/* Let LANES run the exchange STATEMENT.  */

void
run_exchange (struct activation *self, const struct statement *statement,
	      lane_mask lanes)
{
  struct run *run = self->run;
  uint32_t *place
      = statement->exchange == EXCHANGE_SCALAR ? &run->cell : run->shared;
  bool all = statement->exchange == EXCHANGE_ALL;
  FOR_EACH_LANE (lane, all ? lanes : lanes & LANE_BIT (statement->number))
    place[all ? lane : 0] = (uint32_t) evaluate (self, statement->value, lane);
  note_meeting (run, lanes);
  FOR_EACH_LANE (lane, lanes)
    self->variables[lane][statement->variable]
	= place[evaluate (self, statement->index, lane) % WARP_SIZE];
}
