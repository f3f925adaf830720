/* A quick test that nothing has happened to a function's control flow.
   SPDX-License-Identifier: GPL-3.0-or-later

   A fingerprint is the sum of a hash of each step from one station, a site or
   a branch, to the next, and of each join on the way.  */

#include "core/contract/fingerprint.h"

/* Stations are named after their places in the earlier snapshot.  */
typedef uint64_t station;

enum
{
  NO_STATION,
  DEAD_END,
  EXIT_STATION,
  ENTRY_STATION,
  FIRST_STATION
};

struct block
{
  station first, last;
  rc_id succ;
  uint32_t n_succs, n_preds;
};

/* The finalizer of SplitMix64, on a pair.  */

static uint64_t
mix (uint64_t a, uint64_t b)
{
  uint64_t x = a * UINT64_C (0x9e3779b97f4a7c15) + b;
  x = (x ^ x >> 30) * UINT64_C (0xbf58476d1ce4e5b9);
  x = (x ^ x >> 27) * UINT64_C (0x94d049bb133111eb);
  return x ^ x >> 31;
}

/* Put NAME at the end of B, and return the hash of the step to it.  */

static uint64_t
append (struct block *b, station name)
{
  uint64_t step = b->last == NO_STATION ? 0 : mix (b->last, name);
  if (b->first == NO_STATION)
    b->first = name;
  b->last = name;
  return step;
}

/* The first station from the start of block ID on.  */

static station
first_station (struct block *blocks, rc_id id)
{
  rc_id end = id;
  while (blocks[end].first == NO_STATION)
    {
      /* This also ends an empty endless loop.  */
      blocks[end].first = DEAD_END;
      if (blocks[end].n_succs > 0)
	end = blocks[end].succ;
    }
  station found = blocks[end].first;
  for (; id != end; id = blocks[id].succ)
    blocks[id].first = found;
  return found;
}

/* The fingerprint of P, whose stations are named after their origins if LATER.
 */

static uint64_t
fingerprint_of (const struct rc_snapshot *p, bool later, struct rc_pool *pool)
{
  struct block *blocks = RC_POOL_NEW (pool, struct block, p->n_blocks);
  for (uint32_t i = 0; i < p->n_edges; i++)
    {
      blocks[p->edges[i].from].succ = p->edges[i].to;
      blocks[p->edges[i].from].n_succs++;
      blocks[p->edges[i].to].n_preds++;
    }

  uint64_t sum = append (&blocks[p->entry], ENTRY_STATION)
		 + append (&blocks[p->exit], EXIT_STATION);
  for (rc_id i = 0; i < p->n_sites; i++)
    sum += append (&blocks[p->sites[i].block],
		   FIRST_STATION
		       + 2 * (station) (later ? p->sites[i].origin : i));
  for (rc_id i = 0; i < p->n_blocks; i++)
    if (blocks[i].n_succs > 1)
      sum += append (&blocks[i],
		     FIRST_STATION + 1
			 + 2 * (station) (later ? p->branches[i].origin : i));

  for (uint32_t i = 0; i < p->n_edges; i++)
    if (blocks[p->edges[i].from].last != NO_STATION)
      sum += mix (blocks[p->edges[i].from].last,
		  first_station (blocks, p->edges[i].to));
  for (rc_id i = 0; i < p->n_blocks; i++)
    if (blocks[i].n_preds > 1)
      sum += mix (mix (first_station (blocks, i), blocks[i].n_preds), 0);
  return sum;
}

bool
rc_same_fingerprint (const struct rc_snapshot *before,
		     const struct rc_snapshot *after)
{
  struct rc_pool pool = { 0 };
  bool same = fingerprint_of (before, false, &pool)
	      == fingerprint_of (after, true, &pool);
  rc_pool_release (&pool);
  return same;
}
