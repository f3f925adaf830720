/* Run sample warps through a program.
   SPDX-License-Identifier: GPL-3.0-or-later

   Lanes wait at the nodes of the acyclic graph, and the first node in order
   that has any runs next.  So lanes meet as early as they can, and those that
   leave a cycle wait for the others.

   What matters most in a long loop is its end:

     for (i = lane; i < 100000008; i += 32)

   When the operands of its comparisons approach each other steadily, its phis
   are advanced at once to a few iterations before the first that meet.  A run
   that still takes too long is given up.

   A call whose result may differ among lanes is a run of the callee.  */

#include "core/lanes/run.h"
#include "core/base/alloc.h"

#include <string.h>

enum
{
  /* Runs come in rounds, until each exchange has had enough visits.  */
  ROUND_RUNS = 256,
  MAX_ROUNDS = 8,
  ENOUGH_VISITS = 12,
  BUTTERFLY_RUNS = 8,

  /* The steps of one run are at most BASE_STEPS, and STEPS_PER_VALUE for each
     value.  All runs together have those of FULL_RUNS.  */
  BASE_STEPS = 20000,
  STEPS_PER_VALUE = 4,
  FULL_RUNS = 16,

  /* A call is run only in the first half of its caller's steps.  */
  CALL_STEPS = 4000,
  MAX_DEPTH = 8,

  MAX_ITERATIONS = 3 * RC_WARP_SIZE,
  LAST_ITERATIONS = 4 /* Those that are not passed over.  */
};

struct walk
{
  struct rc_run run;
  const struct rc_flow *flow;
  uint32_t *waiting;     /* By node.  */
  uint32_t *visits;      /* By exchange, in all runs.  */
  uint32_t *slots;       /* By edge: its operand in the phis of its target.  */
  struct rc_cell *moved; /* The new values of a block's phis.  */
  uint32_t returned;     /* The lanes that have come to the result.  */
  uint64_t half_time;    /* When this run has had half its steps.  */
  unsigned depth;        /* The calls that led here.  */

  /* The walks of a program and of its callees form a ring, and share POOL.  */
  struct walk *next;
  struct rc_pool *pool;
};

static void run_callee (struct walk *w, const struct rc_exchange *call);

/* The number of phis of BLOCK.  */

static uint32_t
count_phis (const struct rc_program *program, rc_id block)
{
  uint32_t count = 0;
  while (program->values[program->first_value[block] + count].op == RC_OP_PHI)
    count++;
  return count;
}

/* Give the phis of BLOCK their operands at SLOT, in the lanes that are
   running, and advance them by SKIP more such steps.  */

static void
enter (struct walk *w, rc_id block, uint32_t slot, uint64_t skip)
{
  struct rc_run *run = &w->run;
  rc_id first = run->program->first_value[block];
  uint32_t count = count_phis (run->program, block);
  run->steps += count;
  for (uint32_t i = 0; i < count; i++)
    w->moved[i] = *rc_operand_cell (run, first + i, slot);
  for (uint32_t i = 0; i < count; i++)
    {
      const struct rc_cell *from = &w->moved[i];
      struct rc_cell *phi = rc_cell_of (run, first + i);
      uint64_t all = rc_low_bits (run->program->values[first + i].width);
      RC_FOR_EACH_LANE (lane, run->lanes)
      {
	uint64_t next = from->vector.in[lane];
	phi->vector.in[lane]
	    = (next + skip * (next - phi->vector.in[lane])) & all;
      }
      phi->vector.traits |= from->vector.traits;
      phi->spoiled
	  = (phi->spoiled & ~run->lanes) | (from->spoiled & run->lanes);
      phi->blame = phi->spoiled ? phi->blame | from->blame : 0;

      /* What the function returns is used.  */
      if (!rc_degree (&w->flow->succs, block))
	rc_rely_on (run, phi);
    }
}

/* Send LANES from BLOCK to its successor at TARGET.  */

static void
follow (struct walk *w, rc_id block, const rc_id *target, uint32_t lanes)
{
  const struct rc_flow *flow = w->flow;
  rc_id cycle = flow->cycle_of[*target];
  bool heads = cycle != RC_NONE && flow->cycles[cycle].header == *target;
  bool again = heads && rc_cycle_contains (flow, cycle, block);
  if (heads && !again)
    w->run.loops[cycle] = (struct rc_loop){ .slack = UINT64_MAX };
  w->run.lanes = lanes;
  enter (w, *target, w->slots[rc_edge_at (&flow->succs, target)],
	 again ? w->run.loops[cycle].skip : 0);
  w->waiting[again ? flow->cycles[cycle].next : *target] |= lanes;
}

