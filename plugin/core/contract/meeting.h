/* Who meets whom in one snapshot of a function.  Private to the contract.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_CORE_CONTRACT_MEETING_H
#define RECONV_CORE_CONTRACT_MEETING_H

#include "core/contract/contract.h"
#include "core/graph/flow.h"
#include "core/graph/queue.h"

/* The part of a snapshot that is looked at.  */
enum rc_paths
{
  RC_RETURNING_PATHS,
  RC_ALL_PATHS
};

/* Two of the branches whose threads come to a node by two ways before they all
   rejoin.  They meet there under the early rule, but not the stack rule.  */
struct rc_apart
{
  rc_id longest; /* The last to rejoin; RC_NONE only if there is no branch.  */
  rc_id latest;  /* The last to part, as far as is known.  */
};

/* Each array holds divergent branches, or RC_NONE.  */
struct rc_meeting
{
  const struct rc_snapshot *snapshot;
  rc_axes scope;
  struct rc_flow *flow; /* The paths that are looked at.  */
  bool *returns;        /* By block: it can reach the exit.  */

  /* By node: the last branch whose threads have not all rejoined there.  */
  rc_id *guard;
  struct rc_apart *apart; /* By node.  */
  /* By node: a branch that it is a join of.  */
  rc_id *joins;
  /* By cycle: a branch that lets threads leave it, or a cycle around it, in
     different iterations.  */
  rc_id *temporal;
  bool *irreducible; /* By cycle: it or a cycle around it is.  */
  /* Whether the search for joins stayed within its budget.  */
  bool exact;

  /* For searches backwards.  */
  struct rc_ahead *ahead;
  rc_id *stack;
  struct rc_queue queue;
  uint64_t budget;
  struct rc_pool pool;
};

/* Work out M for the threads of SCOPE on the PATHS of PICTURE.  */
void rc_meeting_make (struct rc_meeting *m, const struct rc_snapshot *snapshot,
		      rc_axes scope, enum rc_paths paths);
void rc_meeting_release (struct rc_meeting *m);

/* A divergent branch that sends threads to different ones of the N BLOCKS, or
   RC_NONE.  */
rc_id rc_meeting_parted (struct rc_meeting *m, const rc_id *blocks,
			 uint32_t n);

/* The position at which all threads that part at BRANCH have rejoined.  */

static inline uint32_t
rc_meeting_end (const struct rc_meeting *m, rc_id branch)
{
  return m->flow->position[rc_rejoin_node (m->flow, branch)];
}

static inline bool
rc_reachable (const struct rc_meeting *m, rc_id block)
{
  return m->flow->position[block] != RC_NONE;
}

static inline uint32_t
rc_cycle_depth (const struct rc_meeting *m, rc_id cycle)
{
  return cycle == RC_NONE ? 0 : m->flow->cycles[cycle].depth;
}

static inline uint32_t
rc_depth_at (const struct rc_meeting *m, rc_id block)
{
  return rc_cycle_depth (m, m->flow->cycle_of[block]);
}

/* The branch that lets threads leave a cycle around BLOCK unevenly.  */

static inline rc_id
rc_temporal_at (const struct rc_meeting *m, rc_id block)
{
  rc_id cycle = m->flow->cycle_of[block];
  return cycle == RC_NONE ? RC_NONE : m->temporal[cycle];
}

static inline bool
rc_irreducible_at (const struct rc_meeting *m, rc_id block)
{
  rc_id cycle = m->flow->cycle_of[block];
  return cycle != RC_NONE && m->irreducible[cycle];
}

/* A branch because of which not all threads may be at BLOCK.  */

static inline rc_id
rc_partial_at (const struct rc_meeting *m, rc_id block)
{
  return m->guard[block] != RC_NONE ? m->guard[block]
				    : rc_temporal_at (m, block);
}

/* Whether A dominates B within one iteration.  */

static inline bool
rc_precedes (const struct rc_meeting *m, rc_id a, rc_id b)
{
  return rc_dominates (rc_dag_dominators (m->flow), a, b);
}

#endif
