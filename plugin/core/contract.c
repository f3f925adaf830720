/* The contract: optimization never changes who meets at a collective.
   SPDX-License-Identifier: GPL-3.0-or-later

   Under the early rule, threads meet at a site if they come to it in the same
   iteration of every cycle around it.  So the rule is kept if

   - no divergent branch chooses between copies of one site, or chose between
     sites that are now one;
   - each site is still there, on the same side of each divergent branch;
   - each site is in the same cycles, where threads leave those unevenly.

   The stack rule gives the same result except where threads come to a site by
   two ways before their branch's post-dominator, so it is kept if

   - no site is newly reached in that way.

   Sites and branches know their origins, but cycles do not.  A cycle is
   followed through the sites and branches that were directly in it.  */

#include "contract.h"
#include "meeting.h"
#include "shape.h"

/* How many sites are tried as the one that a pure site gave way to.  */
enum
{
  MAX_TWINS_TRIED = 256
};

struct check
{
  struct rc_meeting before, after;
  unsigned kinds;
  /* By earlier site: the later blocks that hold a copy.  */
  struct rc_lists copies;
  /* By earlier block: the later blocks that end in a copy of its branch.  */
  struct rc_lists branch_copies;
  /* By earlier cycle: the deepest later one with one of its members.  */
  rc_id *heir_cycle;
  bool *stranded; /* By earlier site: a copy awaits its deletion.  */
  /* The first later sites that have no origin.  */
  const struct rc_site *new_sites[MAX_TWINS_TRIED];
  uint32_t n_new;
  bool unjudged; /* There is a new branch without a verdict.  */
  struct rc_pool pool;
  struct rc_fault fault; /* The one in hand.  */
};

static bool
reachable (const struct rc_meeting *m, rc_id block)
{
  return m->flow->position[block] != RC_NONE;
}

static uint32_t
depth_of_cycle (const struct rc_meeting *m, rc_id cycle)
{
  return cycle == RC_NONE ? 0 : m->flow->cycles[cycle].depth;
}

static uint32_t
depth_of (const struct rc_meeting *m, rc_id block)
{
  return depth_of_cycle (m, m->flow->cycle_of[block]);
}

/* The branch that lets threads leave a cycle around BLOCK unevenly.  */

static rc_id
temporal_at (const struct rc_meeting *m, rc_id block)
{
  rc_id cycle = m->flow->cycle_of[block];
  return cycle == RC_NONE ? RC_NONE : m->temporal[cycle];
}

static bool
irreducible_at (const struct rc_meeting *m, rc_id block)
{
  rc_id cycle = m->flow->cycle_of[block];
  return cycle != RC_NONE && m->irreducible[cycle];
}

/* A branch because of which not all threads may be at BLOCK.  */

static rc_id
partial_at (const struct rc_meeting *m, rc_id block)
{
  return m->guard[block] != RC_NONE ? m->guard[block] : temporal_at (m, block);
}

static bool
dominates (const struct rc_meeting *m, rc_id a, rc_id b)
{
  return rc_dominates (rc_dag_dominators (m->flow), a, b);
}

/* The only item of NODE in LISTS, or RC_NONE.  */

static rc_id
only_item (const struct rc_lists *lists, rc_id node)
{
  return rc_degree (lists, node) == 1 ? lists->item[lists->first[node]]
				      : RC_NONE;
}

/* Record a fault of KIND because of the earlier block BRANCH, if there is
   one and that kind is sought.  Return whether it was recorded.  */

static bool
blame_before (struct check *c, enum rc_fault_kind kind, rc_id branch)
{
  if (branch == RC_NONE || !(c->kinds & kind))
    return false;
  c->fault.kind = kind;
  c->fault.branch_before = branch;
  c->fault.branch_after = only_item (&c->branch_copies, branch);
  return true;
}

/* The same for a later block.  */

static bool
blame_after (struct check *c, enum rc_fault_kind kind, rc_id branch)
{
  if (branch == RC_NONE || !(c->kinds & kind))
    return false;
  c->fault.kind = kind;
  c->fault.branch_before = c->after.picture->branches[branch].origin;
  c->fault.branch_after = branch;
  return true;
}

/* Note that what was in the earlier block FROM is in the later block TO.  */

