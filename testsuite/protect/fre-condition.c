/* FRE gives a branch that only lane 0 reaches a value from before the test
   of the lane.  The branch is still uniform.  */
/* { dg-do link } */
/* { dg-options "-O1 -fopenacc" } */

#include "kernel.h"

DEVICE static inline __attribute__ ((always_inline)) void
step (int lane, int n)
{
  if ((lane & 1) && !(n & 1))
    return;
  vote (1);
}

KERNEL
{
  unsigned u = n;
  step (lane, n);
  if ((lane == 0) & (u > 4))
    if ((u & 7) == 2)
      {
	if ((lane == 0) & (u > 4))
	  p[64 + lane] = 1;
	step (lane, n);
      }
  return 1;
}

/* { dg-final { model-right } } */
