/* What the lanes of a sample warp get from each other.
   SPDX-License-Identifier: GPL-3.0-or-later

   To read an absent lane is no fault in itself, for this is right:

     y = reconv_shuffle_down (x, 1);
     if (i + 1 < n)
       x += y;

   The value is only spoiled, and so is all that is computed from it.  The
   fault is to store such a value outside the lane's own variables, to return
   it, or to let it choose an address or a branch.  */

#include "core/lanes/run.h"
#include "core/base/alloc.h"

#include <stdlib.h>

/* The bit in a cell's blame for the exchange NUMBER.  */

static uint64_t
blame_bit (uint32_t number)
{
  return UINT64_C (1) << number % RC_MAX_WIDTH;
}

/* The question about EXCHANGE in RUN.  */

static struct rc_question *
question_of (const struct rc_run *run, const struct rc_exchange *exchange)
{
  return &run->questions[exchange - run->sampling->exchanges];
}

/* Let MISS be the answer about EXCHANGE, if that is still wanted.  */

static void
answer (struct rc_run *run, struct rc_exchange *exchange, struct rc_miss miss)
{
  struct rc_question *question = question_of (run, exchange);
  if (!miss.kind || !question->open)
    return;
  exchange->miss = miss;
  question->open = false;
  run->n_open--;
}

void
rc_rely_on (struct rc_run *run, const struct rc_cell *cell)
{
  uint64_t guilty
      = cell->spoiled & run->lanes ? cell->blame & run->suspects : 0;
  run->suspects &= ~guilty;
  for (; guilty; guilty &= guilty - 1)
    for (uint32_t i = (uint32_t) __builtin_ctzll (guilty);
	 i < run->sampling->n_exchanges; i += RC_MAX_WIDTH)
      {
	answer (run, &run->sampling->exchanges[i], run->questions[i].read);
	run->steps++;
      }
}

/* Whether that OPERAND of EXCHANGE, a lane or a mask, is arbitrary where the
   program may have made it agree with who arrives.  */

static bool
arbitrary_p (struct rc_run *run, const struct rc_exchange *exchange,
	     uint32_t operand)
{
  const struct rc_cell *cell
      = rc_operand_cell (run, exchange->marker, operand);
  unsigned doubts = RC_MADE_UP | RC_OBSCURE | RC_TABULATED;

  /* An argument may be any lane, but few numbers are masks.  */
  return cell->vector.traits
	 & (operand == RC_MEMBERS ? doubts | RC_SCATTERED | RC_INPUT : doubts);
}

/* What is wrong with the member mask of EXCHANGE.  */

static struct rc_miss
check_members (struct rc_run *run, const struct rc_exchange *exchange)
{
  const struct rc_cell *masks
      = rc_operand_cell (run, exchange->marker, RC_MEMBERS);
  struct rc_miss miss = { 0 };
  RC_FOR_EACH_LANE (lane, run->lanes)
    {
      uint32_t mask = (uint32_t) masks->vector.in[lane];
      uint32_t absent = mask & ~run->lanes;
      if (!(mask >> lane & 1))
	return (struct rc_miss){ RC_MISS_OMITS_SELF, lane, lane };
      if (absent && !miss.kind)
	miss = (struct rc_miss){ RC_MISS_NAMES_ABSENT, lane,
				 (uint32_t) __builtin_ctz (absent) };
    }
  return miss;
}

/* The lane that the shuffle EXCHANGE of LANE reads for N.  */

static uint32_t
source_lane (const struct rc_exchange *exchange, uint32_t lane, uint64_t n)
{
  uint32_t tile = exchange->tile, start = lane & -tile;
  uint32_t distance = n % RC_WARP_SIZE;
  uint32_t from = exchange->kind == RC_EXCHANGE_INDEX ? start + distance % tile
		  : exchange->kind == RC_EXCHANGE_XOR ? lane ^ distance % tile
		  : exchange->kind == RC_EXCHANGE_UP  ? lane - distance
						      : lane + distance;
  return from - start < tile ? from : lane;
}

