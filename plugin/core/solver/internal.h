/* The state that the two halves of the solver share.
   SPDX-License-Identifier: GPL-3.0-or-later

   solver.c follows data and calls rc_part when a branch diverges.  control.c
   follows the consequences and calls back for the values that they touch.  */

#ifndef RECONV_CORE_SOLVER_INTERNAL_H
#define RECONV_CORE_SOLVER_INTERNAL_H

#include "core/graph/joins.h"
#include "core/graph/queue.h"
#include "core/solver/solver.h"

enum
{
  RC_N_AXES = 3
};

/* Run the next statement with AXIS as each member of the set AXES.  */
#define RC_FOR_EACH_AXIS(AXIS, AXES)                                          \
  for (rc_axes AXIS = 1; AXIS <= (rc_axes) (AXES); AXIS <<= 1)                \
    if (AXIS & (AXES))

/* The index of AXIS, below RC_N_AXES.  */

static inline unsigned
rc_axis_index (rc_axes axis)
{
  return axis >> 1;
}

struct rc_node_state
{
  rc_axes verdict[RC_N_VERDICTS];
  rc_axes all_edges_meet; /* The phis were judged on all edges.  */
  bool live;
  bool stores; /* A store of the block has been evaluated.  */
  bool solo;   /* At most one lane of a warp is in the block.  */
};

/* Something that control.c has yet to follow up.  */
struct rc_event
{
  enum rc_verdict verdict; /* RC_PARTS, or RC_MIXED for a NEXT node.  */
  rc_id node, culprit;
  rc_axes axes;
};

struct rc_solution
{
  const struct rc_program *program;
  const struct rc_flow *flow;
  struct rc_pool pool;

  /* Data.  */
  struct rc_fact *facts; /* See rc_stored.  */
  uint32_t *fact_of;     /* By value: its index in FACTS.  */
  uint32_t n_facts;
  rc_axes *forced;         /* By value: what joins add to a phi.  */
  bool *seen;              /* By value: its users may have read its fact.  */
  bool *live_edge;         /* By edge of the CFG.  */
  uint32_t *slot;          /* By edge: its place among the predecessors.  */
  struct rc_queue work;    /* Values; one that is not SEEN starts a block.  */
  rc_id lowest;            /* No value of WORK is below this one.  */
  rc_id swept;             /* The first value of the last block swept.  */
  struct rc_lists users;   /* By value, once they are needed.  */
  struct rc_lists exports; /* By cycle: its values that are used outside.  */

  /* Control.  */
  struct rc_node_state *nodes;
  rc_id (*late)[RC_N_AXES]; /* By cycle: the nearest one around it, itself
			       included, that threads leave separately.  */
  struct rc_joins *joins;
  struct rc_regions *regions[RC_N_VERDICTS][RC_N_AXES];
  struct rc_event *events;
  uint32_t n_events, event_room;
  int64_t budget; /* For the steps that are not linear in themselves.  */

  /* Explanations, or null.  */
  struct rc_cause (*causes)[RC_N_AXES];
  rc_id (*culprits)[RC_N_VERDICTS][RC_N_AXES];
};

/* The fact on VALUE where it is defined.  Constants and values that have not
   been computed take no room: they share the first fact, which is zeroed.  */

static inline struct rc_fact *
rc_stored (const struct rc_solution *s, rc_id value)
{
  return &s->facts[s->fact_of[value]];
}

/* If FACT, on VALUE, has no other form, make VALUE its symbol.  Facts are
   stored so, ready for the values that are made from them.  */

static inline void
rc_name_form (struct rc_fact *fact, rc_id value)
{
  if (!fact->varying || fact->stride)
    return;
  fact->stride = 1;
  fact->symbol = value;
  fact->exact = fact->varying & rc_sign_bit (fact->width) ? RC_AS_SIGNED
							  : RC_AS_EITHER;
}

/* Store in ROOM, and return, the fact on VALUE in BLOCK, which is outside the
   cycle of its home.  */
const struct rc_fact *rc_read_outside (const struct rc_solution *s,
				       rc_id value, rc_id block,
				       struct rc_fact *room);

/* The fact on value ID as a use in BLOCK sees it.  It may be put in ROOM.  */

static inline const struct rc_fact *
rc_read (const struct rc_solution *s, rc_id id, rc_id block,
	 struct rc_fact *room)
{
  const struct rc_value *value = &s->program->values[id];
  if (value->op == RC_OP_CONSTANT)
    {
      *room = rc_fact_constant (value->width, value->detail);
      return room;
    }
  rc_id cycle = s->flow->cycle_of[value->home];
  if (cycle != RC_NONE && !rc_cycle_contains (s->flow, cycle, block))
    return rc_read_outside (s, id, block, room);
  return rc_stored (s, id);
}

/* In control.c.  */

/* Threads that differ along AXES may part at the end of BLOCK.  */
void rc_part (struct rc_solution *s, rc_id block, rc_axes axes);

/* The cycle that holds HOME but not USE, and that threads along AXIS leave in
   different iterations; or RC_NONE.  */
rc_id rc_late_cycle (const struct rc_solution *s, rc_id home, rc_id use,
		     rc_axes axis);

/* Free what only rc_part needs.  */
void rc_end_control (struct rc_solution *s);

/* In solver.c.  */

/* Let PHI differ along AXES, for CAUSE.  */
void rc_force_phi (struct rc_solution *s, rc_id phi, rc_axes axes,
		   struct rc_cause cause);

/* Evaluate again the values of BLOCK, or the users of CYCLE's values outside
   it.  The second returns how many values that concerns.  */
void rc_revisit_block (struct rc_solution *s, rc_id block);
uint32_t rc_revisit_exports (struct rc_solution *s, rc_id cycle);

/* In evaluate.c.  */

/* Set FACT to that on value ID, which is no leaf or phi, from those on its
   operands.  */
void rc_evaluate (const struct rc_solution *s, rc_id id, struct rc_fact *fact);

/* In causes.c.  */

/* Record CAUSE for those of AXES along which VALUE has none yet.  */
void rc_blame (struct rc_solution *s, rc_id value, rc_axes axes,
	       struct rc_cause cause);

/* Record why VALUE has just come to differ along AXES.  OPERAND is the only
   one to consider, or RC_NONE for all.  */
void rc_find_cause (struct rc_solution *s, rc_id value, rc_axes axes,
		    rc_id operand);

#endif
