/* The reference interpreter: who meets, and what each lane computes.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "source-graph.h"

#include <string.h>

enum
{
  /* A kernel that runs more blocks than this is taken not to end.  */
  MAX_STEPS = 6000
};

/* One run of a kernel under one rule.  */
struct run
{
  struct kernel *kernel;
  enum rejoin_rule rule;
  const struct source_graph *graphs;
  struct warp_state state;
  /* For each lane, a hash of the sets of lanes that it has met.  */
  uint64_t history[WARP_SIZE];
  int steps;
  /* The kernel did something of which the contract says nothing.  */
  bool unspecified;
};

/* One call of a function.  */
struct activation
{
  struct run *run;
  const struct kernel_function *function;
  /* True while it runs in, or was called from, an irreducible cycle in which
     who meets is unspecified.  */
  bool unspecified;
  uint32_t variables[WARP_SIZE][VAR_COUNT];
  uint32_t local[WARP_SIZE][LOCAL_WORDS];
  uint32_t results[WARP_SIZE];
};

static void run_activation (struct activation *self, lane_mask lanes);

/* Set STATE to what KERNEL starts from.  N also bounds a short loop, which
   has to stay as long as it is.  */

void
initial_state (const struct kernel *kernel, struct warp_state *state)
{
  static const uint32_t values_of_n[INPUT_COUNT] = { KERNEL_N, 2, 1 };
  uint32_t n = values_of_n[kernel->lanes == ALL_LANES ? kernel->input : 0];
  *state = (struct warp_state){ .memory[WORD_OF_N] = n };
  for (uint32_t i = 0; i < INPUT_WORDS; i++)
    state->memory[i] = ((i + 3) * 0x9e3779b1u) << kernel->input >> 29;
}

/* Give up RUN, which has undefined behaviour, and return any value.  */

static uint32_t
abandon (struct run *run)
{
  run->steps = MAX_STEPS;
  return 0;
}

/* Return the binary operation CODE of A and B, in RUN.  */

static uint32_t
operate (struct run *run, enum expression_code code, uint32_t a, uint32_t b)
{
  switch (code)
    {
    case EXPR_STRIDED:
      return (a < INPUT_WORDS && a * (b & 3) < INPUT_WORDS
		  ? run->state.memory[a * (b & 3)]
		  : abandon (run));
    case EXPR_DIVIDE:
      return b ? a / b : abandon (run);
    case EXPR_ADD:
      return a + b;
    case EXPR_SUBTRACT:
      return a - b;
    case EXPR_MULTIPLY:
      return a * b;
    case EXPR_XOR:
      return a ^ b;
    case EXPR_SHIFT:
      return a >> b;
    case EXPR_EQUAL:
      return a == b;
    case EXPR_UNEQUAL:
      return a != b;
    case EXPR_LESS:
      return a < b;
    case EXPR_GREATER:
      return a > b;
    case EXPR_AND:
    case EXPR_BOTH:
    case EXPR_AND_THEN:
      return a & b;
    default:
      return a | b;
    }
}

/* Return the place of the slot NUMBER of LANE.  */

static uint32_t *
slot (const struct activation *self, int number, int lane)
{
  return &self->run->state.memory[SLOTS_START + WARP_SIZE * number + lane];
}

/* Return the value in LANE of EXPRESSION, or 0 if that is null.  */