static void
follow_cycle (struct check *c, rc_id from, rc_id to)
{
  rc_id cycle = c->before.flow->cycle_of[from];
  if (cycle != RC_NONE
      && depth_of (&c->after, to)
	     > depth_of_cycle (&c->after, c->heir_cycle[cycle]))
    c->heir_cycle[cycle] = c->after.flow->cycle_of[to];
}

static void
match_pictures (struct check *c)
{
  const struct rc_picture *before = c->before.picture;
  const struct rc_picture *after = c->after.picture;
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
	  if (c->n_new < MAX_TWINS_TRIED && reachable (&c->after, site->block))
	    c->new_sites[c->n_new++] = site;
	}
      else if (!reachable (&c->after, site->block))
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
      if (origin != RC_NONE && reachable (&c->after, block))
	{
	  pairs[n++] = (struct rc_edge){ origin, block };
	  follow_cycle (c, origin, block);
	}
    }
  c->branch_copies = rc_successors (&c->pool, before->n_blocks, pairs, n);
}

/* The pure site GONE may have given way to a new one.  */

static bool
check_new_sites (struct check *c, const struct rc_site *gone)
{
  for (uint32_t i = 0; i < c->n_new; i++)
    if (c->new_sites[i]->operation == gone->operation
	&& (blame_before (c, RC_FAULT_MOVED,
			  partial_at (&c->before, gone->block))
	    || blame_after (c, RC_FAULT_MOVED,
			    partial_at (&c->after, c->new_sites[i]->block))))
      return true;
  return false;
}

/* If the result of TWIN can have replaced that of the site in BLOCK, and other
   threads run TWIN, return the branch that makes them differ.  TWIN came
   first, or was hoisted from another arm.  */

static rc_id
replacement_differs (struct check *c, rc_id block, rc_id twin)
{
  struct rc_meeting *m = &c->before;
  rc_id other = m->picture->sites[twin].block;
  if (dominates (m, other, block))
    {
      if (m->guard[other] != m->guard[block])
	return m->guard[block] != RC_NONE ? m->guard[block] : m->guard[other];
      if (temporal_at (m, other) == temporal_at (m, block))
	return RC_NONE;
      return temporal_at (m, block) != RC_NONE ? temporal_at (m, block)
					       : temporal_at (m, other);
    }

  /* Folding a branch can make TWIN dominate.  */
  rc_id branch = m->guard[block];
  if (branch != RC_NONE
      && m->flow->position[other] < m->flow->position[branch])
    return branch;

  branch = m->guard[other];
  rc_id now = c->after.guard[c->copies.item[c->copies.first[twin]]];
  if (branch == RC_NONE
      || (now != RC_NONE && c->after.picture->branches[now].origin == branch))
    return RC_NONE;
  return rc_meeting_parted (m, (rc_id[]){ block, other }, 2);
}

/* The pure SITE is gone.  Either its result was not needed, or it was taken
   from a site that other threads run as well.  */

static bool
check_replaced (struct check *c, rc_id site)
{
  const struct rc_picture *before = c->before.picture;
  const struct rc_site *gone = &before->sites[site];
  for (rc_id twin = site > MAX_TWINS_TRIED ? site - MAX_TWINS_TRIED : 0;
       twin < before->n_sites && twin < site + MAX_TWINS_TRIED; twin++)
    if (before->sites[twin].operation == gone->operation
	&& rc_degree (&c->copies, twin) > 0
	&& reachable (&c->before, before->sites[twin].block)
	&& blame_before (c, RC_FAULT_MERGED,
			 replacement_differs (c, gone->block, twin)))
      {
	c->fault.other = twin;
	return true;
      }
  return check_new_sites (c, gone);
}

/* SITE has no copy left.  */

static bool
check_gone (struct check *c, rc_id site)
{
  const struct rc_site *sites = c->before.picture->sites;
  const struct rc_site *gone = &sites[site];
  if (gone->fate == RC_FATE_MERGED
      && reachable (&c->before, sites[gone->heir].block))
    {
      rc_id blocks[] = { gone->block, sites[gone->heir].block };
      c->fault.other = gone->heir;
      return blame_before (c, RC_FAULT_MERGED,
			   rc_meeting_parted (&c->before, blocks, 2));
    }
  if (gone->fate != RC_FATE_NONE || gone->optional || c->stranded[site])
    return false;
  if (gone->pure)
    return check_replaced (c, site);
  c->fault.kind = RC_FAULT_DROPPED;
  return c->kinds & RC_FAULT_DROPPED;
}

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
copies_parted (struct check *c, rc_id site)
{
  return rc_meeting_parted (&c->after, c->copies.item + c->copies.first[site],
			    rc_degree (&c->copies, site));
}

