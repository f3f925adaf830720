/* Shuffles that read a lane which is not there, and others that do not.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-variants "-O0" "-O2" } */

#include "collectives.h"

#define LANE reconv_lane_id ()

/* The guard is on the position alone,
   so the set of lanes is known exactly.  */
KERNEL
guarded (int *p)
{
  int x = p[LANE];
  if (LANE < 16)
    {
      p[LANE] = reconv_shuffle_xor (x, 8);
      p[LANE] += reconv_shuffle_xor (x, 16); /* { dg-warning "'reconv_shuffle_xor' may read a lane that does not take part" } */
      /* { dg-note "for example, lane 0 reads lane 16" "" { target *-*-* } .-1 } */
      /* { dg-note "the lanes part at this branch" "" { target *-*-* } .-5 } */
      p[LANE] += reconv_shuffle_down (x, 1, 16);
      p[LANE] += reconv_shuffle_down (x, 1); /* { dg-warning "may read a lane" } */
    }
  if (LANE < 8 || LANE >= 24)
    p[LANE] = reconv_shuffle_xor (x, 24);
}

KERNEL
early_exit (float *p, int n)
{
  if (LANE >= n)
    return;
  float x = p[LANE];
  p[LANE] = reconv_shuffle_up (x, 1) + reconv_shuffle (x, 0);
  p[LANE] += reconv_shuffle (x, n < 32 ? n - 1 : 31);
  p[LANE] += reconv_shuffle (x, 31); /* { dg-warning "may read a lane" } */
}

/* What is read from an absent lane is not used.  */
KERNEL
discarded (int *p, int n)
{
  if (LANE >= n)
    return;
  int x = p[LANE];
  for (int d = 1; d < 32; d *= 2)
    {
      int y = reconv_shuffle_down (x, d);
      if (LANE + d < n)
	x += y;
    }
  p[LANE] = x;
}

/* The upper lanes go wrong, but only lane 0 matters; in the second it is one of
   them.  */
KERNEL
half_tree (int *p)
{
  if (LANE >= 16)
    return;
  int x = p[LANE], y = x;
  for (int d = 8; d; d /= 2)
    x += reconv_shuffle_down (x, d);
  for (int d = 16; d; d /= 2)
    y += reconv_shuffle_down (y, d); /* { dg-warning "may read a lane" } */
  if (LANE == 0)
    p[0] = x + y;
}

/* Whole tiles come and go.  */
KERNEL
tiles (const int *length, int *p)
{
  int x = p[LANE];
  for (int k = 0; k < length[LANE / 8]; k++)
    {
      x += reconv_shuffle_xor (x, 4);
      x += reconv_shuffle (x, k, 8);
      p[LANE] = reconv_shuffle_xor (x, 8); /* { dg-warning "may read a lane" } */
    }
}

/* The lane is taken from a mask.  */
KERNEL
leader (int *p)
{
  int x = p[LANE];
  unsigned positive = reconv_ballot (x > 0);
  if (x <= 0)
    return;
  p[LANE] = reconv_shuffle (x, __builtin_ctz (positive));
  p[LANE] += reconv_shuffle (x, __builtin_ffs (reconv_match (x)) - 1);
  p[LANE] += reconv_shuffle (x, reconv_reduce_max (LANE));
  if (__builtin_popcount (reconv_active_mask ()) == 32)
    p[LANE] += reconv_shuffle_xor (x, 1);
  if (positive >> (LANE ^ 1) & 1)
    p[LANE] += reconv_shuffle_xor (x, 1);
  p[LANE] += reconv_shuffle (x, 0); /* { dg-warning "may read a lane" } */
  reconv_allow_partial ();
  p[LANE] += reconv_shuffle (x, 1);
}

/* Whoever made the table may know who is there.  */
KERNEL
table (int *p, const int *partner, unsigned members)
{
  if (members >> LANE & 1)
    p[LANE] = reconv_shuffle (p[LANE], partner[LANE]);
}

/* But what has to be cut down to size was not made to be a lane.  */
KERNEL
keys (int *p, const unsigned *key)
{
  if (LANE >= 24)
    return;
  p[LANE] = reconv_shuffle (p[LANE], (LANE & -8) + (key[LANE] & 7));
  p[LANE] += reconv_shuffle (p[LANE], key[LANE] % 32); /* { dg-warning "may read a lane" } */
}

KERNEL
cases (int *p)
{
  int x = p[LANE];
  switch (LANE / 4)
    {
    case 0:
      p[0] = reconv_shuffle (x, 3);
      break;
    case 2 ... 4:
      p[1] = reconv_shuffle (x, 19);
      break;
    case 5:
      p[2] = reconv_shuffle (x, 19); /* { dg-warning "may read a lane" } */
      break;
    case 7:
      break;
    default:
      p[3] = reconv_shuffle (x, 24);
    }
}

static __attribute__ ((noipa)) int
within (int x, int d)
{
  return reconv_shuffle_xor (x, d);
}

static __attribute__ ((noipa)) int
beyond (int x, int d)
{
  return reconv_shuffle_xor (x, d); /* { dg-warning "may read a lane" } */
}

KERNEL
calls (int *p)
{
  if (LANE & 4)
    p[LANE] = within (p[LANE], 3) + beyond (p[LANE], 4);
}