/* Which of the DEGREE TARGETS of BRANCH is for VALUE.  If that is neither
   a test nor the target itself, any will do.  */

static const rc_id *
choose (const struct rc_run *run, rc_id branch, const rc_id *targets,
	uint32_t degree, uint64_t value)
{
  uint64_t if_true = run->program->values[branch].detail;
  if (if_true != RC_NONE)
    return targets + ((targets[0] == if_true) != (value != 0));
  uint64_t index = rc_mix (rc_mix (run->number, branch), value) % degree;
  for (uint32_t i = 0; i < degree; i++)
    index = targets[i] == value ? i : index;
  return targets + index;
}

/* Send the lanes on from BLOCK, which ends in BRANCH.  */

static void
leave (struct walk *w, rc_id block, rc_id branch)
{
  struct rc_run *run = &w->run;
  const struct rc_lists *succs = &w->flow->succs;
  const struct rc_vector *choice = &run->cells[branch].vector;
  const rc_id *targets = succs->item + succs->first[block];
  uint32_t degree = rc_degree (succs, block), left = run->lanes;
  uint64_t if_true = run->program->values[branch].detail;
  bool together = (choice->traits & (RC_OBSCURE | RC_SCATTERED)) == RC_OBSCURE;

  while (left && degree)
    {
      uint64_t value = choice->in[__builtin_ctz (left)];
      uint32_t lanes = 0;
      RC_FOR_EACH_LANE (lane, left)
      if (together || degree == 1
	  || (if_true == RC_NONE ? choice->in[lane] == value
				 : !choice->in[lane] == !value))
	lanes |= UINT32_C (1) << lane;
      follow (w, block, choose (run, branch, targets, degree, value), lanes);
      left &= ~lanes;
    }
}

/* Let LANES run BLOCK.  */

static void
run_block (struct walk *w, rc_id block, uint32_t lanes)
{
  struct rc_run *run = &w->run;
  run->lanes = lanes;
  for (rc_id id = run->program->first_value[block];; id++, run->steps++)
    {
      const struct rc_value *value = &run->program->values[id];
      if (id == run->sampling->result)
	w->returned |= lanes;
      else if (value->op == RC_OP_EXCHANGE)
	{
	  struct rc_exchange *exchange
	      = &run->sampling->exchanges[value->detail];
	  w->visits[value->detail]++;
	  rc_run_exchange (run, exchange);
	  if (exchange->callee)
	    run_callee (w, exchange);
	}
      else if (value->op > RC_OP_GIVEN && value->op != RC_OP_PHI)
	rc_compute (run, id);
      if (value->op == RC_OP_BRANCH)
	{
	  leave (w, block, id);
	  return;
	}
    }
}

/* Start another iteration of LOOP.  Return false if there have been enough. */

static bool
iterate (struct rc_loop *loop)
{
  bool far = loop->slack != UINT64_MAX && loop->slack > LAST_ITERATIONS;
  loop->skip = far && !loop->skip ? loop->slack - LAST_ITERATIONS : 0;
  loop->slack = UINT64_MAX;
  return ++loop->iterations < MAX_ITERATIONS;
}

/* Start the run of W that has NUMBER.  */

static void
start_run (struct walk *w, uint32_t number)
{
  struct rc_run *run = &w->run;
  run->number = number;
  run->stamp++;
  run->suspects = 0;
  run->n_writes = 0;
  w->returned = 0;
  memset (run->reads, 0, run->sampling->n_exchanges * sizeof *run->reads);
  memset (w->waiting, 0, w->flow->n_nodes * sizeof *w->waiting);
}

/* Let the parameter INDEX of W, if there is one, be ARGUMENT.  */

static void
pass (struct walk *w, uint32_t index, const struct rc_vector *argument)
{
  const struct rc_sampling *sampling = w->run.sampling;
  if (index < sampling->n_parameters)
    rc_cell_of (&w->run, sampling->parameters[index])->vector = *argument;
}

/* Let the lanes ENTERING make the run of W, of at most MAX_STEPS.  */

