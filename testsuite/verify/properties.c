/* Seeded property tests of the plan and of the contract's check.
   SPDX-License-Identifier: GPL-3.0-or-later

   The two are written independently, so each can test the other: copying a
   block that the plan leaves free must never be a fault.  */

#include <stdio.h>
#include <stdlib.h>

#include "core/contract/contract.h"

#include "core/plan/plan.h"
#include "sim/support.h"

enum
{
  N_GRAPHS = 20000,
  MAX_FIRST_BLOCKS = 14,
  MAX_BLOCKS = 2 * MAX_FIRST_BLOCKS,
  MAX_EDGES = 3 * MAX_BLOCKS
};

/* Block 0 is the entry and block 1 the exit.  */
struct function
{
  uint32_t n_blocks, n_edges, n_sites;
  struct rc_edge edges[MAX_EDGES];
  struct rc_branch branches[MAX_BLOCKS];
  struct rc_site sites[MAX_BLOCKS];
};

static uint64_t seed;

static uint32_t
below (uint32_t limit)
{
  return next_random (&seed) % limit;
}

static void
add_edge (struct function *f, rc_id from, rc_id to)
{
  f->edges[f->n_edges++] = (struct rc_edge){ from, to };
}

/* A chain of blocks with more edges, some of them backwards.  Everything is
   its own origin, so a copy of the function is a later snapshot of it.  */

static struct function
random_function (void)
{
  struct function f = { .n_blocks = 4 + below (MAX_FIRST_BLOCKS - 3) };
  f.branches[0].origin = f.branches[1].origin = RC_NONE;
  add_edge (&f, 0, 2);
  for (rc_id block = 2; block < f.n_blocks; block++)
    {
      rc_id next = block + 1 < f.n_blocks ? block + 1 : 1;
      rc_id other = below (5) ? block + 1 + below (f.n_blocks - block)
			      : 2 + below (block - 1);
      other = other < f.n_blocks ? other : 1;
      add_edge (&f, block, next);
      f.branches[block].origin = RC_NONE;
      if (other != next && below (2))
	{
	  add_edge (&f, block, other);
	  f.branches[block]
	      = (struct rc_branch){ block, below (2) ? RC_LANE : 0, false };
	}
      if (below (4) == 0)
	{
	  f.sites[f.n_sites] = (struct rc_site){ .block = block,
						 .origin = f.n_sites,
						 .scope = RC_SCOPE_WARP };
	  f.n_sites++;
	}
    }
  return f;
}

static struct rc_snapshot
picture_of (const struct function *f)
{
  return (struct rc_snapshot){
    f->n_blocks, f->n_edges, f->n_sites, 0, 1, f->edges, f->branches, f->sites
  };
}

/* The kinds of the faults that turning BEFORE into AFTER has.  */

static unsigned
faults_of (const struct function *before, const struct function *after)
{
  struct rc_snapshot a = picture_of (before), b = picture_of (after);
  struct rc_fault faults[MAX_BLOCKS];
  unsigned kinds = 0;
  for (uint32_t n = rc_check_contract (&a, &b, RC_ALL_FAULTS, faults); n > 0;)
    kinds |= faults[--n].kind;
  return kinds;
}

/* F with an empty block on edge E.  */

static struct function
with_split_edge (struct function f, uint32_t e)
{
  rc_id block = f.n_blocks++;
  f.branches[block] = (struct rc_branch){ .origin = RC_NONE };
  add_edge (&f, block, f.edges[e].to);
  f.edges[e].to = block;
  return f;
}

/* F with a copy, for edge E alone, of the block that it leads to.  */

static struct function
with_copied_block (struct function f, uint32_t e)
{
  rc_id block = f.edges[e].to, copy = f.n_blocks++;
  f.branches[copy] = f.branches[block];
  for (uint32_t i = 0, n = f.n_edges; i < n; i++)
    if (f.edges[i].from == block)
      add_edge (&f, copy, f.edges[i].to);
  for (uint32_t i = 0, n = f.n_sites; i < n; i++)
    if (f.sites[i].block == block)
      {
	f.sites[f.n_sites] = f.sites[i];
	f.sites[f.n_sites++].block = copy;
      }
  f.edges[e].to = copy;
  return f;
}

/* Store in FACTS what the analysis would say of F.  */

static void
find_facts (const struct function *f, uint8_t *facts)
{
  facts[1] = RC_RETURNS;
  for (uint32_t i = 0; i < f->n_sites; i++)
    facts[f->sites[i].block] |= RC_HOLDS_COLLECTIVE;
  for (rc_id block = 0; block < f->n_blocks; block++)
    if (f->branches[block].axes)
      facts[block] |= RC_DIVERGES;
}

/* Whether BLOCK is where the two arms of a divergent branch end.  */

static bool
closes_branch (const struct rc_flow *flow, const uint8_t *facts, rc_id block)
{
  for (rc_id branch = 0; branch < flow->n_blocks; branch++)
    if ((facts[branch] & RC_DIVERGES) && flow->ipdom[branch] == block)
      return flow->n_cycles == 0 && rc_degree (&flow->preds, block) == 2;
  return false;
}

struct property
{
  const char *text;
  unsigned tried, failed;
};

static struct property properties[] = {
  { "an empty block on an edge is no fault", 0, 0 },
  { "a site that vanishes is dropped", 0, 0 },
  { "copying a block without a pin is no fault", 0, 0 },
  { "copying a site at the join of a divergent branch is a fault", 0, 0 },
};

static void
note (unsigned property, bool holds, unsigned graph)
{
  properties[property].tried++;
  if (!holds && properties[property].failed++ == 0)
    printf ("graph %u breaks: %s\n", graph, properties[property].text);
}

/* Try each way to copy a block of F for one edge.  */

static void
test_copies (const struct function *f, unsigned graph)
{
  struct rc_flow *flow = rc_flow_new (f->n_blocks, 0, f->edges, f->n_edges);
  uint8_t facts[MAX_BLOCKS] = { 0 };
  find_facts (f, facts);
  struct rc_plan plan;
  rc_plan_make (&plan, flow, facts);

  for (uint32_t e = 0; e < f->n_edges; e++)
    {
      rc_id block = f->edges[e].to;
      if (block == 1 || rc_degree (&flow->preds, block) < 2)
	continue;
      struct function after = with_copied_block (*f, e);
      if (!(plan.needs[block] & RC_PIN_ANY))
	note (2, faults_of (f, &after) == 0, graph);
      else if (closes_branch (flow, facts, block)
	       && (facts[block] & RC_HOLDS_COLLECTIVE))
	note (3, faults_of (f, &after) & RC_FAULT_CLONED, graph);
    }
  rc_plan_release (&plan);
  rc_flow_free (flow);
}

int
main (void)
{
  for (unsigned graph = 0; graph < N_GRAPHS; graph++)
    {
      seed = graph;
      struct function f = random_function ();
      struct function after = with_split_edge (f, below (f.n_edges));
      note (0, faults_of (&f, &after) == 0, graph);
      if (f.n_sites > 0)
	{
	  after = f;
	  after.n_sites--;
	  note (1, faults_of (&f, &after) == RC_FAULT_DROPPED, graph);
	}
      test_copies (&f, graph);
    }

  for (int i = 0; i < COUNT_OF (properties); i++)
    printf ("%s: %s (%u of %u times)\n",
	    properties[i].tried && !properties[i].failed ? "PASS" : "FAIL",
	    properties[i].text, properties[i].tried - properties[i].failed,
	    properties[i].tried);
  return 0;
}
