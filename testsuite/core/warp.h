/* Random programs for the core, and a warp that runs them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_TEST_WARP_H
#define RECONV_TEST_WARP_H

#include "core/solver/solver.h"
#include "sample.h"

enum
{
  MAX_VALUES = 1024,
  CELL_SIZE = 2
};

/* A set of the threads of a warp.  */
typedef uint32_t lanes;

/* Run the next statement with LANE as each member of SET.  */
#define FOR_EACH_LANE(LANE, SET)                                              \
  for (unsigned LANE = 0; LANE < RC_WARP_SIZE; LANE++)                        \
    if ((SET) >> LANE & 1)

/* A finished program on FLOW, whose threads differ along AXIS.  */
struct rc_program *random_program (const struct rc_flow *flow, rc_axes axis);

/* A value that can be used at the end of BLOCK, of any width if WIDTH is 0. */
rc_id random_operand (const struct rc_program *program, rc_id block,
		      unsigned width);

enum rule
{
  EARLY_RULE,
  STACK_RULE
};

struct warp
{
  const struct rc_program *program;
  uint64_t value[MAX_VALUES][RC_WARP_SIZE];
  uint64_t memory[RC_WARP_SIZE][CELL_SIZE];
  rc_id last[RC_WARP_SIZE];  /* The block that each thread has just run.  */
  rc_id next[RC_WARP_SIZE];  /* The one that it runs next, or RC_NONE.  */
  lanes group[RC_WARP_SIZE]; /* The threads with which it ran LAST.  */
  unsigned steps;
  bool overflowed; /* The program broke a promise, and the run is over.  */

  /* Called when THREADS have run BLOCK, before GROUP changes.  */
  void (*observe) (const struct warp *warp, rc_id block, lanes threads);
};

/* Run WARP's program under RULE, for a bounded number of steps.  */
void run_warp (struct warp *warp, enum rule rule);

#endif