static void
run_warp (struct walk *w, uint32_t entering, uint64_t max_steps)
{
  const struct rc_flow *flow = w->flow;
  uint64_t end = w->run.steps + max_steps;
  w->half_time = w->run.steps + max_steps / 2;
  w->waiting[flow->entry] = entering;
  for (uint32_t i = 0; i < flow->n_ordered && w->run.steps++ < end; i++)
    {
      rc_id node = flow->order[i], block = rc_block_at (flow, node);
      uint32_t lanes = w->waiting[node];
      w->waiting[node] = 0;
      if (!lanes)
	continue;
      if (!rc_live_p (w->run.sampling->solution, block)
	  || (node != block
	      && !iterate (&w->run.loops[rc_cycle_of_next (flow, node)])))
	return;
      i = flow->position[block];
      run_block (w, block, lanes);
    }
}

/* List the constants with which the program of RUN compares, in POOL.  */

static void
find_landmarks (struct rc_run *run, struct rc_pool *pool)
{
  const struct rc_program *program = run->program;
  run->landmarks = RC_POOL_NEW (pool, uint64_t, program->n_operands);
  for (uint32_t i = 0; i < program->n_operands; i++)
    {
      struct rc_edge use = program->operands[i];
      enum rc_op op = program->values[use.to].op;
      if (op >= RC_OP_EQ && op <= RC_OP_LE
	  && program->values[use.from].op == RC_OP_CONSTANT)
	run->landmarks[run->n_landmarks++] = program->values[use.from].detail;
    }
}

/* A new walk of SAMPLING, in POOL.  */

static struct walk *
new_walk (const struct rc_sampling *sampling, struct rc_pool *pool)
{
  const struct rc_program *program = sampling->program;
  const struct rc_flow *flow = program->flow;
  struct walk *w = RC_POOL_NEW (pool, struct walk, 1);
  *w = (struct walk){ .run = { .sampling = sampling, .program = program },
		      .flow = flow,
		      .next = w,
		      .pool = pool };
  w->run.writes = RC_POOL_NEW (pool, struct rc_write, RC_RECENT_WRITES);
  w->run.cells = RC_POOL_NEW (pool, struct rc_cell, program->n_values);
  w->run.loops = RC_POOL_NEW (pool, struct rc_loop, flow->n_cycles);
  w->run.reads = RC_POOL_NEW (pool, struct rc_miss, sampling->n_exchanges);
  w->visits = RC_POOL_NEW (pool, uint32_t, sampling->n_exchanges);
  w->waiting = RC_POOL_NEW (pool, uint32_t, flow->n_nodes);
  w->slots = RC_POOL_NEW (pool, uint32_t, flow->n_edges);
  find_landmarks (&w->run, pool);

  uint32_t most_phis = 0;
  for (rc_id block = 0; block < flow->n_blocks; block++)
    if (program->first_value[block] != RC_NONE)
      {
	uint32_t slot = 0, n_phis = count_phis (program, block);
	most_phis = n_phis > most_phis ? n_phis : most_phis;
	RC_FOR_EACH (pred, flow->preds, block)
	  w->slots[rc_edge_at (&flow->preds, pred)] = slot++;
      }
  w->moved = RC_POOL_NEW (pool, struct rc_cell, most_phis);
  return w;
}

/* The walk of CALLEE in the ring of W.  No callee leads back to itself.  */

static struct walk *
walk_of (struct walk *w, const struct rc_sampling *callee)
{
  for (struct walk *other = w->next; other != w;
       other = other->next, w->run.steps++)
    if (other->run.sampling == callee)
      return other;

  struct walk *other = new_walk (callee, w->pool);
  other->next = w->next;
  w->next = other;
  w->run.steps += callee->program->n_values;
  return other;
}

/* Whether to run the callee of CALL in RUN.  It could not read the memory of
   the caller's lanes.  */

static bool
worth_running_p (const struct rc_run *run, const struct rc_exchange *call)
{
  const struct rc_program *program = run->program;
  const struct rc_solution *solution = run->sampling->solution;
  rc_id block = program->values[call->marker].block;
  for (uint32_t i = 0; i < rc_operand_count (program, call->marker); i++)
    if (rc_fact_at (solution, *rc_operand (program, call->marker, i), block)
	    .own)
      return false;
  return rc_fact_at (solution, call->result, block).varying;
}

/* Give CALL in W the result of its callee, if all lanes come back with one. */

