/* Threading across the back edge gives lane 0 a loop of its own.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned sum = 0, last = n;
  for (int i = 0; i < n; i++)
    {
      if (lane == 0)
	last = i + n;
      sum = sum * 33 + vote (1);
      if (lane == 0)
	p[32] = n + 1;
    }
  return sum + last;
}

/* { dg-final { model-protected } } */
/* { dg-final { blames threadfull {cloned|left in a loop} } } */
