/* The reference interpreter: run a kernel's statements, and say who meets.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "interpreter.h"

#include <string.h>

/* Set STATE to what KERNEL starts from.  N also bounds a short loop, which
   has to stay as long as it is.  */

void
initial_state (const struct kernel *kernel, struct warp_state *state)
{
  static const uint32_t values_of_n[] = { KERNEL_N, 2, 1, 0, 3, 4, 5, 6 };
  bool short_loop
      = kernel->entry == ENTRY_INLINED && kernel->lanes != ALL_LANES;
  uint32_t n
      = values_of_n[short_loop ? 0 : kernel->input % COUNT_OF (values_of_n)];
  *state = (struct warp_state){ .memory[WORD_OF_N] = n };
  for (uint32_t i = 0; i < INPUT_WORDS; i++)
    state->memory[i] = ((i + 3) * 0x9e3779b1u) << kernel->input >> 29;
}

/* Run in LANE a STATEMENT that involves no other lane.  */

static void
run_alone (struct activation *self, const struct statement *statement,
	   int lane)
{
  uint32_t *memory = self->run->state.memory;
  scalar *variables = self->variables[lane];
  scalar value = evaluate (self, statement->value, lane);
  scalar index = evaluate (self, statement->index, lane);
  if (statement->code == STMT_ASSIGN)
    variables[statement->variable] = value;
  else if (statement->code == STMT_COPY)
    memcpy (variables + statement->variable,
	    variables + VAR_RX + VAR_QX - statement->variable,
	    2 * sizeof *variables);
  else if (statement->code == STMT_ACCUMULATE)
    variables[VAR_T]
	= reduce_pair (self->run, self->function->loop.reduction,
		       statement->value->type, variables[VAR_T], value);
  else if (statement->code == STMT_SLOT)
    *slot (self, statement->number, lane) = value;
  else if (statement->code == STMT_LOCAL)
    self->local[lane][index % LOCAL_WORDS] = value;
  else if (statement->code == STMT_LEADER && lane == 0)
    memory[LEADER_START + statement->number] = value;
  else if (statement->code == STMT_ATOMIC)
    memory[COUNTERS_START + statement->number] += value;
  else if (statement->code == STMT_RETURN)
    self->results[lane] = value;
}

/* Record in STATEMENT that LANES have just run it.  */

static void
observe (const struct activation *self, struct statement *statement,
	 lane_mask lanes)
{
  scalar first = self->variables[__builtin_ctz (lanes)][statement->variable];
  statement->seen.executed = true;
  statement->seen.partial |= lanes != self->warp;
  if (statement->code <= STMT_CALL)
    FOR_EACH_LANE (lane, lanes)
      statement->seen.varying
	  |= self->variables[lane][statement->variable] != first;
}

/* Run the simple STATEMENT on LANES.  */

static void
run_statement (struct activation *self, struct statement *statement,
	       lane_mask lanes)
{
  bool defined = true;
  if (statement->code == STMT_COLLECTIVE)
    {
      defined = run_collective (self, statement, lanes);
      self->run->unspecified |= !defined || self->unspecified;
    }
  else if (statement->code == STMT_CALL)
    run_call (self, statement, lanes);
  else if (statement->code == STMT_EXCHANGE)
    run_exchange (self, statement, lanes);
  else if (statement->code == STMT_PARALLEL)
    run_parallel (self, statement);
  else
    FOR_EACH_LANE (lane, lanes)
      run_alone (self, statement, lane);

  if (self->run->contract)
    {
      observe (self, statement, lanes);
      statement->seen.undefined |= !defined;
    }
}

/* Return the block to which LANE goes from BLOCK.  */

static int
successor (const struct activation *self, const struct source_block *block,
	   int lane)
{
  scalar selector = evaluate (self, block->selector, lane);
  for (int i = 0; i < block->cases.length; i++)
    if (block->cases.items[i].value == selector)
      return block->cases.items[i].block;
  return block->otherwise;
}

/* Give a lane's VARIABLES their first values, as the printers declare them. */

