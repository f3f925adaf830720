/* Whether a collective that has no copy left was rightly removed.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "core/contract/comparison.h"

/* The pure site GONE may have given way to a new one.  */

static bool
check_new_sites (struct rc_comparison *c, const struct rc_site *gone)
{
  for (uint32_t i = 0; i < c->n_new; i++)
    if (c->new_sites[i]->operation == gone->operation
	&& (rc_blame_before (c, RC_FAULT_MOVED,
			     rc_partial_at (&c->before, gone->block))
	    || rc_blame_after (
		c, RC_FAULT_MOVED,
		rc_partial_at (&c->after, c->new_sites[i]->block))))
      return true;
  return false;
}

/* If the result of TWIN can have replaced that of the site in BLOCK, and other
   threads run TWIN, return the branch that makes them differ.  TWIN came
   first, or was hoisted from another arm.  */

static rc_id
replacement_differs (struct rc_comparison *c, rc_id block, rc_id twin)
{
  struct rc_meeting *m = &c->before;
  rc_id other = m->snapshot->sites[twin].block;
  if (rc_precedes (m, other, block))
    {
      if (m->guard[other] != m->guard[block])
	return m->guard[block] != RC_NONE ? m->guard[block] : m->guard[other];
      if (rc_temporal_at (m, other) == rc_temporal_at (m, block))
	return RC_NONE;
      return rc_temporal_at (m, block) != RC_NONE ? rc_temporal_at (m, block)
						  : rc_temporal_at (m, other);
    }

  /* Folding a branch can make TWIN dominate.  */
  rc_id branch = m->guard[block];
  if (branch != RC_NONE
      && m->flow->position[other] < m->flow->position[branch])
    return branch;

  branch = m->guard[other];
  rc_id now = c->after.guard[c->copies.item[c->copies.first[twin]]];
  if (branch == RC_NONE
      || (now != RC_NONE && c->after.snapshot->branches[now].origin == branch))
    return RC_NONE;
  return rc_meeting_parted (m, (rc_id[]){ block, other }, 2);
}

/* The pure SITE is gone.  Either its result was not needed, or it was taken
   from a site that other threads run as well.  */

static bool
check_replaced (struct rc_comparison *c, rc_id site)
{
  const struct rc_snapshot *before = c->before.snapshot;
  const struct rc_site *gone = &before->sites[site];
  for (rc_id twin = site > RC_MAX_TWINS ? site - RC_MAX_TWINS : 0;
       twin < before->n_sites && twin < site + RC_MAX_TWINS; twin++)
    if (before->sites[twin].operation == gone->operation
	&& rc_degree (&c->copies, twin) > 0
	&& rc_reachable (&c->before, before->sites[twin].block)
	&& rc_blame_before (c, RC_FAULT_MERGED,
			    replacement_differs (c, gone->block, twin)))
      {
	c->fault.other = twin;
	return true;
      }
  return check_new_sites (c, gone);
}

bool
rc_check_vanished (struct rc_comparison *c, rc_id site)
{
  const struct rc_site *sites = c->before.snapshot->sites;
  const struct rc_site *gone = &sites[site];
  if (gone->fate == RC_FATE_MERGED
      && rc_reachable (&c->before, sites[gone->heir].block))
    {
      rc_id blocks[] = { gone->block, sites[gone->heir].block };
      c->fault.other = gone->heir;
      return rc_blame_before (c, RC_FAULT_MERGED,
			      rc_meeting_parted (&c->before, blocks, 2));
    }
  if (gone->fate != RC_FATE_NONE || gone->optional || c->stranded[site])
    return false;
  if (gone->pure)
    return check_replaced (c, site);
  return rc_note_fault (c, RC_FAULT_DROPPED);
}
