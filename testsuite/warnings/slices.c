/* Sample warps run only what bears on a shuffle, and so get past loops that
   would take all their time.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-variants "-O0" "-O2" } */

#include "collectives.h"

#define LANE reconv_lane_id ()
#define LONG_SUM(X, P)                                                        \
  for (int i = 1; i < 1 << 30; i *= 2)                                        \
    for (int j = 1; j < 1 << 30; j *= 2)                                      \
      for (int k = 1; k < 1 << 30; k *= 2)                                    \
  X += P[(i ^ j ^ k) + LANE]

KERNEL
after_loops (int *p)
{
  int x = 0;
  LONG_SUM (x, p);
  if (LANE < 16)
    {
      p[LANE] = reconv_shuffle_xor (x, 8);
      p[LANE] += reconv_shuffle_xor (x, 16); /* { dg-warning "may read a lane" } */
    }
}

KERNEL
use_after_loops (int *p)
{
  int x = 0, kept = 0, dropped = 0;
  if (LANE < 16)
    {
      kept = reconv_shuffle_down (p[LANE], 1); /* { dg-warning "may read a lane" } */
      dropped = reconv_shuffle_down (p[LANE], 2);
    }
  LONG_SUM (x, p);
  p[LANE] = x + kept;
  if (LANE < 14)
    p[LANE + 32] = dropped;
}

KERNEL
butterfly_after_loops (int *p)
{
  int x = 0;
  LONG_SUM (x, p);
  int half = x;
  for (int d = 16; d; d /= 2)
    x += reconv_shuffle_xor (x, d);
  if (x > 100)
    SHUFFLE (p[LANE]);
  for (int d = 8; d; d /= 2)
    half += reconv_shuffle_xor (half, d);
  if (half > 100)
    SHUFFLE (p[LANE]); /* { dg-warning "needs the whole warp" } */
}

/* Which exit a lane takes decides whether it arrives.  */
KERNEL
exits (int *p)
{
  for (int i = 0;; i++)
    for (int j = 0; j < 2; j++)
      {
	if (2 * i + j == LANE / 4 && j)
	  return;
	if (2 * i + j == LANE / 4)
	  goto out;
      }
out:
  p[LANE] = reconv_shuffle_xor (p[LANE], 8);
  p[LANE] += reconv_shuffle_xor (p[LANE], 4); /* { dg-warning "may read a lane" } */
}

static __attribute__ ((noipa)) void
tests_memory (const int *mean, int *p)
{
  if (*mean > 100)
    SHUFFLE (p[LANE]);
}

KERNEL
butterfly_in_memory (int *p)
{
  int x = p[LANE];
  for (int d = 16; d; d /= 2)
    x += reconv_shuffle_xor (x, d);
  int mean = x / 32;
  tests_memory (&mean, p);
}