static uint32_t
evaluate (const struct activation *self, const struct expression *expression,
	  int lane)
{
  if (!expression)
    return 0;
  uint32_t left = evaluate (self, expression->left, lane);
  switch (expression->code)
    {
    case EXPR_CONSTANT:
      return expression->value;
    case EXPR_VARIABLE:
      return self->variables[lane][expression->value];
    case EXPR_SLOT:
      return *slot (self, (int) expression->value, lane);
    case EXPR_INPUT:
      return self->run->state.memory[left % INPUT_WORDS];
    case EXPR_LOCAL:
      return self->local[lane][left % LOCAL_WORDS];
    case EXPR_LIKELY:
      return left;
    default:
      return operate (self->run, expression->code, left,
		      evaluate (self, expression->right, lane));
    }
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

/* If COLLECTIVE gives all LANES one RESULT of their VALUES, set that and
   return true.  */

static bool
summarize (enum collective collective, const uint32_t *values, lane_mask lanes,
	   uint32_t *result)
{
  uint32_t ayes = 0, sum = 0, least = UINT32_MAX, most = 0;
  FOR_EACH_LANE (lane, lanes)
    {
      ayes |= values[lane] ? LANE_BIT (lane) : 0;
      sum += values[lane];
      least = values[lane] < least ? values[lane] : least;
      most = values[lane] > most ? values[lane] : most;
    }
  switch (collective)
    {
    case COLLECTIVE_BALLOT:
      *result = ayes;
      break;
    case COLLECTIVE_ANY:
      *result = ayes != 0;
      break;
    case COLLECTIVE_ALL:
      *result = ayes == lanes;
      break;
    case COLLECTIVE_ACTIVE_MASK:
      *result = lanes;
      break;
    case COLLECTIVE_REDUCE_ADD:
      *result = sum;
      break;
    case COLLECTIVE_REDUCE_MIN:
      *result = least;
      break;
    case COLLECTIVE_REDUCE_MAX:
      *result = most;
      break;
    default:
      return false;
    }
  return true;
}

/* Let LANES meet at the collective STATEMENT.  Return false if it needs a
   lane that is not there.  */

static bool
meet (struct activation *self, const struct statement *statement,
      lane_mask lanes)
{
  uint32_t values[WARP_SIZE] = { 0 }, result = 0;
  FOR_EACH_LANE (lane, lanes)
    values[lane] = evaluate (self, statement->value, lane);
  bool shuffles = !summarize (statement->collective, values, lanes, &result);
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
	  result = values[from];
	}
      self->variables[lane][statement->variable] = result;
      self->run->history[lane]
	  = self->run->history[lane] * 0x100000001b3 + lanes;
    }
  return !(needed & ~lanes);
}

/* Let LANES make the call STATEMENT of CALLEE together.  */

static void
call (struct activation *self, const struct statement *statement,
      const struct kernel_function *callee, lane_mask lanes)
{
  struct activation inner = { .run = self->run,
			      .function = callee,
			      .unspecified = self->unspecified };
  FOR_EACH_LANE (lane, lanes)
    {
      uint32_t n = self->variables[lane][VAR_N] - (callee == self->function);
      if (statement->value)
	n = evaluate (self, statement->value, lane) & 7;
      if (n > KERNEL_N)
	abandon (self->run);
      inner.variables[lane][VAR_N] = n;
    }
  run_activation (&inner, lanes);
  FOR_EACH_LANE (lane, lanes)
    self->variables[lane][statement->variable] = inner.results[lane];
}

/* Run the call STATEMENT on LANES, one callee after the other.  */

static void
run_call (struct activation *self, const struct statement *statement,
	  lane_mask lanes)
{
  lane_mask second = 0;
  if (statement->index && statement->callees[0] != statement->callees[1])
    FOR_EACH_LANE (lane, lanes)
      second |= evaluate (self, statement->index, lane) ? 0 : LANE_BIT (lane);
  if (lanes & ~second)
    call (self, statement, statement->callees[0], lanes & ~second);
  if (second)
    call (self, statement, statement->callees[1], second);
}

/* Run in LANE a STATEMENT that involves no other lane.  */