/* SITE, which was in BLOCK, has several copies.  Copies that follow each
   other, as after peeling, are for different iterations, unless a new branch
   lets some threads skip one.  New branches have no verdict in RTL: they come
   from unrolling, and diverge if the number of iterations did.  */

static bool
check_copies (struct check *c, rc_id site, rc_id block)
{
  const struct rc_branch *branches = c->after.picture->branches;
  rc_id branch = copies_parted (c, site);
  rc_id cycle = c->before.flow->cycle_of[block];
  if (branch != RC_NONE || cycle == RC_NONE)
    return blame_after (c, RC_FAULT_CLONED, branch);

  RC_FOR_EACH (copy, c->copies, site)
    {
      rc_id guard = c->after.guard[*copy];
      if (guard != RC_NONE && branches[guard].origin == RC_NONE)
	return blame_after (c, RC_FAULT_CLONED, guard);
      if (c->unjudged
	  && c->after.flow->cycle_of[*copy] != c->heir_cycle[cycle])
	return blame_before (c, RC_FAULT_CLONED,
			     uneven_exit (&c->before, cycle));
    }
  return false;
}

/* Whether the later block TO comes before the earlier block BRANCH, wherever
   that is now.  */

static bool
hoisted_above (const struct check *c, rc_id to, rc_id branch)
{
  RC_FOR_EACH (copy, c->branch_copies, branch)
    if (!dominates (&c->after, to, *copy))
      return false;
  return rc_degree (&c->branch_copies, branch) > 0;
}

/* The site that was in block FROM is now in block TO alone.  */

static bool
check_sides (struct check *c, rc_id from, rc_id to)
{
  const struct rc_meeting *before = &c->before;
  rc_id was = before->guard[from];
  if (was != RC_NONE && hoisted_above (c, to, was))
    return blame_before (c, RC_FAULT_MOVED, was);

  rc_id is = c->after.guard[to];
  rc_id origin
      = is == RC_NONE ? RC_NONE : c->after.picture->branches[is].origin;
  if (origin == RC_NONE || only_item (&c->branch_copies, origin) != is
      || !reachable (before, origin))
    return false;
  /* It was before the branch, or after its arms had ended.  */
  return (dominates (before, from, origin)
	  || (before->picture->sites[c->fault.site].pure
	      && before->flow->position[from]
		     >= rc_meeting_end (before, origin)))
	 && blame_after (c, RC_FAULT_MOVED, is);
}

/* The site that was in block FROM is in block TO, outside the later CYCLE that
   it belonged to.  Whether it is on an exit that all threads take at once.  */

static bool
left_together (const struct check *c, rc_id from, rc_id to, rc_id cycle)
{
  const struct rc_flow *flow = c->after.flow;
  const struct rc_cycle *left = &flow->cycles[cycle];
  if (rc_dominates (&flow->post_dominators, to, left->leave)
      || flow->position[to] < flow->position[left->header])
    return false;
  rc_id branch = c->after.apart[to];
  return branch == RC_NONE || !rc_cycle_contains (flow, cycle, branch)
	 || (c->before.guard[from] == RC_NONE
	     && depth_of (&c->after, to) + 1 == left->depth);
}

/* The site that was in block FROM has its deepest copy in block TO.  */

static bool
check_cycles (struct check *c, rc_id from, rc_id to)
{
  const struct rc_meeting *after = &c->after;
  if (irreducible_at (after, to))
    return blame_after (c, RC_FAULT_RESHAPED, partial_at (after, to));
  if (depth_of (after, to) > depth_of (&c->before, from))
    return blame_after (c, RC_FAULT_RESHAPED, temporal_at (after, to));

  /* A loop can vanish once a pure site is all that is left of it.  */
  bool pure = c->before.picture->sites[c->fault.site].pure;
  rc_id uneven = temporal_at (&c->before, from);
  if (pure && uneven != RC_NONE && temporal_at (after, to) == RC_NONE
      && depth_of (after, to) < depth_of (&c->before, uneven))
    return blame_before (c, RC_FAULT_LEFT_LOOP, uneven);

  rc_id cycle = c->before.flow->cycle_of[from];
  rc_id heir = cycle == RC_NONE ? RC_NONE : c->heir_cycle[cycle];
  if (heir == RC_NONE)
    return false;
  const struct rc_cycle *now = &after->flow->cycles[heir];
  if (depth_of (after, to) < now->depth)
    return after->returns[to] && (pure || !left_together (c, from, to, heir))
	   && blame_after (c, RC_FAULT_LEFT_LOOP, uneven_exit (after, heir));

  /* Two cycles have become one, with a back edge from each.  */
  rc_id parent = c->before.flow->cycles[cycle].parent;
  return parent != RC_NONE && c->heir_cycle[parent] == heir
	 && blame_after (c, RC_FAULT_RESHAPED, after->joins[now->next]);
}

