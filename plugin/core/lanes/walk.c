/* The way of a sample warp through the slice of a program.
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
  MAX_DEPTH = 8,

  MAX_ITERATIONS = 3 * RC_WARP_SIZE,
  LAST_ITERATIONS = 4 /* Those that are not passed over.  */
};

struct walk
{
  struct rc_run run; /* It comes first, so either pointer gives the other.  */
  const struct rc_flow *flow;
  uint32_t *waiting;     /* By place in the slice.  */
  uint32_t *slots;       /* By edge: its operand in the phis of its target.  */
  struct rc_cell *moved; /* The new values of a block's phis.  */
  uint32_t returned;     /* The lanes that have come to the result.  */
  bool sliced;           /* As a callee, it has the slice of its result.  */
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

/* Give the phi ID the value FROM in the lanes that are running, and advance it
   by SKIP more such steps.  */

static void
set_phi (struct rc_run *run, rc_id id, const struct rc_cell *from,
	 uint64_t skip)
{
  struct rc_cell *phi = rc_cell_of (run, id);
  uint64_t all = rc_low_bits (run->program->values[id].width);
  uint32_t lanes = run->slice.needs[id] == RC_NEED_NUMBERS ? run->lanes : 0;
  run->steps += RC_VALUE_STEPS;
  if (lanes == RC_ALL_LANES && !skip)
    memcpy (phi->vector.in, from->vector.in, sizeof phi->vector.in);
  else
    RC_FOR_EACH_LANE (lane, lanes)
      {
	uint64_t next = from->vector.in[lane];
	phi->vector.in[lane]
	    = (next + skip * (next - phi->vector.in[lane])) & all;
	run->steps++;
      }
  phi->vector.traits |= from->vector.traits;
  phi->spoiled = (phi->spoiled & ~run->lanes) | (from->spoiled & run->lanes);
  phi->blame = phi->spoiled ? phi->blame | from->blame : 0;
}

/* Set the phis of BLOCK to their operands at SLOT.  SKIP is as above.  */

static void
enter (struct walk *w, rc_id block, uint32_t slot, uint64_t skip)
{
  struct rc_run *run = &w->run;
  const rc_id *next = run->slice.next;
  rc_id first = next[run->program->first_value[block]];
  uint32_t count = 0;
  for (rc_id id = first; run->program->values[id].op == RC_OP_PHI;
       id = next[id + 1])
    w->moved[count++] = *rc_operand_cell (run, id, slot);
  for (rc_id i = 0, id = first; i < count; i++, id = next[id + 1])
    {
      set_phi (run, id, &w->moved[i], skip);

      /* What the function returns is used.  */
      if (!rc_degree (&w->flow->succs, block))
	rc_rely_on (run, &run->cells[id]);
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
  w->run.lanes = lanes;
  enter (w, *target, w->slots[rc_edge_at (&flow->succs, target)],
	 again ? w->run.loops[cycle].skip : 0);
  w->waiting[w->run.slice.place[again ? flow->cycles[cycle].next : *target]]
      |= lanes;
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

/* Those of LANES for which CHOICE is VALUE, or if it is a TEST, is as true. */

static uint32_t
agreeing (const struct rc_vector *choice, uint32_t lanes, uint64_t value,
	  bool test)
{
  uint32_t equal = 0;
  RC_FOR_EACH_LANE (lane, lanes)
    equal |= (uint32_t) (choice->in[lane] == (test ? 0 : value)) << lane;
  return test && value ? lanes & ~equal : equal;
}

/* Send the lanes on from BLOCK, which ends in BRANCH.  If that is not in the
   slice, all its edges lead to the same.  */

static void
leave (struct walk *w, rc_id block, rc_id branch)
{
  struct rc_run *run = &w->run;
  const struct rc_lists *succs = &w->flow->succs;
  const struct rc_vector *choice = &run->cells[branch].vector;
  const rc_id *targets = succs->item + succs->first[block];
  uint32_t degree = rc_degree (succs, block), left = run->lanes;
  if (degree == 1 || run->slice.needs[branch] != RC_NEED_NUMBERS)
    {
      if (degree)
	follow (w, block, targets, left);
      return;
    }

  bool test = run->program->values[branch].detail != RC_NONE;
  bool together = (choice->traits & (RC_OBSCURE | RC_SCATTERED)) == RC_OBSCURE
		  || !(rc_node_axes (run->sampling->solution, block, RC_PARTS)
		       & RC_LANE);
  while (left)
    {
      uint64_t value = choice->in[__builtin_ctz (left)];
      uint32_t lanes = together ? left : agreeing (choice, left, value, test);
      run->steps += together ? 0 : rc_count_lanes (left);
      const rc_id *target = choose (run, branch, targets, degree, value);
      if (!rc_live_p (run->sampling->solution, *target))
	{
	  run->end = 0;
	  return;
	}
      follow (w, block, target, lanes);
      left &= ~lanes;
    }
}

/* Let LANES run BLOCK.  */

static void
run_block (struct walk *w, rc_id block, uint32_t lanes)
{
  struct rc_run *run = &w->run;
  const struct rc_slice *slice = &run->slice;
  run->lanes = lanes;
  run->steps += RC_VALUE_STEPS;
  for (rc_id id = slice->next[run->program->first_value[block]];;
       id = slice->next[id + 1])
    {
      const struct rc_value *value = &run->program->values[id];
      if (id == run->sampling->result)
	w->returned |= lanes;
      else if (value->op == RC_OP_EXCHANGE)
	{
	  struct rc_exchange *exchange
	      = &run->sampling->exchanges[value->detail];
	  rc_run_exchange (run, exchange);
	  if (exchange->callee)
	    run_callee (w, exchange);
	}
      else if (value->op != RC_OP_PHI && slice->needs[id])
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
  memset (run->loops, 0, w->flow->n_cycles * sizeof *run->loops);
  memset (w->waiting, 0,
	  (run->slice.place[w->flow->entry] + 1) * sizeof *w->waiting);
  run->steps += RC_VALUE_STEPS + w->flow->n_cycles;
}

/* Let the parameter INDEX of W, if there is one, be ARGUMENT.  */

static void
pass (struct walk *w, uint32_t index, const struct rc_vector *argument)
{
  const struct rc_sampling *sampling = w->run.sampling;
  if (index < sampling->n_parameters
      && w->run.slice.needs[sampling->parameters[index]])
    {
      struct rc_cell *cell = &w->run.cells[sampling->parameters[index]];
      cell->vector = *argument;
      cell->stamp = w->run.stamp;
    }
}

/* Let the lanes ENTERING make the run of W, until its steps reach END or it
   has answered the last question.  */

static void
run_warp (struct walk *w, uint32_t entering, uint64_t end)
{
  struct rc_run *run = &w->run;
  const struct rc_flow *flow = w->flow;
  uint32_t place = run->slice.place[flow->entry];
  bool asked = run->n_open;
  run->end = end;
  w->waiting[place] = entering;
  while (place && run->steps++ < run->end && (run->n_open || !asked))
    {
      rc_id node = run->slice.nodes[place];
      rc_id cycle = rc_cycle_of_next (flow, node);
      uint32_t lanes = w->waiting[place];
      w->waiting[place--] = 0;
      if (node < flow->n_blocks && lanes)
	run_block (w, node, lanes);
      else if (cycle == RC_NONE)
	continue;
      else if (!lanes)
	run->loops[cycle] = (struct rc_loop){ .entered = run->steps };
      else if (!iterate (&run->loops[cycle]))
	return;
      else
	{
	  place = run->slice.place[flow->cycles[cycle].header];
	  w->waiting[place] |= lanes;
	}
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
  w->run.writes = RC_POOL_TAKE (pool, struct rc_write, RC_RECENT_WRITES);
  w->run.cells = RC_POOL_NEW (pool, struct rc_cell, program->n_values);
  w->run.loops = RC_POOL_NEW (pool, struct rc_loop, flow->n_cycles);
  w->run.questions
      = RC_POOL_NEW (pool, struct rc_question, sampling->n_exchanges);
  w->waiting = RC_POOL_NEW (pool, uint32_t, flow->n_nodes);
  w->slots = RC_POOL_NEW (pool, uint32_t, flow->n_edges);
  find_landmarks (&w->run, pool);
  rc_slice_init (&w->run.slice, sampling, pool, &w->run.steps);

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

/* The steps that the run of W may still take.  */

static uint64_t
steps_left (const struct walk *w)
{
  return w->run.end > w->run.steps ? w->run.end - w->run.steps : 0;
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
  rc_slice_need (&other->run.slice, callee->result, RC_NEED_NUMBERS);
  w->run.steps += other->run.steps;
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

/* Give CALL in W the result of its callee, if all lanes come back with one.
   That may take half of the steps that are left.  */

static void
run_callee (struct walk *w, const struct rc_exchange *call)
{
  struct rc_run *run = &w->run;
  if (w->depth == MAX_DEPTH
      || run->slice.needs[call->result] != RC_NEED_NUMBERS
      || call->callee->result == RC_NONE || !worth_running_p (run, call))
    return;

  struct walk *inner = walk_of (w, call->callee);
  uint64_t end = steps_left (w) / 2;
  inner->run.steps = 0;
  inner->run.compares = run->compares;
  inner->depth = w->depth + 1;
  inner->sliced = inner->sliced || rc_slice_finish (&inner->run.slice, end);
  if (inner->sliced)
    {
      start_run (inner, run->number);
      for (uint32_t i = 0; i < rc_operand_count (run->program, call->marker);
	   i++)
	pass (inner, i, &rc_operand_cell (run, call->marker, i)->vector);
      run_warp (inner, run->lanes, end);
    }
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

struct rc_run *
rc_run_new (const struct rc_sampling *sampling, struct rc_pool *pool)
{
  return &new_walk (sampling, pool)->run;
}

void
rc_run_warp (struct rc_run *run, uint32_t number, uint64_t end)
{
  struct walk *w = (struct walk *) run;
  const struct rc_sampling *sampling = run->sampling;
  const struct rc_arrival whole = { .lanes = RC_ALL_LANES };
  const struct rc_arrival *arrival
      = sampling->n_arrivals
	    ? &sampling->arrivals[number % sampling->n_arrivals]
	    : &whole;
  start_run (w, number);
  for (uint32_t i = 0; i < arrival->n_arguments; i++)
    pass (w, i, &arrival->arguments[i]);
  run_warp (w, arrival->lanes, end);
}