static void
run_alone (struct activation *self, const struct statement *statement,
	   int lane)
{
  uint32_t *memory = self->run->state.memory;
  uint32_t value = evaluate (self, statement->value, lane);
  uint32_t index = evaluate (self, statement->index, lane);
  if (statement->code == STMT_ASSIGN)
    self->variables[lane][statement->variable] = value;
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
  uint32_t first = self->variables[__builtin_ctz (lanes)][statement->variable];
  statement->seen.executed = true;
  statement->seen.partial |= lanes != ALL_LANES;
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
      defined = meet (self, statement, lanes);
      self->run->unspecified |= !defined || self->unspecified;
    }
  else if (statement->code == STMT_CALL)
    run_call (self, statement, lanes);
  else
    FOR_EACH_LANE (lane, lanes)
      run_alone (self, statement, lane);

  if (self->run->rule == RULE_EARLY)
    {
      observe (self, statement, lanes);
      statement->seen.undefined |= !defined;
      if (statement->code == STMT_COLLECTIVE)
	PUSH (self->run->kernel->meetings, lanes);
    }
}

/* Return the block to which LANE goes from BLOCK.  */

static int
successor (const struct activation *self, const struct source_block *block,
	   int lane)
{
  uint32_t selector = evaluate (self, block->selector, lane);
  for (int i = 0; i < block->cases.length; i++)
    if (block->cases.items[i].value == selector)
      return block->cases.items[i].block;
  return block->otherwise;
}

/* Give LANE's variables their first values, as print.c declares them.  */

static void
start_lane (uint32_t *variables, int lane)
{
  variables[VAR_LANE] = variables[VAR_A] = (uint32_t) lane;
  variables[VAR_ONE] = 1;
  variables[VAR_U] = variables[VAR_N];
  variables[VAR_B] = (uint32_t) lane >> 2;
}

/* Run the function of SELF on LANES, whose N is set.  */

static void
run_activation (struct activation *self, lane_mask lanes)
{
  const struct source_graph *graph = &self->run->graphs[self->function->index];
  bool inherited = self->unspecified;
  FOR_EACH_LANE (lane, lanes)
    start_lane (self->variables[lane], lane);

  struct rejoin_walk walk;
  rejoin_start (&walk, graph->rejoin, self->run->rule, lanes);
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

/* Return the run of KERNEL, which has GRAPHS, under RULE.  */

static struct run
run_kernel (struct kernel *kernel, const struct source_graph *graphs,
	    enum rejoin_rule rule)
{
  struct run run = { .kernel = kernel, .rule = rule, .graphs = graphs };
  struct activation self = { .run = &run, .function = kernel->functions };
  initial_state (kernel, &run.state);
  for (int lane = 0; lane < WARP_SIZE; lane++)
    self.variables[lane][VAR_N] = run.state.memory[WORD_OF_N];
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

/* Run KERNEL, which has GRAPHS, under both rules.  The contract covers the
   stack rule only if the same lanes meet as under the early one.  */

static bool
run_both (struct kernel *kernel, const struct source_graph *graphs)
{
  visit_kernel (kernel, forget, NULL);
  kernel->meetings.length = 0;
  struct run early = run_kernel (kernel, graphs, RULE_EARLY);
  if (early.steps >= MAX_STEPS)
    return false;
  struct run stack = run_kernel (kernel, graphs, RULE_STACK);
  kernel->expected = early.state;
  kernel->defined[RULE_EARLY] = !early.unspecified;
  kernel->defined[RULE_STACK]
      = (!early.unspecified && stack.steps < MAX_STEPS
	 && memcmp (early.history, stack.history, sizeof early.history) == 0);
  return true;
}

/* Fill in what KERNEL should compute, and what is seen of each statement.
   Return false if it is not valid C or does not end soon.  */

bool
interpret_kernel (struct kernel *kernel)
{
  struct source_graph graphs[1 + MAX_HELPERS];
  bool valid = true;
  for (int i = 0; i < kernel->function_count; i++)
    valid &= build_source_graph (&graphs[i], kernel->functions[i].body);
  valid = valid && run_both (kernel, graphs);
  for (int i = 0; i < kernel->function_count; i++)
    free_source_graph (&graphs[i]);
  return valid;
}