/* Note for QUESTION that LANE reads FROM, which is absent.  If that is new,
   the run will be made again with a larger slice.  So it only goes on, to find
   other suspects, for as long as that slice will take to make.  */

static void
note_absent (struct rc_run *run, struct rc_question *question, uint32_t lane,
	     uint32_t from)
{
  uint64_t soon
      = run->steps + (uint64_t) RC_SLICE_STEPS * run->program->n_values;
  question->read = (struct rc_miss){ RC_MISS_READS_ABSENT, lane, from };
  if (!question->suspect && soon < run->end)
    run->end = soon;
}

/* Set RESULT for the shuffle EXCHANGE.  */

static void
shuffle (struct rc_run *run, const struct rc_exchange *exchange,
	 struct rc_cell *result)
{
  const struct rc_cell *x = rc_operand_cell (run, exchange->marker, RC_DATA);
  const struct rc_cell *n = rc_operand_cell (run, exchange->marker, RC_SOURCE);
  const struct rc_cell *masks
      = rc_operand_cell (run, exchange->marker, RC_MEMBERS);
  uint32_t number = (uint32_t) (exchange - run->sampling->exchanges);
  struct rc_question *question = question_of (run, exchange);
  bool judged = question->open && !arbitrary_p (run, exchange, RC_SOURCE);
  bool masked = exchange->masked && !arbitrary_p (run, exchange, RC_MEMBERS);

  result->vector.traits |= n->vector.traits;
  RC_FOR_EACH_LANE (lane, run->lanes)
    {
      uint32_t from = source_lane (exchange, lane, n->vector.in[lane]);
      uint32_t there = masked ? (uint32_t) masks->vector.in[lane] : run->lanes;
      bool absent = exchange->alone ? n->vector.in[lane] % RC_WARP_SIZE != 0
				    : !(there >> from & 1);
      if (absent && judged)
	{
	  result->spoiled |= UINT32_C (1) << lane;
	  result->blame |= blame_bit (number);
	  run->suspects |= blame_bit (number);
	  if (!question->read.kind)
	    note_absent (run, question, lane, from);
	}
      from = absent || !(run->lanes >> from & 1) ? lane : from;
      result->vector.in[lane] = x->vector.in[from];
      result->spoiled |= (x->spoiled >> from & 1) << lane;
      if (exchange->kind == RC_EXCHANGE_XOR)
	result->vector.traits |= (from ^ lane) << RC_FIRST_DISTANCE;
    }
}

/* The lanes whose operands make the result of EXCHANGE in LANE.  */

static uint32_t
contributors (const struct rc_run *run, const struct rc_exchange *exchange,
	      uint32_t lane)
{
  uint32_t tile = run->lanes
		  & (uint32_t) (rc_low_bits (exchange->tile)
				<< (lane & -(uint32_t) exchange->tile));
  switch (exchange->kind)
    {
    case RC_EXCHANGE_COUNT:
      return UINT32_C (1) << lane;
    case RC_EXCHANGE_BROADCAST:
      return tile & -tile;
    case RC_EXCHANGE_SCAN:
      return tile & (uint32_t) rc_low_bits (lane + 1);
    case RC_EXCHANGE_EXSCAN:
    case RC_EXCHANGE_RANK:
      return tile & (uint32_t) rc_low_bits (lane);
    default:
      return tile;
    }
}

/* The result in LANE of EXCHANGE, which is no shuffle, on X of WIDTH in the
   lanes FROM.  */

