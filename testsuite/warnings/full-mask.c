/* A test that finds the whole warp there guards a collective.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-variants "-O0" "-O2" } */

#include "collectives.h"

KERNEL
guarded (int *p, int n, int x)
{
  int lane = reconv_lane_id ();
  if (lane >= n)
    return;
  if (reconv_active_mask () == 0xffffffff)
    {
      SHUFFLE (x);
      if (lane == 0)
	*p = x;
      for (int i = 0; i < 5; i++)
	SHUFFLE (x);
      if (lane & 1)
	SHUFFLE (x); /* { dg-warning "needs the whole warp" } */
      for (int i = 0; i < lane; i++)
	SHUFFLE (x); /* { dg-warning "needs the whole warp" } */
    }
  else
    SHUFFLE (x); /* { dg-warning "needs the whole warp" } */
  if (reconv_ballot (x) == ~0U)
    SHUFFLE (x);
  if (reconv_active_mask () == 0xffff)
    SHUFFLE (x); /* { dg-warning "needs the whole warp" } */
  SHUFFLE (x); /* { dg-warning "needs the whole warp" } */
}

KERNEL
by_an_asm (int n, int x)
{
  if (reconv_lane_id () >= n)
    return;
  int mask;
  __asm__ volatile ("{ //|\n activemask.b32 %0; }" : "=r" (mask));
  if (mask != -1)
    return;
  SHUFFLE (x);
}

KERNEL
taken_too_early (int n, int x)
{
  unsigned mask = reconv_active_mask ();
  if (reconv_lane_id () < n)
    {
      SHUFFLE (n); /* { dg-warning "needs the whole warp" } */
      if (mask == 0xffffffff)
	SHUFFLE (x); /* { dg-warning "needs the whole warp" } */
    }
}
