/* Run sample warps through a program.
   SPDX-License-Identifier: GPL-3.0-or-later

   Lanes wait at the nodes of the acyclic graph, and the first node in order
   that has any runs next.  So lanes meet as early as they can, and those that
   leave a cycle wait for the others.

   What matters most in a long loop is its end:

     for (i = lane; i < 100000008; i += 32)

   When the operands of its comparisons approach each other steadily, its phis
   are advanced at once to a few iterations before the first that meet.  A run
   that still takes too long is given up.  */

#include "core/lanes/run.h"
#include "core/base/alloc.h"

#include <string.h>

enum
{
  MAX_RUNS = 256,
  BUTTERFLY_RUNS = 8,

  /* The steps of one run are at most BASE_STEPS, and STEPS_PER_VALUE for each
     value.  All runs together have those of FULL_RUNS.  */
  BASE_STEPS = 20000,
  STEPS_PER_VALUE = 4,
  FULL_RUNS = 16,

  MAX_ITERATIONS = 3 * RC_WARP_SIZE,
  LAST_ITERATIONS = 4 /* Those that are not passed over.  */
};

struct walk
{
  struct rc_run run;
  const struct rc_flow *flow;
  uint32_t *waiting;     /* By node.  */
  uint32_t *slots;       /* By edge: its operand in the phis of its target.  */
  struct rc_cell *moved; /* The new values of a block's phis.  */
  struct rc_pool pool;
};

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

/* Send the lanes on from BLOCK, which ends in BRANCH.  The cases of a switch
   are not known, so each value is taken to have some successor.  */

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
      uint64_t index
	  = if_true == RC_NONE
		? rc_mix (rc_mix (run->number, branch), value) % degree
		: (targets[0] == if_true) != (value != 0);
      follow (w, block, targets + index, lanes);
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
      if (value->op == RC_OP_EXCHANGE)
	rc_run_exchange (run, &run->sampling->exchanges[value->detail]);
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

/* Start the next run of W, and return the lanes that enter.  */

static uint32_t
start_run (struct walk *w)
{
  struct rc_run *run = &w->run;
  const struct rc_sampling *sampling = run->sampling;
  run->number++;
  run->suspects = 0;
  memset (run->reads, 0, sampling->n_exchanges * sizeof *run->reads);
  memset (w->waiting, 0, w->flow->n_nodes * sizeof *w->waiting);
  if (!sampling->n_arrivals)
    return RC_ALL_LANES;

  const struct rc_arrival *arrival
      = &sampling->arrivals[run->number % sampling->n_arrivals];
  for (uint32_t i = 0; i < sampling->n_parameters && i < arrival->n_arguments;
       i++)
    rc_cell_of (run, sampling->parameters[i])->vector = arrival->arguments[i];
  return arrival->lanes;
}

/* Make one run, of at most MAX_STEPS.  */

static void
run_warp (struct walk *w, uint64_t max_steps)
{
  const struct rc_flow *flow = w->flow;
  uint64_t end = w->run.steps + max_steps;
  uint32_t entering = start_run (w);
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

/* Prepare W for SAMPLING, and make at most N_RUNS.  */

static void
run_warps (struct walk *w, const struct rc_sampling *sampling, uint32_t n_runs)
{
  const struct rc_program *program = sampling->program;
  const struct rc_flow *flow = program->flow;
  *w = (struct walk){ .run = { .sampling = sampling, .program = program },
		      .flow = flow };
  struct rc_pool *pool = &w->pool;
  w->run.cells = RC_POOL_NEW (pool, struct rc_cell, program->n_values);
  w->run.loops = RC_POOL_NEW (pool, struct rc_loop, flow->n_cycles);
  w->run.reads = RC_POOL_NEW (pool, struct rc_miss, sampling->n_exchanges);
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

  uint64_t max_steps
      = BASE_STEPS + (uint64_t) STEPS_PER_VALUE * program->n_values;
  while (w->run.number < n_runs && w->run.steps < FULL_RUNS * max_steps)
    run_warp (w, max_steps);
}

void
rc_sample (const struct rc_sampling *sampling)
{
  struct walk w;
  run_warps (&w, sampling, MAX_RUNS);
  rc_pool_release (&w.pool);
}

bool
rc_sample_butterflies (const struct rc_sampling *sampling,
		       struct rc_program *program)
{
  bool found = false;
  for (uint32_t i = 0; i < sampling->n_exchanges; i++)
    found |= sampling->exchanges[i].kind == RC_EXCHANGE_XOR;
  if (!found)
    return false;

  struct walk w;
  run_warps (&w, sampling, BUTTERFLY_RUNS);
  found = false;
  for (rc_id id = 0; id < program->n_values; id++)
    if (w.run.cells[id].mixed && !w.run.cells[id].differed
	&& program->values[id].op != RC_OP_LOAD
	&& program->values[id].op != RC_OP_STORE)
      {
	program->values[id].alike |= RC_LANE;
	found = true;
      }
  rc_pool_release (&w.pool);
  return found;
}