static void
start_lane (scalar *variables)
{
  variables[VAR_ONE] = 1;
  variables[VAR_U] = variables[VAR_N];
  variables[VAR_A] = variables[VAR_LANE];
  variables[VAR_B] = variables[VAR_LANE] >> 2;
}

/* Run the function of SELF on LANES, whose parameters are set.  */

void
run_activation (struct activation *self, lane_mask lanes)
{
  const struct source_graph *graph = &self->run->graphs[self->function->index];
  bool inherited = self->unspecified;
  FOR_EACH_LANE (lane, lanes)
    start_lane (self->variables[lane]);

  struct rejoin_walk walk;
  rejoin_start (&walk, self->run->contract ? graph->nested : graph->plain,
		self->run->rule, lanes);
  while (++self->run->steps < MAX_STEPS && rejoin_next (&walk))
    {
      const struct source_block *block = &graph->blocks.items[walk.block];
      self->unspecified = inherited || walk.unspecified != NO_BLOCK;
      for (int i = 0; i < block->statements.length; i++)
	run_statement (self, block->statements.items[i], walk.lanes);
      if (block->otherwise == NO_BLOCK)
	abandon (self->run);
      FOR_EACH_LANE (lane, walk.lanes)
	rejoin_send (&walk, successor (self, block, lane), LANE_BIT (lane));
    }
}

/* Return the run of KERNEL, which has GRAPHS, under RULE; see struct run for
   CONTRACT.  */

static struct run
run_kernel (struct kernel *kernel, const struct source_graph *graphs,
	    enum rejoin_rule rule, bool contract)
{
  struct run run = {
    .kernel = kernel, .contract = contract, .rule = rule, .graphs = graphs
  };
  struct activation self
      = { .run = &run, .function = kernel->functions, .warp = ALL_LANES };
  if (kernel->entry == ENTRY_REGION && kernel->has[FEATURE_OPENMP])
    self.warp = kernel->lanes;
  initial_state (kernel, &run.state);
  for (int lane = 0; lane < WARP_SIZE; lane++)
    {
      self.variables[lane][VAR_LANE] = (scalar) lane;
      self.variables[lane][VAR_N] = run.state.memory[WORD_OF_N];
    }
  run_activation (&self, kernel->lanes);
  memcpy (run.state.results, self.results, sizeof self.results);
  return run;
}

/* Forget what was seen of STATEMENT.  */

static void
forget (struct statement *statement, UNUSED void *data)
{
  statement->seen = (struct observation){ 0 };
}

/* Run KERNEL, which has GRAPHS, by the contract and then by each rule.  */

static bool
run_all (struct kernel *kernel, const struct source_graph *graphs)
{
  visit_kernel (kernel, forget, NULL);
  kernel->meetings.length = 0;
  struct run right = run_kernel (kernel, graphs, RULE_EARLY, true);
  if (right.steps >= MAX_STEPS)
    return false;
  kernel->expected = right.state;
  kernel->specified = !right.unspecified;
  for (int rule = 0; rule < RULE_INDEPENDENT; rule++)
    {
      struct run plain = run_kernel (kernel, graphs, rule, false);
      kernel->natural[rule]
	  = (kernel->specified && plain.steps < MAX_STEPS && !plain.unspecified
	     && memcmp (right.history, plain.history, sizeof plain.history)
		    == 0);
    }
  return true;
}

/* Fill in what KERNEL should compute, and what is seen of each statement.
   Return false if it is not valid C or does not end soon.  */

bool
interpret_kernel (struct kernel *kernel)
{
  struct source_graph graphs[MAX_FUNCTIONS] = { 0 };
  bool valid = true;
  for (int i = 0; i < MAX_FUNCTIONS; i++)
    if (kernel->functions[i].body)
      valid &= build_source_graph (&graphs[i], kernel->functions[i].body);
  valid = valid && run_all (kernel, graphs);
  for (int i = 0; i < MAX_FUNCTIONS; i++)
    free_source_graph (&graphs[i]);
  return valid;
}
