/* The contract: optimization never changes who meets at a collective.
   SPDX-License-Identifier: GPL-3.0-or-later

   Under the early rule, threads meet at a site if they come to it in the same
   iteration of every cycle around it.  So the rule is kept if

   - no divergent branch chooses between copies of one site, or chose between
     sites that are now one;
   - each site is still there, on the same side of each divergent branch;
   - each site is in the same cycles, where threads leave those unevenly;
   - no site is hoisted out of a cycle that need not run it.

   The stack rule gives the same result except where threads come to a site by
   two ways before their branch's post-dominator, so it is kept if

   - no site is newly reached in that way.

   Threads that trap or spin for ever rejoin nobody, so sites are first judged
   without their paths.  */

#include "core/contract/contract.h"
#include "core/contract/comparison.h"
#include "core/contract/fingerprint.h"

/* The branch that lets threads leave CYCLE itself unevenly, or RC_NONE.  */

static rc_id
uneven_exit (const struct rc_meeting *m, rc_id cycle)
{
  rc_id branch = cycle == RC_NONE ? RC_NONE : m->temporal[cycle];
  return branch != RC_NONE && rc_cycle_contains (m->flow, cycle, branch)
	     ? branch
	     : RC_NONE;
}

/* A divergent branch that chooses between copies of SITE, or RC_NONE.  */

static rc_id
copies_parted (struct rc_comparison *c, rc_id site)
{
  return rc_meeting_parted (&c->after, c->copies.item + c->copies.first[site],
			    rc_degree (&c->copies, site));
}

/* SITE, which was in BLOCK, has several copies.  Copies that follow each
   other, as after peeling, are for different iterations, unless a new branch
   lets some threads skip one.  New branches have no verdict in RTL: they come
   from unrolling, and diverge if the number of iterations did.  */

static bool
check_copies (struct rc_comparison *c, rc_id site, rc_id block)
{
  const struct rc_branch *branches = c->after.snapshot->branches;
  rc_id branch = copies_parted (c, site);
  rc_id cycle = c->before.flow->cycle_of[block];
  if (branch != RC_NONE || cycle == RC_NONE)
    return rc_blame_after (c, RC_FAULT_CLONED, branch);

  RC_FOR_EACH (copy, c->copies, site)
    {
      rc_id guard = c->after.guard[*copy];
      if (guard != RC_NONE && branches[guard].origin == RC_NONE)
	return rc_blame_after (c, RC_FAULT_CLONED, guard);
      if (c->unjudged
	  && c->after.flow->cycle_of[*copy] != c->heir_cycle[cycle])
	return rc_blame_before (c, RC_FAULT_CLONED,
				uneven_exit (&c->before, cycle));
    }
  return false;
}

/* Whether the later block TO comes before the earlier block BRANCH, wherever
   that is now.  */

static bool
hoisted_above (const struct rc_comparison *c, rc_id to, rc_id branch)
{
  RC_FOR_EACH (copy, c->branch_copies, branch)
    if (!rc_precedes (&c->after, to, *copy))
      return false;
  return rc_degree (&c->branch_copies, branch) > 0;
}

/* The site that was in block FROM is now in block TO alone.  */

static bool
check_sides (struct rc_comparison *c, rc_id from, rc_id to)
{
  const struct rc_meeting *before = &c->before;
  rc_id was = before->guard[from];
  if (was != RC_NONE && hoisted_above (c, to, was))
    return rc_blame_before (c, RC_FAULT_MOVED, was);

  rc_id is = c->after.guard[to];
  rc_id origin
      = is == RC_NONE ? RC_NONE : c->after.snapshot->branches[is].origin;
  if (origin == RC_NONE || rc_only_item (&c->branch_copies, origin) != is
      || !rc_reachable (before, origin))
    return false;
  /* It was before the branch, or after its arms had ended and has since lost
     its copy in the other arm.  */
  const struct rc_site *site = &before->snapshot->sites[c->fault.site];
  return (rc_precedes (before, from, origin)
	  || ((site->pure || (site->optional && was == RC_NONE))
	      && before->flow->position[from]
		     >= rc_meeting_end (before, origin)))
	 && rc_blame_after (c, RC_FAULT_MOVED, is);
}

/* The site that was in block FROM is in block TO, outside the later CYCLE that
   it belonged to.  Whether it is on an exit that all threads take at once.  */