static void
run_callee (struct walk *w, const struct rc_exchange *call)
{
  struct rc_run *run = &w->run;
  if (w->depth == MAX_DEPTH || run->steps > w->half_time
      || !worth_running_p (run, call))
    return;

  struct walk *inner = walk_of (w, call->callee);
  inner->depth = w->depth + 1;
  inner->run.steps = 0;
  start_run (inner, run->number);
  for (uint32_t i = 0; i < rc_operand_count (run->program, call->marker); i++)
    pass (inner, i, &rc_operand_cell (run, call->marker, i)->vector);
  run_warp (inner, run->lanes, CALL_STEPS);
  run->steps += inner->run.steps;
  if (inner->returned != run->lanes)
    return;

  const struct rc_vector *from
      = &rc_cell_of (&inner->run, call->callee->result)->vector;
  struct rc_vector *to = &rc_cell_of (run, call->result)->vector;
  to->traits = from->traits;
  RC_FOR_EACH_LANE (lane, run->lanes)
  to->in[lane] = from->in[lane];
}

/* Make at most N_RUNS more of W.  */

static void
run_warps (struct walk *w, uint32_t n_runs)
{
  const struct rc_sampling *sampling = w->run.sampling;
  const struct rc_arrival whole = { .lanes = RC_ALL_LANES };
  uint64_t max_steps
      = BASE_STEPS + (uint64_t) STEPS_PER_VALUE * sampling->program->n_values;
  while (n_runs-- && w->run.steps < FULL_RUNS * max_steps)
    {
      uint32_t number = w->run.number + 1;
      const struct rc_arrival *arrival
	  = sampling->n_arrivals
		? &sampling->arrivals[number % sampling->n_arrivals]
		: &whole;
      start_run (w, number);
      for (uint32_t i = 0; i < arrival->n_arguments; i++)
	pass (w, i, &arrival->arguments[i]);
      run_warp (w, arrival->lanes, max_steps);
    }
}

/* Whether more runs could show something of EXCHANGE, or of its callee.  */

static bool
open_p (const struct rc_exchange *exchange)
{
  return !exchange->miss.kind
	 && (exchange->kind == RC_EXCHANGE_CALL
	     || exchange->kind >= RC_EXCHANGE_INDEX || exchange->masked);
}

/* Whether W has such an exchange that can be reached, but has seldom been.  */

static bool
neglected_p (const struct walk *w)
{
  const struct rc_sampling *sampling = w->run.sampling;
  for (uint32_t i = 0; i < sampling->n_exchanges; i++)
    {
      rc_id marker = sampling->exchanges[i].marker;
      if (w->visits[i] < ENOUGH_VISITS && open_p (&sampling->exchanges[i])
	  && rc_live_p (sampling->solution,
			sampling->program->values[marker].block))
	return true;
    }
  return false;
}

void
rc_sample (const struct rc_sampling *sampling)
{
  struct rc_pool pool = { 0 };
  struct walk *w = new_walk (sampling, &pool);
  for (int round = 0; round < MAX_ROUNDS && neglected_p (w); round++)
    run_warps (w, ROUND_RUNS);
  rc_pool_release (&pool);
}

/* Whether SAMPLING has an xor shuffle, or one of its callees has, down to
   DEPTH.  */

static bool
has_xor_p (const struct rc_sampling *sampling, unsigned depth)
{
  for (uint32_t i = 0; i < sampling->n_exchanges; i++)
    {
      const struct rc_exchange *exchange = &sampling->exchanges[i];
      if (exchange->kind == RC_EXCHANGE_XOR
	  || (depth && exchange->callee
	      && has_xor_p (exchange->callee, depth - 1)))
	return true;
    }
  return false;
}

bool
rc_sample_butterflies (const struct rc_sampling *sampling,
		       struct rc_program *program)
{
  if (!has_xor_p (sampling, 1))
    return false;

  struct rc_pool pool = { 0 };
  struct walk *w = new_walk (sampling, &pool);
  run_warps (w, BUTTERFLY_RUNS);
  bool found = false;
  for (rc_id id = 0; id < program->n_values; id++)
    if (w->run.cells[id].mixed && !w->run.cells[id].differed
	&& program->values[id].op != RC_OP_LOAD
	&& program->values[id].op != RC_OP_STORE)
      {
	program->values[id].alike |= RC_LANE;
	found = true;
      }
  rc_pool_release (&pool);
  return found;
}
