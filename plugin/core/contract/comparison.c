/* Two snapshots of a function, matched.
   SPDX-License-Identifier: GPL-3.0-or-later

   Sites and branches know their origins, but cycles do not.  A cycle is
   followed through the sites and branches that were directly in it.  */

#include "core/contract/comparison.h"

/* Note that what was in the earlier block FROM is in the later block TO.  */

static void
follow_cycle (struct rc_comparison *c, rc_id from, rc_id to)
{
  rc_id cycle = c->before.flow->cycle_of[from];
  if (cycle != RC_NONE
      && rc_depth_at (&c->after, to)
	     > rc_cycle_depth (&c->after, c->heir_cycle[cycle]))
    c->heir_cycle[cycle] = c->after.flow->cycle_of[to];
}

static void
match_pictures (struct rc_comparison *c)
{
  const struct rc_snapshot *before = c->before.snapshot;
  const struct rc_snapshot *after = c->after.snapshot;
  c->heir_cycle = rc_ids_new (&c->pool, c->before.flow->n_cycles);
  c->stranded = RC_POOL_NEW (&c->pool, bool, before->n_sites);
  struct rc_edge *pairs = RC_POOL_NEW (
      &c->pool, struct rc_edge, (size_t) after->n_sites + after->n_blocks);

  size_t n = 0;
  for (uint32_t i = 0; i < after->n_sites; i++)
    {
      const struct rc_site *site = &after->sites[i];
      if (site->origin == RC_NONE)
	{
	  if (c->n_new < RC_MAX_TWINS && rc_reachable (&c->after, site->block))
	    c->new_sites[c->n_new++] = site;
	}
      else if (!rc_reachable (&c->after, site->block))
	c->stranded[site->origin] = true;
      else
	{
	  pairs[n++] = (struct rc_edge){ site->origin, site->block };
	  follow_cycle (c, before->sites[site->origin].block, site->block);
	}
    }
  c->copies = rc_successors (&c->pool, before->n_sites, pairs, n);

  n = 0;
  for (rc_id block = 0; block < after->n_blocks; block++)
    {
      rc_id origin = after->branches[block].origin;
      c->unjudged |= origin == RC_NONE && after->branches[block].unknown;
      if (origin != RC_NONE && rc_reachable (&c->after, block))
	{
	  pairs[n++] = (struct rc_edge){ origin, block };
	  follow_cycle (c, origin, block);
	}
    }
  c->branch_copies = rc_successors (&c->pool, before->n_blocks, pairs, n);
}

void
rc_comparison_make (struct rc_comparison *c, const struct rc_snapshot *before,
		    const struct rc_snapshot *after, unsigned kinds,
		    rc_axes scope, enum rc_paths paths)
{
  *c = (struct rc_comparison){ .kinds = kinds };
  rc_meeting_make (&c->before, before, scope, paths);
  rc_meeting_make (&c->after, after, scope, paths);
  match_pictures (c);
}

void
rc_comparison_release (struct rc_comparison *c)
{
  rc_pool_release (&c->pool);
  rc_meeting_release (&c->after);
  rc_meeting_release (&c->before);
}

bool
rc_note_fault (struct rc_comparison *c, enum rc_fault_kind kind)
{
  c->fault.kind = kind;
  return c->kinds & kind;
}

bool
rc_blame_before (struct rc_comparison *c, enum rc_fault_kind kind,
		 rc_id branch)
{
  if (branch == RC_NONE || !rc_note_fault (c, kind))
    return false;
  c->fault.branch_before = branch;
  c->fault.branch_after = rc_only_item (&c->branch_copies, branch);
  return true;
}

bool
rc_blame_after (struct rc_comparison *c, enum rc_fault_kind kind, rc_id branch)
{
  if (branch == RC_NONE || !rc_note_fault (c, kind))
    return false;
  c->fault.branch_before = c->after.snapshot->branches[branch].origin;
  c->fault.branch_after = branch;
  return true;
}