static bool
left_together (const struct rc_comparison *c, rc_id from, rc_id to,
	       rc_id cycle)
{
  const struct rc_flow *flow = c->after.flow;
  const struct rc_cycle *left = &flow->cycles[cycle];
  if (rc_dominates (rc_dag_post_dominators (flow), to, left->leave)
      || rc_precedes (&c->after, to, left->header))
    return false;
  rc_id branch = c->after.apart[to].longest;
  return branch == RC_NONE || !rc_cycle_contains (flow, cycle, branch)
	 || (c->before.guard[from] == RC_NONE
	     && rc_depth_at (&c->after, to) + 1 == left->depth);
}

/* Whether a site was in block FROM, which not every run of its cycle passes,
   and is in block TO, before the later CYCLE.  */

static bool
speculated (const struct rc_comparison *c, rc_id from, rc_id to, rc_id cycle)
{
  const struct rc_flow *was = c->before.flow, *is = c->after.flow;
  return rc_precedes (&c->after, to, is->cycles[cycle].header)
	 && !rc_dominates (rc_dag_post_dominators (was), from,
			   was->cycles[was->cycle_of[from]].header);
}

/* The site that was in block FROM has its deepest copy in block TO.  */

static bool
check_cycles (struct rc_comparison *c, rc_id from, rc_id to)
{
  const struct rc_meeting *after = &c->after;
  if (rc_irreducible_at (after, to))
    return rc_blame_after (c, RC_FAULT_RESHAPED, rc_partial_at (after, to));
  if (rc_depth_at (after, to) > rc_depth_at (&c->before, from))
    return rc_blame_after (c, RC_FAULT_RESHAPED, rc_temporal_at (after, to));

  /* A loop can vanish once a pure site is all that is left of it.  */
  bool pure = c->before.snapshot->sites[c->fault.site].pure;
  rc_id uneven = rc_temporal_at (&c->before, from);
  if (pure && uneven != RC_NONE && rc_temporal_at (after, to) == RC_NONE
      && rc_depth_at (after, to) < rc_depth_at (&c->before, uneven))
    return rc_blame_before (c, RC_FAULT_LEFT_LOOP, uneven);

  rc_id cycle = c->before.flow->cycle_of[from];
  rc_id heir = cycle == RC_NONE ? RC_NONE : c->heir_cycle[cycle];
  if (heir == RC_NONE)
    return false;
  const struct rc_cycle *now = &after->flow->cycles[heir];
  if (rc_depth_at (after, to) < now->depth)
    return (after->returns[to] && (pure || !left_together (c, from, to, heir))
	    && rc_blame_after (c, RC_FAULT_LEFT_LOOP,
			       uneven_exit (after, heir)))
	   || (pure && speculated (c, from, to, heir)
	       && rc_note_fault (c, RC_FAULT_SPECULATED));

  /* Two cycles have become one, with a back edge from each.  */
  rc_id parent = c->before.flow->cycles[cycle].parent;
  return parent != RC_NONE && c->heir_cycle[parent] == heir
	 && rc_blame_after (c, RC_FAULT_RESHAPED, after->joins[now->next]);
}

/* Threads from the later block BRANCH, if there is one, come by two ways to a
   copy of the site that was in block FROM.  If they rejoin only at the sink,
   some never return; whether GCC has found that out changes nothing.  */

static bool
check_ways (struct rc_comparison *c, rc_id from, rc_id branch)
{
  const struct rc_meeting *before = &c->before;
  if (branch == RC_NONE || !before->exact
      || rc_rejoin_node (c->after.flow, branch) == c->after.flow->sink)
    return false;
  rc_id origin = c->after.snapshot->branches[branch].origin;
  return (before->apart[from].longest == RC_NONE
	  || (origin != RC_NONE && rc_reachable (before, origin)
	      && before->flow->position[from]
		     >= rc_meeting_end (before, origin)))
	 && rc_blame_after (c, RC_FAULT_CUT_OFF, branch);
}

