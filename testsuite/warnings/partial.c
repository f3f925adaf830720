/* Collectives that need the whole warp, where only part of it can arrive.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-variants "-O0" "-O2" "-O3 -g" } */

#include "collectives.h"

KERNEL
branch (int *p, int x)
{
  int lane = reconv_lane_id (); /* { dg-note "from the position of each lane" } */
  if (lane < 16) /* { dg-note "the lanes part at this branch" } */
    SHUFFLE (x); /* { dg-warning {'shfl' needs the whole warp, but only some lanes may arrive \[reconv-divergent\]} } */
  p[lane] = x;
}

KERNEL
after_return (int *p, int n)
{
  int x = reconv_lane_id ();
  if (x >= n) /* { dg-note "part at this branch" } */
    return;
  BARRIER (); /* { dg-warning "'bar' needs the whole warp" } */
  p[x] = 1;
}

KERNEL
after_continue (int *p, int n)
{
  for (int i = 0; i < n; i++)
    {
      int x = p[32 * i + reconv_lane_id ()];
      if (x == 0) /* { dg-note "part at this branch" } */
	continue;
      SHUFFLE (x); /* { dg-warning "needs the whole warp" } */
      p[i] = x;
    }
}

KERNEL
strided_loop (int *p, int n)
{
  for (int i = reconv_lane_id (); i < n; i += 32) /* { dg-note "part at this branch" } */
    SHUFFLE (p[i]); /* { dg-warning "needs the whole warp" } */
}

KERNEL
mask_in_a_variable (int *p, int x)
{
  unsigned all = ~0U;
  if (__atomic_fetch_add (p, 1, __ATOMIC_RELAXED) == 0) /* { dg-note "from this atomic operation" } */
    MASKED_SHUFFLE (x, all); /* { dg-warning "needs the whole warp" } */
}

KERNEL
through_a_join (int *p, int x)
{
  int flag = 0;
  if (reconv_lane_id () & 1) /* { dg-note "part at this branch" } */
    flag = p[1];
  if (flag)
    SHUFFLE (x); /* { dg-warning "needs the whole warp" } */
}

KERNEL
worker_barrier (void)
{
  int worker;
  __asm__ ("{ //|\n mov.u32 %0, %%tid.y; }" : "=r" (worker));
  if (worker == 0) /* { dg-note "the workers part at this branch" } */
    BARRIER (); /* { dg-warning "needs the whole gang, but only some workers" } */
}

/* A function that is no kernel, but holds its own witness.  */
void
plain (int x)
{
  if (reconv_lane_id () == 0)
    SHUFFLE (x); /* { dg-warning "needs the whole warp" } */
}
