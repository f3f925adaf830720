/* Check the rejoin rules against their definitions, on random graphs.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* The model and the reference interpreter share the code of the rules, so
   their agreement says nothing of it.  Here each lane takes a random path of
   its own, and who meets on the way is worked out again by brute force.  */

#include "sim/rejoin.h"
#include "report.h"

#include <stdlib.h>
#include <string.h>

enum
{
  GRAPHS = 3000,
  MAX_BLOCKS = 12,
  MAX_PATH = 40
};

typedef unsigned block_set;

/* A graph, and a path from entry to exit for each lane.  */
struct problem
{
  int size;
  block_set successors[MAX_BLOCKS];
  int paths[WARP_SIZE][MAX_PATH];
};

/* The lanes that each lane meets at each step of its path.  */
struct answer
{
  lane_mask met[WARP_SIZE][MAX_PATH];
  int steps[WARP_SIZE];
};

/* Return the blocks that FROM reaches without entering any of AVOIDED.  */

static block_set
reach (const struct problem *problem, int from, block_set avoided)
{
  block_set reached = (1u << from) & ~avoided;
  for (int round = 0; round < problem->size; round++)
    for (int block = 0; block < problem->size; block++)
      if (reached & (1u << block))
	reached |= problem->successors[block] & ~avoided;
  return reached;
}

/* Return a random graph in which every block leads to the next, and the last
   to the exit.  Lanes take that way once their paths get long.  */

static struct problem
random_problem (uint64_t *random)
{
  struct problem problem
      = { .size = 3 + (int) (next_random (random) % (MAX_BLOCKS - 2)) };
  uint32_t size = (uint32_t) problem.size;
  for (int block = BLOCK_ENTRY; block < problem.size; block++)
    {
      problem.successors[block] = 1u << (block + 1) % problem.size;
      while (next_random (random) % 5 < 2)
	problem.successors[block] |= 1u << next_random (random) % size;
    }
  for (int lane = 0; lane < WARP_SIZE; lane++)
    for (int step = 0, block = BLOCK_ENTRY; block != BLOCK_EXIT; step++)
      {
	problem.paths[lane][step] = block;
	int next = (block + 1) % problem.size;
	if (step < MAX_PATH - MAX_BLOCKS - 1)
	  do
	    next = (int) (next_random (random) % size);
	  while (!(problem.successors[block] & (1u << next)));
	block = next;
      }
  return problem;
}

/* Record in ANSWER that LANES take their next step together.  */

static void
step_together (struct answer *answer, lane_mask lanes)
{
  FOR_EACH_LANE (lane, lanes)
    answer->met[lane][answer->steps[lane]++] = lanes;
}

/* Return those of LANES whose next step in ANSWER is BLOCK.  */

static lane_mask
lanes_at (const struct problem *problem, const struct answer *answer,
	  lane_mask lanes, int block)
{
  FOR_EACH_LANE (lane, lanes)
    if (problem->paths[lane][answer->steps[lane]] != block)
      lanes &= ~LANE_BIT (lane);
  return lanes;
}

/* Fill in ANSWER as the code under test does for RULE.  Return false if a
   lane leaves its path; set *UNSPECIFIED if the rule gives up.  */

static bool
walk_problem (const struct problem *problem, enum rejoin_rule rule,
	      struct answer *answer, bool *unspecified)
{
  struct rejoin_edge edges[MAX_BLOCKS * MAX_BLOCKS];
  int edge_count = 0;
  for (int from = 0; from < problem->size; from++)
    for (int to = 0; to < problem->size; to++)
      if (problem->successors[from] & (1u << to))
	edges[edge_count++] = (struct rejoin_edge){ from, to };
  struct rejoin_block *graph
      = rejoin_analyze (problem->size, edges, edge_count);

  bool on_path = true;
  struct rejoin_walk walk;
  rejoin_start (&walk, graph, rule, ALL_LANES);
  while (on_path && rejoin_next (&walk))
    {
      on_path
	  = lanes_at (problem, answer, walk.lanes, walk.block) == walk.lanes;
      *unspecified |= walk.unspecified != NO_BLOCK;
      step_together (answer, walk.lanes);
      for (int to = 0; to < problem->size; to++)
	rejoin_send (&walk, to, lanes_at (problem, answer, walk.lanes, to));
    }
  free (graph);
  return on_path
	 && lanes_at (problem, answer, ALL_LANES, BLOCK_EXIT) == ALL_LANES;
}

/* Return the blocks, other than BLOCK, that all its ways to the exit pass.  */

static block_set
post_dominators (const struct problem *problem, int block)
{
  block_set found = 0;
  for (int other = 0; other < problem->size; other++)
    if (other != block && !(reach (problem, block, 1u << other) & 1u))
      found |= 1u << other;
  return found;
}