static bool
check_site (struct rc_comparison *c, rc_id site)
{
  rc_id block = c->before.snapshot->sites[site].block;
  c->fault = (struct rc_fault){ .site = site,
				.other = RC_NONE,
				.branch_before = RC_NONE,
				.branch_after = RC_NONE };
  uint32_t n_copies = rc_degree (&c->copies, site);
  if (n_copies == 0)
    return rc_check_vanished (c, site);
  /* The other checks depend on the choice of an irreducible cycle's header. */
  if (rc_irreducible_at (&c->before, block))
    return rc_blame_after (c, RC_FAULT_CLONED, copies_parted (c, site));
  if (n_copies > 1 ? check_copies (c, site, block)
		   : check_sides (c, block, rc_only_item (&c->copies, site)))
    return true;

  rc_id deepest = RC_NONE;
  RC_FOR_EACH (copy, c->copies, site)
    if (deepest == RC_NONE
	|| rc_depth_at (&c->after, *copy) > rc_depth_at (&c->after, deepest))
      deepest = *copy;
  if (check_cycles (c, block, deepest))
    return true;
  RC_FOR_EACH (copy, c->copies, site)
    if (check_ways (c, block, c->after.apart[*copy].longest)
	|| check_ways (c, block, c->after.apart[*copy].latest))
      return true;

  /* Threads that go round apart cut off the whole cycle.  */
  rc_id cycle = c->before.flow->cycle_of[block];
  rc_id heir = c->after.flow->cycle_of[deepest];
  return cycle != RC_NONE && heir != RC_NONE && heir == c->heir_cycle[cycle]
	 && check_ways (
	     c, c->before.flow->cycles[cycle].header,
	     c->after.apart[c->after.flow->cycles[heir].header].longest);
}

/* Whether SITE can be judged on the PATHS of C.  Unswitching leaves versions
   of a loop that never return, and the copies in those are ignored.  */

static bool
in_view (const struct rc_comparison *c, enum rc_paths paths, rc_id site)
{
  rc_id block = c->before.snapshot->sites[site].block;
  return rc_reachable (&c->before, block)
	 && (paths == RC_ALL_PATHS || !c->stranded[site]
	     || (rc_degree (&c->copies, site) > 0
		 && rc_depth_at (&c->before, block) > 0));
}

/* rc_check_contract for the sites of one SCOPE.  */

static uint32_t
check_scope (const struct rc_snapshot *before, const struct rc_snapshot *after,
	     unsigned kinds, rc_axes scope, struct rc_fault *faults)
{
  struct rc_pool pool = { 0 };
  rc_id *waiting = RC_POOL_NEW (&pool, rc_id, before->n_sites);
  uint32_t n_waiting = 0, n_faults = 0;
  for (rc_id site = 0; site < before->n_sites; site++)
    if (before->sites[site].scope == scope)
      waiting[n_waiting++] = site;

  for (enum rc_paths paths = RC_RETURNING_PATHS;
       paths <= RC_ALL_PATHS && n_waiting > 0; paths++)
    {
      struct rc_comparison c;
      rc_comparison_make (&c, before, after, kinds, scope, paths);
      uint32_t n_left = 0;
      for (uint32_t i = 0; i < n_waiting; i++)
	if (!in_view (&c, paths, waiting[i]))
	  waiting[n_left++] = waiting[i];
	else if (check_site (&c, waiting[i]))
	  faults[n_faults++] = c.fault;
      n_waiting = n_left;
      rc_comparison_release (&c);
    }
  rc_pool_release (&pool);
  return n_faults;
}

/* Whether each site of BEFORE has a copy in AFTER.  */

static bool
all_sites_remain (const struct rc_snapshot *before,
		  const struct rc_snapshot *after)
{
  struct rc_pool pool = { 0 };
  bool *seen = RC_POOL_NEW (&pool, bool, before->n_sites);
  uint32_t n_seen = 0;
  for (uint32_t i = 0; i < after->n_sites; i++)
    if (after->sites[i].origin != RC_NONE && !seen[after->sites[i].origin])
      {
	seen[after->sites[i].origin] = true;
	n_seen++;
      }
  rc_pool_release (&pool);
  return n_seen == before->n_sites;
}

uint32_t
rc_check_contract (const struct rc_snapshot *before,
		   const struct rc_snapshot *after, unsigned kinds,
		   struct rc_fault *faults)
{
  if (kinds & ~RC_VANISHING_FAULTS ? rc_same_fingerprint (before, after)
				   : all_sites_remain (before, after))
    return 0;
  uint32_t n = check_scope (before, after, kinds, RC_SCOPE_WARP, faults);
  return n + check_scope (before, after, kinds, RC_SCOPE_GANG, faults + n);
}
