/* Who meets whom in one picture of a function.  Private to contract.c.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_CORE_MEETING_H
#define RECONV_CORE_MEETING_H

#include "contract.h"
#include "flow.h"
#include "queue.h"

/* Each array holds divergent branches, or RC_NONE.  */
struct rc_meeting
{
  const struct rc_picture *picture;
  rc_axes scope;
  /* The graph without the paths that reach neither a site nor the exit.  */
  struct rc_flow *flow;
  bool *returns; /* By block: it can reach the exit.  */

  /* By node: the last branch whose threads have not all rejoined there.  */
  rc_id *guard;
  /* By node: a branch whose threads come to it by two ways before they all
     rejoin.  They meet there under the early rule, but not the stack rule.  */
  rc_id *apart;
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

/* Work out M for the threads of SCOPE in PICTURE.  */
void rc_meeting_make (struct rc_meeting *m, const struct rc_picture *picture,
		      rc_axes scope);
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

#endif
