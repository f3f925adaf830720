/* The solver's verdicts on random programs, against what a warp does.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>

#include "warp.h"

/* The program in hand.  */
static const struct rc_solution *solution;
static rc_axes axis;

/* How many values were seen varying, and how many were proved not to.  */
static unsigned long n_varying, n_proved;

/* BITS, of WIDTH, as an integer in READING.  */

static int64_t
read_as (uint64_t bits, unsigned width, unsigned reading)
{
  return (int64_t) (reading == RC_AS_SIGNED ? rc_sign_extend (bits, width)
					    : bits);
}

/* The base of VALUE in LANE, in READING, if FACT has its form.  */

static int64_t
base_of (const struct warp *warp, const struct rc_fact *fact, rc_id value,
	 unsigned lane, unsigned reading)
{
  int64_t symbol = lane;
  rc_id id = fact->symbol & ~RC_TIMES_LANE;
  if (fact->symbol != RC_LANE_SYMBOL)
    symbol = (id == fact->symbol ? 1 : symbol)
	     * read_as (warp->value[id][lane], warp->program->values[id].width,
			RC_AS_SIGNED);
  return read_as (warp->value[value][lane], fact->width, reading)
	 - fact->stride * symbol;
}

/* Check that VALUE has the form of FACT in lanes A and B.  */

static void
check_form (const struct warp *warp, const struct rc_fact *fact, rc_id value,
	    unsigned a, unsigned b)
{
  for (unsigned reading = RC_AS_UNSIGNED; reading <= RC_AS_SIGNED; reading++)
    {
      int64_t gap = (base_of (warp, fact, value, a, reading)
		     - base_of (warp, fact, value, b, reading));
      EXPECT (((uint64_t) gap & rc_low_bits (fact->width)) == 0);
      EXPECT (gap == 0 || !(fact->exact & reading));
    }
}

/* Check the fact on VALUE for THREADS, which are in BLOCK.  */

static void
check_value (const struct warp *warp, rc_id value, rc_id block, lanes threads)
{
  struct rc_fact fact = rc_fact_at (solution, value, block);
  unsigned first = (unsigned) __builtin_ctz (threads);
  uint64_t varying = 0;
  EXPECT (fact.width == warp->program->values[value].width);
  FOR_EACH_LANE (lane, threads)
    {
      EXPECT ((warp->value[value][lane] & ~fact.unknown) == fact.ones);
      varying |= warp->value[value][lane] ^ warp->value[value][first];
      if (fact.stride)
	check_form (warp, &fact, value, first, lane);
    }
  EXPECT (!varying || fact.axes & axis);
  EXPECT (axis != RC_LANE || !(varying & ~fact.varying));
  n_varying += varying != 0;
  n_proved += fact.unknown && !fact.axes;
}

/* Whether VERDICT holds of NODE.  */

static bool
holds_p (rc_id node, enum rc_verdict verdict)
{
  return rc_node_axes (solution, node, verdict) & axis;
}

/* Whether threads may meet at BLOCK, by any kind of edge.  */

static bool
join_p (const struct rc_flow *flow, rc_id block)
{
  rc_id cycle = flow->cycle_of[block];
  return holds_p (block, RC_MEETS) || holds_p (block, RC_MIXED)
	 || (cycle != RC_NONE && flow->cycles[cycle].header == block
	     && holds_p (flow->cycles[cycle].next, RC_MEETS));
}

/* Check the verdicts on BLOCK, which THREADS have just run.  */

static void
observe (const struct warp *warp, rc_id block, lanes threads)
{
  const struct rc_program *program = warp->program;
  unsigned first = (unsigned) __builtin_ctz (threads);
  EXPECT (rc_live_p (solution, block));
  EXPECT (threads == ~(lanes) 0 || holds_p (block, RC_PARTIAL));
  EXPECT (!(threads & ~warp->group[first]) || join_p (program->flow, block));
  FOR_EACH_LANE (lane, threads)
    EXPECT (warp->next[lane] == warp->next[first]
	    || holds_p (block, RC_PARTS));

  for (rc_id id = program->first_value[block];
       program->values[id].op != RC_OP_BRANCH; id++)
    if (program->values[id].op > RC_OP_GIVEN
	&& program->values[id].op != RC_OP_STORE)
      check_value (warp, id, block, threads);
  for (int i = 0; i < 4; i++)
    check_value (warp, random_operand (program, block, 0), block, threads);
}

/* Check that the causes of VALUE lead to a leaf that is given as divergent. */

static void
check_causes (const struct rc_program *program, rc_id value)
{
  for (uint32_t steps = 0;; steps++)
    {
      struct rc_cause cause = rc_cause_of (solution, value, axis);
      EXPECT (cause.kind != RC_CAUSE_NONE && steps < program->n_values);
      if (cause.kind == RC_CAUSE_SOURCE)
	break;
      value = cause.kind == RC_CAUSE_OPERAND
		  ? cause.who
		  : rc_branch_of (program, cause.who);
    }
  EXPECT (program->values[value].op == RC_OP_GIVEN);
  EXPECT (program->given[program->values[value].detail].axes & axis);
}

/* Check one random program.  */

static void
try_program (void)
{
  static struct warp warp = { .observe = observe };
  axis = random_below (4) ? RC_LANE : RC_WORKER;
  struct rc_flow *flow = random_flow ();
  struct rc_program *program = random_program (flow, axis);
  struct rc_solution *solved = rc_solve (program, true);
  solution = solved;
  warp.program = program;
  run_warp (&warp, EARLY_RULE);
  run_warp (&warp, STACK_RULE);
  for (rc_id block = 0; block < flow->n_blocks; block++)
    if (holds_p (block, RC_PARTS))
      check_causes (program, rc_branch_of (program, block));
  rc_solution_free (solved);
  rc_program_free (program);
  rc_flow_free (flow);
}

int
main (int argc, char **argv)
{
  for_each_seed (argc, argv, 3000, try_program);
  EXPECT (n_varying > 0 && n_proved > 0);
  printf (
      "PASS: random programs (%lu values varied, %lu were proved not to)\n",
      n_varying, n_proved);
  return 0;
}
