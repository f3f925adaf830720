/* Which sample warps are run.
   SPDX-License-Identifier: GPL-3.0-or-later

   Each exchange that is asked about is a question, and the runs take only the
   slice that decides who comes to an open one and whom it reads.  Once one has
   read an absent lane, the uses of its result are added, and that run is made
   again.  A question is closed by a miss, by enough sets of lanes without one,
   or when runs show no new set.  The rest end with the budget.  */

#include "core/lanes/run.h"
#include "core/base/alloc.h"

enum
{
  /* The budget has steps for a program, for each of its values and for each of
     its arrivals.  One run may take a part of it.  */
  BASE_STEPS = 10000,
  STEPS_PER_VALUE = 800,
  STEPS_PER_ARRIVAL = 200,
  LONGEST_RUNS = 2,

  ENOUGH_SETS = 8,
  ENOUGH_DULL_RUNS = 12,

  MIN_BUTTERFLY_RUNS = 2,
  MAX_BUTTERFLY_RUNS = 8
};

/* The steps that all runs of SAMPLING may take.  */

static uint64_t
budget_of (const struct rc_sampling *sampling)
{
  return BASE_STEPS + (uint64_t) STEPS_PER_VALUE * sampling->program->n_values
	 + (uint64_t) STEPS_PER_ARRIVAL * sampling->n_arrivals;
}

/* Send the warp NUMBER through RUN, with its part of BUDGET.  */

static void
run_within (struct rc_run *run, uint32_t number, uint64_t budget)
{
  uint64_t end = run->steps + budget / LONGEST_RUNS;
  rc_run_warp (run, number, end < budget ? end : budget);
}

/* Make the slice of RUN that of its open questions.  Return whether that can
   be done within BUDGET.  */

static bool
slice_questions (struct rc_run *run, uint64_t budget)
{
  struct rc_slice *slice = &run->slice;
  rc_slice_clear (slice);
  for (uint32_t i = 0; i < run->sampling->n_exchanges; i++)
    {
      const struct rc_exchange *exchange = &run->sampling->exchanges[i];
      if (!run->questions[i].open)
	continue;
      rc_slice_need (slice, exchange->marker,
		     exchange->kind == RC_EXCHANGE_CALL ? RC_NEED_NUMBERS
							: RC_NEED_VISITS);
      if (run->questions[i].suspect)
	rc_slice_derive (slice, exchange->result);
    }
  rc_slice_need_derived (slice, RC_NEED_VISITS);
  return rc_slice_finish (slice, budget);
}

/* Take in what RUN has just shown of QUESTION, which is open.  Return whether
   that has become a suspect.  */

static bool
review (struct rc_run *run, struct rc_question *question)
{
  bool accused = question->read.kind && !question->suspect;
  if (question->sets & ~question->old_sets)
    question->dull_runs = 0;
  else
    question->dull_runs += question->sets != 0;
  question->old_sets |= question->sets;
  question->sets = 0;
  question->read.kind = RC_MISS_NONE;

  if (accused)
    *question = (struct rc_question){ .open = true, .suspect = true };
  else if (run->number >= run->sampling->n_arrivals
	   && (question->dull_runs >= ENOUGH_DULL_RUNS
	       || rc_count_lanes (question->old_sets) >= ENOUGH_SETS))
    {
      question->open = false;
      run->n_open--;
    }
  return accused;
}

/* Likewise for each open question.  */

static bool
review_all (struct rc_run *run)
{
  bool accused = false;
  for (uint32_t i = 0; i < run->sampling->n_exchanges; i++)
    if (run->questions[i].open)
      accused |= review (run, &run->questions[i]);
  run->steps += run->sampling->n_exchanges;
  return accused;
}

/* Make runs until the questions of RUN are closed.  The slice is cut down each
   time that a quarter of them are.  */

static void
inquire (struct rc_run *run)
{
  uint64_t budget = budget_of (run->sampling);
  uint32_t number = 1, in_slice = 0;
  for (bool again = true; run->n_open && run->steps < budget; number += !again)
    {
      if (again || 4 * run->n_open <= 3 * in_slice)
	{
	  in_slice = run->n_open;
	  if (!slice_questions (run, budget))
	    return;
	}
      run_within (run, number, budget);
      again = review_all (run);
    }
}

void
rc_sample (const struct rc_sampling *sampling)
{
  struct rc_pool pool = { 0 };
  struct rc_run *run = rc_run_new (sampling, &pool);
  for (uint32_t i = 0; i < sampling->n_exchanges; i++)
    {
      run->questions[i].open = sampling->exchanges[i].asked;
      run->n_open += sampling->exchanges[i].asked;
    }
  inquire (run);
  rc_pool_release (&pool);
}

