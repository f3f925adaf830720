/* Where a function needs protection.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_CORE_PLAN_PLAN_H
#define RECONV_CORE_PLAN_PLAN_H

#include "core/graph/flow.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What is known about a block.  */
enum
{
  RC_HOLDS_COLLECTIVE = 1 << 0,
  RC_HOLDS_CALL = 1 << 1, /* One of its collectives is a call.  */
  RC_DIVERGES = 1 << 2,   /* It ends in a divergent branch.  */
  RC_RETURNS = 1 << 3     /* It is the function's exit.  */
};

/* What a block needs, and why.  */
enum
{
  RC_PIN_JOIN = 1 << 0,   /* Parted threads must meet by here.  */
  RC_PIN_ARM = 1 << 1,    /* Its call must not merge with another arm's.  */
  RC_PIN_HEADER = 1 << 2, /* Each iteration starts here.  */
  RC_PIN_LATCH = 1 << 3,  /* Each iteration that goes on ends here.  */
  RC_PIN_ANY = RC_PIN_JOIN | RC_PIN_ARM | RC_PIN_HEADER | RC_PIN_LATCH,

  /* If its branch were folded, a collective could drop out of its cycle.  */
  RC_VEIL_EXIT = 1 << 4,
  /* Its branch decides which collective comes next.  */
  RC_DECIDES = 1 << 5
};

struct rc_cycle_plan
{
  bool guarded;          /* It holds a collective or decides between some.  */
  bool divergent;        /* It holds a divergent branch.  */
  rc_id nearest_guarded; /* Itself, a cycle around it, or RC_NONE.  */
};

struct rc_plan
{
  const struct rc_flow *flow;
  uint8_t *needs; /* By node.  */
  /* By node: the first node of the skeleton on every path from it, or RC_NONE
     if no path reaches a collective or returns.  */
  rc_id *next;
  struct rc_cycle_plan *cycles;
  struct rc_pool pool;
};

/* Fill in PLAN for FLOW, given FACTS for each block.  */
void rc_plan_make (struct rc_plan *plan, const struct rc_flow *flow,
		   const uint8_t *facts);
void rc_plan_release (struct rc_plan *plan);

/* Whether threads that go from BRANCH to its successor TARGET may run a
   collective before they rejoin the others.  */
bool rc_plan_arm_matters (const struct rc_plan *plan, rc_id branch,
			  rc_id target);

#ifdef __cplusplus
}
#endif

#endif
