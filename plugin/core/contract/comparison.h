/* Two snapshots of a function, matched.  Private to the contract.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_CORE_CONTRACT_COMPARISON_H
#define RECONV_CORE_CONTRACT_COMPARISON_H

#include "core/contract/meeting.h"

/* How many sites are tried as the one that a pure site gave way to.  */
enum
{
  RC_MAX_TWINS = 256
};

struct rc_comparison
{
  struct rc_meeting before, after;
  unsigned kinds; /* The faults that are sought.  */
  /* By earlier site: the later blocks that hold a copy.  */
  struct rc_lists copies;
  /* By earlier block: the later blocks that end in a copy of its branch.  */
  struct rc_lists branch_copies;
  /* By earlier cycle: the deepest later one with one of its members.  */
  rc_id *heir_cycle;
  bool *stranded; /* By earlier site: a copy is outside the later graph.  */
  /* The first later sites that have no origin.  */
  const struct rc_site *new_sites[RC_MAX_TWINS];
  uint32_t n_new;
  bool unjudged; /* There is a new branch without a verdict.  */
  struct rc_pool pool;
  struct rc_fault fault; /* The one in hand.  */
};

/* Fill in C, to seek faults of KINDS on the PATHS of both snapshots.  */
void rc_comparison_make (struct rc_comparison *c,
			 const struct rc_snapshot *before,
			 const struct rc_snapshot *after, unsigned kinds,
			 rc_axes scope, enum rc_paths paths);
void rc_comparison_release (struct rc_comparison *c);

/* Record a fault of KIND if that kind is sought, and return whether it is.  */
bool rc_note_fault (struct rc_comparison *c, enum rc_fault_kind kind);

/* The same, if there is a BRANCH to blame in the earlier or later snapshot. */
bool rc_blame_before (struct rc_comparison *c, enum rc_fault_kind kind,
		      rc_id branch);
bool rc_blame_after (struct rc_comparison *c, enum rc_fault_kind kind,
		     rc_id branch);

/* Whether it is a fault that the earlier SITE has no copy.  In vanished.c.  */
bool rc_check_vanished (struct rc_comparison *c, rc_id site);

/* The only item of NODE in LISTS, or RC_NONE.  */

static inline rc_id
rc_only_item (const struct rc_lists *lists, rc_id node)
{
  return rc_degree (lists, node) == 1 ? lists->item[lists->first[node]]
				      : RC_NONE;
}

#endif