/* The stack rule: run LANES, which are at BLOCK, until they are at END.  */

static void
solve_stack (const struct problem *problem, struct answer *answer,
	     lane_mask lanes, int block, int end)
{
  while (lanes && block != end)
    {
      step_together (answer, lanes);
      block_set all = post_dominators (problem, block);
      int join = 0;
      while (all != (post_dominators (problem, join) | 1u << join))
	join++;
      lane_mask parts[MAX_BLOCKS];
      for (int to = 0; to < problem->size; to++)
	parts[to] = lanes_at (problem, answer, lanes, to);
      for (int to = 0; to < problem->size; to++)
	solve_stack (problem, answer, parts[to], to, join);
      block = join;
    }
}

/* Set LOOPS[H] to the natural loop of each header H.  Return false if a cycle
   remains without the edges back to those: the graph is irreducible.  */

static bool
find_loops (const struct problem *problem, block_set *loops)
{
  struct problem forward = *problem;
  for (int header = BLOCK_ENTRY; header < problem->size; header++)
    {
      block_set dominated = ~reach (problem, BLOCK_ENTRY, 1u << header);
      for (int block = BLOCK_ENTRY; block < problem->size; block++)
	if (dominated & (1u << block))
	  {
	    forward.successors[block] &= ~(1u << header);
	    if (reach (problem, block, ~dominated) & (1u << header))
	      loops[header] |= 1u << block;
	  }
    }
  for (int from = 0; from < problem->size; from++)
    for (int to = 0; to < problem->size; to++)
      if ((forward.successors[from] & (1u << to))
	  && (reach (&forward, to, 0) & (1u << from)))
	return false;
  return true;
}

/* Return a hash of STEP of LANE: its block, and the iteration of each of the
   LOOPS around that.  */

static uint64_t
instance (const struct problem *problem, const block_set *loops, int lane,
	  int step)
{
  const int *path = problem->paths[lane];
  uint64_t hash = (uint64_t) path[step];
  for (int header = 0; header < problem->size; header++)
    {
      uint64_t iteration = 0;
      for (int i = step; i >= 0 && (loops[header] & (1u << path[i])); i--)
	iteration += path[i] == header;
      hash = hash * 1000003 + iteration;
    }
  return hash;
}

/* The early rule: lanes meet in the same iteration of all LOOPS.  */

static void
solve_early (const struct problem *problem, const block_set *loops,
	     struct answer *answer)
{
  uint64_t instances[WARP_SIZE][MAX_PATH];
  for (int lane = 0; lane < WARP_SIZE; lane++)
    for (int *step = &answer->steps[lane]; problem->paths[lane][*step];
	 ++*step)
      instances[lane][*step] = instance (problem, loops, lane, *step);
  for (int lane = 0; lane < WARP_SIZE; lane++)
    for (int step = 0; step < answer->steps[lane]; step++)
      for (int other = 0; other < WARP_SIZE; other++)
	for (int i = 0; i < answer->steps[other]; i++)
	  if (instances[other][i] == instances[lane][step])
	    answer->met[lane][step] |= LANE_BIT (other);
}

/* Compare each rule with its definition.  */

int
main (void)
{
  int reducible = 0, gave_up = 0, differ = 0;
  bool on_path = true, stack_right = true, early_right = true;
  for (uint64_t seed = 0; seed < GRAPHS; seed++)
    {
      uint64_t random = seed << 32;
      struct problem problem = random_problem (&random);
      struct answer early = { 0 }, stack = { 0 }, expected = { 0 };
      bool unspecified = false;
      on_path &= walk_problem (&problem, RULE_EARLY, &early, &unspecified);
      on_path &= walk_problem (&problem, RULE_STACK, &stack, &unspecified);
      solve_stack (&problem, &expected, ALL_LANES, BLOCK_ENTRY, BLOCK_EXIT);
      stack_right &= memcmp (&stack, &expected, sizeof stack) == 0;
      gave_up += unspecified;

      block_set loops[MAX_BLOCKS] = { 0 };
      if (!find_loops (&problem, loops))
	continue;
      reducible++;
      expected = (struct answer){ 0 };
      solve_early (&problem, loops, &expected);
      early_right &= !unspecified && !memcmp (&early, &expected, sizeof early);
      differ += memcmp (&early, &stack, sizeof early) != 0;
    }
  printf ("%d reducible, %d unspecified, %d on which the rules differ\n",
	  reducible, gave_up, differ);
  report (on_path, "every lane follows its path to the end");
  report (stack_right, "the stack rule rejoins at post-dominators");
  report (early_right, "the early rule meets by iteration");
  report (differ > GRAPHS / 20 && differ < reducible,
	  "the rules differ at times");
  report (gave_up > (GRAPHS - reducible) / 2,
	  "parting in an irreducible cycle is unspecified");
  return 0;
}
