/* Threading past a join is not hidden by an earlier branch, whose lanes
   would not rejoin under the stack rule.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned mask = 0, u = 1;
  if (lane != 0)
    mask = vote (1);
  else if (n == 2)
    return 1;
  if (lane == mask)
    u = p[lane];
  mask = lane == 3 ? vote (1) : 1;
  if (u == 1)
    mask += vote (1);
  return mask;
}

/* { dg-final { model-right -rules early } } */
/* { dg-final { reports {cut off} } } */
