/* Generate offload regions and their parallel loops.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* The body of each parallel loop is a function of the tree, with variables of
   its own; of the region's it sees only T, V and what exchanges go through.
   Loops nest two deep at most, and the outer one has no lanes.  */

#include "generator.h"

/* Return the first function that no loop has taken yet, or null.  */

static struct kernel_function *
free_body (const struct generator *gen)
{
  for (int i = 1; i < FIRST_HELPER; i++)
    if (gen->kernel->functions[i].linkage != LINK_LOOP_BODY)
      return &gen->kernel->functions[i];
  return NULL;
}

/* Return true if the current function may get another parallel loop.  */

bool
can_nest_loop (const struct generator *gen)
{
  const struct kernel_function *function = gen->function;
  return (HAS (gen, REGIONS) && function->index < FIRST_HELPER
	  && function->loop.schedule < SCHEDULE_VECTOR && free_body (gen));
}

/* Return the directive of a loop in the current function.  */

static struct parallel_loop
random_directive (struct generator *gen)
{
  static const enum schedule schedules[]
      = { SCHEDULE_SEQ,    SCHEDULE_WORKER, SCHEDULE_WORKER_VECTOR,
	  SCHEDULE_VECTOR, SCHEDULE_VECTOR, SCHEDULE_VECTOR,
	  SCHEDULE_VECTOR };
  struct parallel_loop loop
      = { SCHEDULE_VECTOR, .reduction = gen->function->loop.reduction };
  if (gen->function->index == 0)
    {
      loop.schedule = schedules[draw (gen, COUNT_OF (schedules))];
      if (chance (gen, 50))
	loop.reduction
	    = chance (gen, 60) ? REDUCTION_ADD : REDUCTION_MIN + draw (gen, 2);
      if (HAS (gen, SHARING) && chance (gen, 35))
	loop.survivor = SURVIVOR_WRITER;
      else if (HAS (gen, OPENMP) && chance (gen, 40))
	loop.survivor = SURVIVOR_LAST;
      loop.writer = draw (gen, loop.schedule < SCHEDULE_VECTOR ? 2 : 21);
    }
  if (chance (gen, 15))
    loop.collapsed = has_lanes (gen->kernel, &loop) && !HAS (gen, OPENMP)
			 ? 4 << draw (gen, 2)
			 : 2;
  return loop;
}

/* Return the trip count of LOOP, or of the outer of two that are collapsed.
   Together they have 1 to 96 iterations.  */

static struct expression *
trip_count (struct generator *gen, const struct parallel_loop *loop)
{
  static const int counts[] = { 32, 32, 32, 32, 32, 64, 21, 40 };
  struct expression *n = variable (gen, VAR_N);
  if (!has_lanes (gen->kernel, loop))
    return (chance (gen, 50)
		? constant (gen, 2 + draw (gen, 2))
		: with_constant (gen, EXPR_ADD,
				 with_constant (gen, EXPR_AND, n, 1), 1));
  if (chance (gen, 20))
    return with_constant (gen, EXPR_ADD, n, loop->collapsed ? 1 : 25);
  return constant (gen, counts[draw (gen, COUNT_OF (counts))]
			    / (loop->collapsed ? loop->collapsed : 1));
}

/* Return an exchange, which all lanes of a loop's body have to reach.  */

static struct statement *
exchange (struct generator *gen)
{
  struct statement *node
      = numbered_statement (gen, STMT_EXCHANGE, draw (gen, 8));
  node->variable = VAR_M;
  node->exchange = draw (gen, 3);
  node->value = random_value (gen, want_uniform (gen));
  if (node->exchange == EXCHANGE_ALL)
    node->index = random_term (gen, want_uniform (gen));
  return absorb (gen, node);
}

/* Return the body of the loop that GEN has started, within that of OUTER.  */

static struct statement *
loop_body (struct generator *gen, const struct generator *outer)
{
  const struct parallel_loop *loop = &gen->function->loop;
  bool outermost = outer->function->index == 0;
  bool one_warp
      = (loop->schedule == SCHEDULE_VECTOR && has_lanes (gen->kernel, loop)
	 && outer->function->loop.schedule == SCHEDULE_SEQ);
  gen->sees_survivor = outer->sees_survivor && !loop->survivor;
  gen->can_goto &= loop->schedule >= SCHEDULE_VECTOR;

  struct statement *body = block (gen);
  if (loop->reduction)
    {
      struct expression *part = random_value (gen, chance (gen, 50));
      append (gen, body,
	      statement (gen, STMT_ACCUMULATE,
			 to_type (gen, gen->kernel->types[VAR_T], part)));
    }
  gen->sees_total
      = (!loop->reduction
	 || (loop->reduction == REDUCTION_ADD && one_warp && outermost));
  if (loop->reduction && gen->sees_total && chance (gen, 60))
    append (gen, body, call_with (gen, variable (gen, VAR_T)));
  while (HAS (gen, SHARING) && one_warp && chance (gen, 40))
    append (gen, body, exchange (gen));
  if (can_nest_loop (gen) && chance (gen, 60))
    append (gen, body, parallel_loop (gen));
  return finish_body (gen, body, false);
}

/* Return a parallel loop in the current function, which can_nest_loop.  */

struct statement *
parallel_loop (struct generator *gen)
{
  struct kernel_function *function = free_body (gen);
  function->linkage = LINK_LOOP_BODY;
  function->loop = random_directive (gen);
  struct statement *node = statement (gen, STMT_PARALLEL, NULL);
  node->callees[0] = function;
  node->index = trip_count (gen, &function->loop);
  if (chance (gen, 30))
    node->value = random_value (gen, false);

  int budget = 1 + draw (gen, 3);
  struct generator inner = *gen;
  start_function (&inner, function, budget);
  function->body = loop_body (&inner, gen);
  gen->random = inner.random;
  return node;
}

/* Return the body of a region.  */

struct statement *
region_body (struct generator *gen)
{
  struct statement *body = block (gen);
  gen->can_goto = false;
  gen->budget = draw (gen, 2);
  struct expression *first = random_value (gen, true);
  append (
      gen, body,
      assign (gen, VAR_T, to_type (gen, gen->kernel->types[VAR_T], first)));
  gen->sees_total = gen->sees_survivor = true;
  for (int loops = 1 + draw (gen, 2); loops > 0 && can_nest_loop (gen);
       loops--)
    append (gen, body, parallel_loop (gen));
  return finish_body (gen, body, false);
}
