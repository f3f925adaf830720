/* The state of the reference interpreter, shared by its parts.
   SPDX-License-Identifier: GPL-3.0-or-later */

#ifndef GEN_INTERPRETER_H
#define GEN_INTERPRETER_H

#include "source-graph.h"

enum
{
  /* A kernel that runs more blocks than this is taken not to end.  */
  MAX_STEPS = 6000
};

/* A value of any type: an integer extended to 64 bits, or a number of
   quarters.  */
typedef uint64_t scalar;

/* One run of a kernel.  */
struct run
{
  struct kernel *kernel;
  /* Lanes meet by the CONTRACT, which is the early rule on the loops of the
     text, or else by RULE on the plain CFG.  */
  bool contract;
  enum rejoin_rule rule;
  const struct source_graph *graphs;
  struct warp_state state;
  /* The region's array for exchanges, and its scalar.  */
  uint32_t shared[WARP_SIZE], cell;
  /* For each lane, a hash of the sets of lanes that it has met.  */
  uint64_t history[WARP_SIZE];
  int steps;
  /* The kernel did something of which the contract says nothing.  */
  bool unspecified;
};

/* One call of a function, or one round of a parallel loop.  */
struct activation
{
  struct run *run;
  const struct kernel_function *function;
  /* The lanes of a whole warp: one, in OpenMP outside simd.  */
  lane_mask warp;
  /* True while it runs in, or was called from, an irreducible cycle in which
     who meets is unspecified.  */
  bool unspecified;
  scalar variables[WARP_SIZE][VAR_COUNT];
  uint32_t local[WARP_SIZE][LOCAL_WORDS];
  uint32_t results[WARP_SIZE];
};

/* In evaluate.c.  */
scalar abandon (struct run *run);
scalar reduce_pair (struct run *run, enum reduction reduction, enum type type,
		    scalar a, scalar b);
uint32_t *slot (const struct activation *self, int number, int lane);
scalar evaluate (const struct activation *self,
		 const struct expression *expression, int lane);

/* In meet.c.  */
bool run_collective (struct activation *self,
		     const struct statement *statement, lane_mask lanes);
void run_exchange (struct activation *self, const struct statement *statement,
		   lane_mask lanes);

/* In activate.c.  */
void run_call (struct activation *self, const struct statement *statement,
	       lane_mask lanes);
void run_parallel (struct activation *self, const struct statement *statement);

/* In reference.c.  */
void run_activation (struct activation *self, lane_mask lanes);

#endif