/* The distances by which EXCHANGE of SAMPLING may be an xor shuffle, or may
   lead to one in callees down to DEPTH, as bits.  */

static uint64_t
distances_of (const struct rc_sampling *sampling,
	      const struct rc_exchange *exchange, unsigned depth)
{
  rc_id block = sampling->program->values[exchange->marker].block;
  if (exchange->result == RC_NONE || !rc_live_p (sampling->solution, block))
    return 0;
  if (exchange->kind == RC_EXCHANGE_XOR)
    {
      struct rc_fact by = rc_fact_at (
	  sampling->solution,
	  *rc_operand (sampling->program, exchange->marker, RC_SOURCE), block);
      return (by.ones | by.unknown) % exchange->tile;
    }

  const struct rc_sampling *callee = depth ? exchange->callee : NULL;
  uint64_t distances = 0;
  for (uint32_t i = 0; callee && i < callee->n_exchanges; i++)
    distances |= distances_of (callee, &callee->exchanges[i], depth - 1);
  return distances;
}

/* Whether the value ID, which is derived in SLICE, may part the lanes, name a
   lane or a mask, or be passed to a callee.  A given one is a lane's memory,
   which a callee may read.  */

static bool
decisive_p (const struct rc_slice *slice, rc_id id)
{
  const struct rc_sampling *sampling = slice->sampling;
  const struct rc_value *value = &slice->program->values[id];
  if (value->op == RC_OP_BRANCH)
    return rc_node_axes (sampling->solution, value->block, RC_PARTS) & RC_LANE;
  if (value->op != RC_OP_EXCHANGE)
    return value->op == RC_OP_GIVEN;
  return sampling->exchanges[value->detail].kind == RC_EXCHANGE_CALL
	 || slice->derived[*rc_operand (slice->program, id, RC_SOURCE)]
	 || slice->derived[*rc_operand (slice->program, id, RC_MEMBERS)];
}

/* Derive in SLICE all that comes from xor shuffles.  Return whether any of it
   is decisive.  */

static bool
butterflies_matter_p (struct rc_slice *slice)
{
  const struct rc_sampling *sampling = slice->sampling;
  for (uint32_t i = 0; i < sampling->n_exchanges; i++)
    if (distances_of (sampling, &sampling->exchanges[i], 1))
      rc_slice_derive (slice, sampling->exchanges[i].result);
  for (rc_id id = 0; id < slice->program->n_values; id++)
    if (slice->derived[id] && decisive_p (slice, id))
      return true;
  return false;
}

/* Whether RUN has computed each derived value at some time.  */

static bool
all_reached_p (const struct rc_run *run)
{
  for (rc_id id = 0; id < run->program->n_values; id++)
    if (run->slice.derived[id] && run->slice.next[id] == id
	&& run->program->values[id].op != RC_OP_EXCHANGE
	&& !run->cells[id].stamp)
      return false;
  return true;
}

/* Declare alike the values of PROGRAM that runs of RUN show to be so.  Return
   whether there are any.  */

static bool
find_butterflies (struct rc_run *run, struct rc_program *program)
{
  uint64_t budget = budget_of (run->sampling);
  run->slice.rough = true;
  rc_slice_need_derived (&run->slice, RC_NEED_NUMBERS);
  if (!rc_slice_finish (&run->slice, budget))
    return false;
  run->compares = true;
  for (uint32_t i = 1; i <= MAX_BUTTERFLY_RUNS && run->steps < budget
		       && (i <= MIN_BUTTERFLY_RUNS || !all_reached_p (run));
       i++)
    run_within (run, i, budget);

  bool found = false;
  for (rc_id id = 0; id < program->n_values; id++)
    if (run->cells[id].mixed && !run->cells[id].differed
	&& program->values[id].op != RC_OP_LOAD
	&& program->values[id].op != RC_OP_STORE)
      {
	program->values[id].alike |= RC_LANE;
	found = true;
      }
  return found;
}

bool
rc_sample_butterflies (const struct rc_sampling *sampling,
		       struct rc_program *program)
{
  uint64_t distances = 0;
  for (uint32_t i = 0; i < sampling->n_exchanges; i++)
    distances |= distances_of (sampling, &sampling->exchanges[i], 1);
  if (distances != RC_WARP_SIZE - 1)
    return false;

  struct rc_pool pool = { 0 };
  struct rc_run *run = rc_run_new (sampling, &pool);
  bool found
      = butterflies_matter_p (&run->slice) && find_butterflies (run, program);
  rc_pool_release (&pool);
  return found;
}
