/* The reference interpreter: calls and parallel loops.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* OpenACC and OpenMP leave two things about a parallel loop to the compiler,
   and this follows GCC on nvptx in both.  Each 32 iterations in a row run
   together, on lanes 0 to 31.  And each lane has one copy of the variable of a
   sum, which starts at 0, except that in OpenACC lane 0 starts with the value
   from before the loop.  */

#include "interpreter.h"

/* Return the N that LANE passes on at STATEMENT, to CALLEE.  */

static scalar
passed_n (const struct activation *self, const struct statement *statement,
	  const struct kernel_function *callee, int lane)
{
  scalar n = self->variables[lane][VAR_N] - (callee == self->function);
  if (statement->value)
    n = evaluate (self, statement->value, lane) & 7;
  return n <= KERNEL_N ? n : abandon (self->run);
}

/* Let LANES make the call STATEMENT of CALLEE together.  */

static void
call (struct activation *self, const struct statement *statement,
      const struct kernel_function *callee, lane_mask lanes)
{
  const struct kernel *kernel = self->run->kernel;
  struct activation inner = { .run = self->run,
			      .function = callee,
			      .warp = self->warp,
			      .unspecified = self->unspecified };
  FOR_EACH_LANE (lane, lanes)
    {
      const scalar *from = self->variables[lane];
      scalar *to = inner.variables[lane];
      to[VAR_N] = passed_n (self, statement, callee, lane);
      to[VAR_LANE]
	  = reads_lane_id (kernel, callee) ? (scalar) lane : from[VAR_LANE];
      to[VAR_X] = evaluate (self, statement->argument, lane);
      if (kernel->signature == SIGNATURE_RECORD)
	to[VAR_RX] = from[VAR_RX], to[VAR_RY] = from[VAR_RY];
    }
  run_activation (&inner, lanes);
  FOR_EACH_LANE (lane, lanes)
    self->variables[lane][statement->variable] = inner.results[lane];
}

/* Run the call STATEMENT on LANES, one callee after the other.  Through a
   pointer, lanes that choose the same callee stay together.  */

void
run_call (struct activation *self, const struct statement *statement,
	  lane_mask lanes)
{
  lane_mask second = 0;
  if (statement->index
      && (statement->direct || statement->callees[0] != statement->callees[1]))
    FOR_EACH_LANE (lane, lanes)
      second |= evaluate (self, statement->index, lane) ? 0 : LANE_BIT (lane);
  if (lanes & ~second)
    call (self, statement, statement->callees[0], lanes & ~second);
  if (second)
    call (self, statement, statement->callees[1], second);
}

/* A parallel loop in progress.  */
struct iterations
{
  struct activation *outer;
  const struct kernel_function *body;
  int count;
  scalar n;
  /* Each lane's copy of T.  */
  scalar totals[WARP_SIZE];
};

/* Take the RESULT of the iteration NUMBER of LOOP.  With several workers it is
   added atomically, so that their order does not matter.  */

static void
take_result (struct iterations *loop, int number, uint32_t result)
{
  struct run *run = loop->outer->run;
  const struct parallel_loop *directive = &loop->body->loop;
  uint32_t *word = &run->state.memory[SLOTS_START + number];
  *word = (run->kernel->has[FEATURE_WORKERS] ? *word : *word * 33) + result;
  if (directive->survivor == SURVIVOR_LAST
      || (directive->survivor == SURVIVOR_WRITER
	  && number == directive->writer))
    loop->outer->variables[0][VAR_V] = result;
}

/* Run the iterations of LOOP from FIRST on, as many as a WARP holds.  */

static void
run_round (struct iterations *loop, int first, lane_mask warp)
{
  struct run *run = loop->outer->run;
  struct activation inner
      = { .run = run,
	  .function = loop->body,
	  .warp = run->kernel->has[FEATURE_OPENMP] ? warp : ALL_LANES };
  lane_mask lanes = loop->count - first < WARP_SIZE
			? warp & (LANE_BIT (loop->count - first) - 1)
			: warp;
  FOR_EACH_LANE (lane, lanes)
    {
      scalar *variables = inner.variables[lane];
      variables[VAR_LANE] = (scalar) (first + lane) % WARP_SIZE;
      variables[VAR_N] = loop->n;
      variables[VAR_T] = loop->totals[lane];
      variables[VAR_V] = loop->outer->variables[0][VAR_V];
    }
  run_activation (&inner, lanes);
  FOR_EACH_LANE (lane, lanes)
    {
      loop->totals[lane] = inner.variables[lane][VAR_T];
      take_result (loop, first + lane, inner.results[lane]);
    }
}

/* Run the parallel loop STATEMENT, to which lane 0 of SELF has come.  */

void
run_parallel (struct activation *self, const struct statement *statement)
{
  const struct kernel *kernel = self->run->kernel;
  const struct kernel_function *body = statement->callees[0];
  const struct parallel_loop *directive = &body->loop;
  struct iterations loop
      = { self, body, (int) evaluate (self, statement->index, 0),
	  .n = passed_n (self, statement, body, 0) };
  loop.count *= directive->collapsed ? directive->collapsed : 1;

  scalar *total = &self->variables[0][VAR_T];
  bool sum = directive->reduction == REDUCTION_ADD;
  for (int lane = 0; lane < WARP_SIZE; lane++)
    loop.totals[lane] = sum ? 0 : *total;
  if (sum && !kernel->has[FEATURE_OPENMP])
    loop.totals[0] = *total, *total = 0;

  lane_mask warp = has_lanes (kernel, directive) ? ALL_LANES : LANE_BIT (0);
  for (int first = 0; first < loop.count; first += __builtin_popcount (warp))
    run_round (&loop, first, warp);
  if (directive->reduction)
    FOR_EACH_LANE (lane, warp)
      *total = reduce_pair (self->run, directive->reduction,
			    kernel->types[VAR_T], *total, loop.totals[lane]);
}