static uint64_t
gather (const struct rc_exchange *exchange, const struct rc_vector *x,
	unsigned width, uint32_t lane, uint32_t from)
{
  const struct rc_value how = { .op = exchange->op, .flags = exchange->flags };
  uint64_t total = from ? x->in[__builtin_ctz (from)] : 0;
  uint32_t ayes = 0;
  if (exchange->kind >= RC_EXCHANGE_REDUCE)
    RC_FOR_EACH_LANE (other, from & (from - 1))
      total = rc_apply (&how, width, total, x->in[other]);
  else if (exchange->kind >= RC_EXCHANGE_BALLOT)
    RC_FOR_EACH_LANE (other, from)
      ayes |= (uint32_t) (exchange->kind == RC_EXCHANGE_MATCH
			      ? x->in[other] == x->in[lane]
			      : x->in[other] != 0)
	      << other;

  switch (exchange->kind)
    {
    case RC_EXCHANGE_COUNT:
      return (uint64_t) __builtin_popcountll (total);
    case RC_EXCHANGE_ACTIVE_MASK:
      return from;
    case RC_EXCHANGE_RANK:
      return (uint64_t) __builtin_popcount (from);
    case RC_EXCHANGE_BALLOT:
    case RC_EXCHANGE_MATCH:
      return ayes;
    case RC_EXCHANGE_ANY:
      return ayes != 0;
    case RC_EXCHANGE_ALL:
      return ayes == from;
    default:
      return total & rc_low_bits (width);
    }
}

/* Set RESULT for EXCHANGE, which is no shuffle.  A mask agrees with the
   branches that are taken on the same values, so it can be trusted.
 */

static void
combine (struct rc_run *run, const struct rc_exchange *exchange,
	 struct rc_cell *result)
{
  rc_id operand = *rc_operand (run->program, exchange->marker, RC_DATA);
  const struct rc_cell *x = rc_cell_of (run, operand);
  unsigned width = run->program->values[operand].width;
  uint32_t last_from = 0;
  uint64_t last = 0;
  RC_FOR_EACH_LANE (lane, run->lanes)
    {
      uint32_t from = contributors (run, exchange, lane);
      if (from != last_from || exchange->kind == RC_EXCHANGE_MATCH)
	{
	  last = gather (exchange, &x->vector, width, lane, from);
	  run->steps += rc_count_lanes (from);
	}
      last_from = from;
      result->vector.in[lane] = last;
      result->spoiled |= (uint32_t) !!(x->spoiled & from) << lane;
    }
  if (exchange->kind >= RC_EXCHANGE_ACTIVE_MASK
      && exchange->kind <= RC_EXCHANGE_MATCH)
    result->vector.traits
	= x->vector.traits & RC_SCATTERED ? 0 : x->vector.traits & RC_OBSCURE;
}

/* Tell the caller of rc_sample who makes the call EXCHANGE.  */

static void
note_call (struct rc_run *run, const struct rc_exchange *exchange)
{
  const struct rc_sampling *sampling = run->sampling;
  uint32_t count = rc_operand_count (run->program, exchange->marker);
  struct rc_arrival arrival
      = { run->lanes, count, RC_NEW (struct rc_vector, count) };
  for (uint32_t i = 0; i < count; i++)
    arrival.arguments[i] = rc_operand_cell (run, exchange->marker, i)->vector;
  sampling->note_call (sampling->data,
		       (uint32_t) (exchange - sampling->exchanges), &arrival);
  free (arrival.arguments);
}

void
rc_run_exchange (struct rc_run *run, struct rc_exchange *exchange)
{
  run->steps += RC_VALUE_STEPS + 3 * rc_count_lanes (run->lanes);
  struct rc_question *question = question_of (run, exchange);
  if (question->open)
    {
      question->sets |= UINT32_C (1) << rc_mix (run->lanes, 0) % RC_WARP_SIZE;
      if (exchange->kind == RC_EXCHANGE_CALL)
	note_call (run, exchange);
      else if (exchange->masked && !arbitrary_p (run, exchange, RC_MEMBERS))
	answer (run, exchange, check_members (run, exchange));
    }
  if (exchange->result == RC_NONE || exchange->kind == RC_EXCHANGE_CALL)
    return;

  const struct rc_cell *x = rc_operand_cell (run, exchange->marker, RC_DATA);
  struct rc_cell *result = rc_cell_of (run, exchange->result);
  result->spoiled &= ~run->lanes;
  result->blame = (result->spoiled ? result->blame : 0) | x->blame;
  result->vector.traits = x->vector.traits;
  if (exchange->kind >= RC_EXCHANGE_INDEX)
    shuffle (run, exchange, result);
  else
    combine (run, exchange, result);
}
