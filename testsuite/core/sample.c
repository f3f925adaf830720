/* What the property tests of the core share: seeds, graphs and failures.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "sample.h"

#include <stdio.h>
#include <stdlib.h>

static unsigned long seed;
static uint64_t state;

void
for_each_seed (int argc, char **argv, unsigned long default_count,
	       void (*try) (void))
{
  unsigned long count = argc > 1 ? strtoul (argv[1], NULL, 0) : default_count;
  unsigned long first = argc > 2 ? strtoul (argv[2], NULL, 0) : 0;
  for (seed = first; seed < first + count; seed++)
    {
      state = seed;
      try ();
    }
}

/* A linear congruential generator, of which only the high half is good.  */

static uint64_t
random_half (void)
{
  state = state * UINT64_C (6364136223846793005) + 2 * seed + 1;
  return state >> 32;
}

uint64_t
random_bits (void)
{
  uint64_t high = random_half ();
  return high << 32 | random_half ();
}

uint32_t
random_below (uint32_t limit)
{
  return (uint32_t) (random_bits () % limit);
}

/* Append the edge from FROM to TO to the COUNT EDGES, unless it is there.  */

static size_t
add_edge (struct rc_edge *edges, size_t count, rc_id from, rc_id to)
{
  for (size_t i = 0; i < count; i++)
    if (edges[i].from == from && edges[i].to == to)
      return count;
  edges[count] = (struct rc_edge){ from, to };
  return count + 1;
}

/* Most edges go a short way forward, so that most blocks are reachable.  */

struct rc_flow *
random_flow (void)
{
  static const uint32_t degrees[] = { 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3 };
  struct rc_edge edges[MAX_BLOCKS * MAX_SUCCS];
  uint32_t n_blocks = 2 + random_below (MAX_BLOCKS - 1);
  uint32_t forward_odds = 2 + random_below (8);
  size_t count = add_edge (edges, 0, 0, 1);
  for (rc_id from = 1; from < n_blocks; from++)
    for (uint32_t n = degrees[random_below (sizeof degrees / sizeof *degrees)];
	 n > 0; n--)
      {
	rc_id to = from + (n == 1 ? 1 : 1 + random_below (4));
	if (random_below (forward_odds) == 0)
	  to = 1 + random_below (from);
	if (to < n_blocks)
	  count = add_edge (edges, count, from, to);
      }
  return rc_flow_new (n_blocks, 0, edges, count);
}

void
fail (const char *what, const char *file, int line)
{
  printf ("FAIL: %s:%d: %s, with seed %lu\n", file, line, what, seed);
  (void) fflush (stdout);
  _Exit (EXIT_FAILURE);
}
