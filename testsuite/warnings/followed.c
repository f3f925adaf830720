/* Sample warps follow values through calls and through local memory.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-variants "-O0" "-O2" } */

#include "collectives.h"

#define LANE reconv_lane_id ()
#define CALLED static __attribute__ ((noipa))

CALLED int
quotient (int a, int b)
{
  return a / b;
}

CALLED int
tile (void)
{
  return quotient (LANE, 8);
}

KERNEL
called_guard (int *p, int n)
{
  if (tile () >= n)
    return;
  p[LANE] = reconv_shuffle_xor (p[LANE], 4);
  p[LANE] += reconv_shuffle (p[LANE], 8 * tile ());
  p[LANE] += reconv_shuffle_xor (p[LANE], 8); /* { dg-warning "may read a lane" } */
}

/* The callee's run cannot read this, so nothing is concluded.  */
CALLED int
first_of (const int *tile)
{
  return *tile * 8;
}

KERNEL
by_reference (int *p, int n)
{
  int own = LANE / 8;
  if (LANE / 8 < n)
    p[LANE] = reconv_shuffle (p[LANE], first_of (&own));
}

CALLED int
butterfly (int x)
{
  for (int d = 16; d; d /= 2)
    x += reconv_shuffle_xor (x, d);
  return x;
}

KERNEL
called_sum (int *p)
{
  if (butterfly (p[LANE]) > 100)
    SHUFFLE (p[LANE]);
}

CALLED int
low_half (int x)
{
  return reconv_shuffle (x, 0);
}

CALLED int
high_half (int x)
{
  return reconv_shuffle (x, 16)
	 + reconv_shuffle_up (x, 1); /* { dg-warning "may read a lane" } */
}

KERNEL
pointers (int *p)
{
  int (*volatile half) (int) = LANE < 16 ? low_half : high_half;
  p[LANE] = half (p[LANE]);
}

KERNEL
stored_guard (int *p, int n)
{
  struct { short lane, group[4]; } place;
  place.lane = LANE;
  for (int i = 0; i < 4; i++)
    place.group[i] = LANE >> i;
  if (place.group[2 + (n & 1)] & 1)
    return;
  p[LANE] = reconv_shuffle_xor (p[LANE], 2);
  p[LANE] += reconv_shuffle (p[LANE], place.lane & -4);
  p[LANE] += reconv_shuffle_xor (p[LANE], 4); /* { dg-warning "may read a lane" } */
}

/* To keep a value from an absent lane is not yet to use it.  */
struct point { double x, y; };

KERNEL
kept (struct point *p, int n)
{
  if (LANE >= n)
    return;
  struct point next = reconv_shuffle_down (p[LANE], 1);
  if (LANE + 1 < n)
    p[LANE] = next;
  next = reconv_shuffle_down (p[LANE], 2); /* { dg-warning "may read a lane" } */
  p[LANE].x = next.y;
}