/* The site that was in block FROM has a copy in block TO.  If a branch's
   threads rejoin only at the sink, some of them never return; whether GCC has
   found that out changes nothing.  */

static bool
check_ways (struct check *c, rc_id from, rc_id to)
{
  const struct rc_meeting *before = &c->before;
  rc_id branch = c->after.apart[to];
  if (branch == RC_NONE || !before->exact
      || rc_rejoin_node (c->after.flow, branch) == c->after.flow->sink)
    return false;
  rc_id origin = c->after.picture->branches[branch].origin;
  return (before->apart[from] == RC_NONE
	  || (origin != RC_NONE && reachable (before, origin)
	      && before->flow->position[from]
		     >= rc_meeting_end (before, origin)))
	 && blame_after (c, RC_FAULT_CUT_OFF, branch);
}

static bool
check_site (struct check *c, rc_id site)
{
  rc_id block = c->before.picture->sites[site].block;
  c->fault = (struct rc_fault){ .site = site,
				.other = RC_NONE,
				.branch_before = RC_NONE,
				.branch_after = RC_NONE };
  uint32_t n_copies = rc_degree (&c->copies, site);
  if (n_copies == 0)
    return check_gone (c, site);
  /* The other checks depend on the choice of an irreducible cycle's header. */
  if (irreducible_at (&c->before, block))
    return blame_after (c, RC_FAULT_CLONED, copies_parted (c, site));
  if (n_copies > 1 ? check_copies (c, site, block)
		   : check_sides (c, block, only_item (&c->copies, site)))
    return true;

  rc_id deepest = RC_NONE;
  RC_FOR_EACH (copy, c->copies, site)
    if (deepest == RC_NONE
	|| depth_of (&c->after, *copy) > depth_of (&c->after, deepest))
      deepest = *copy;
  if (check_cycles (c, block, deepest))
    return true;
  RC_FOR_EACH (copy, c->copies, site)
    if (check_ways (c, block, *copy))
      return true;
  return false;
}

/* rc_check_contract for the sites of one SCOPE.  */

static uint32_t
check_scope (const struct rc_picture *before, const struct rc_picture *after,
	     unsigned kinds, rc_axes scope, struct rc_fault *faults)
{
  rc_id site = 0;
  while (site < before->n_sites && before->sites[site].scope != scope)
    site++;
  if (site == before->n_sites)
    return 0;

  struct check c = { .kinds = kinds };
  rc_meeting_make (&c.before, before, scope);
  rc_meeting_make (&c.after, after, scope);
  match_pictures (&c);

  uint32_t n_faults = 0;
  for (; site < before->n_sites; site++)
    if (before->sites[site].scope == scope
	&& reachable (&c.before, before->sites[site].block)
	&& check_site (&c, site))
      faults[n_faults++] = c.fault;

  rc_pool_release (&c.pool);
  rc_meeting_release (&c.after);
  rc_meeting_release (&c.before);
  return n_faults;
}

/* Whether each site of BEFORE has a copy in AFTER.  */

static bool
all_sites_remain (const struct rc_picture *before,
		  const struct rc_picture *after)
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
rc_check_contract (const struct rc_picture *before,
		   const struct rc_picture *after, unsigned kinds,
		   struct rc_fault *faults)
{
  if (kinds & ~RC_VANISHING_FAULTS ? rc_same_shape (before, after)
				   : all_sites_remain (before, after))
    return 0;
  uint32_t n = check_scope (before, after, kinds, RC_SCOPE_WARP, faults);
  return n + check_scope (before, after, kinds, RC_SCOPE_GANG, faults + n);
}
