/* Path splitting copies the end of the loop body into both arms.  */
/* { dg-do link } */
/* { dg-options "-O3 -fopenacc -fno-split-loops" } */

#include "kernel.h"

KERNEL
{
  unsigned sum = 0;
  for (int i = 0; i < n; i++)
    {
      if (p[lane] > i)
	p[32 + lane] += i, sum += 5;
      else
	p[64 + lane] ^= sum, sum *= 3;
      sum += vote (1);
    }
  return sum;
}

/* { dg-final { model-protected -memory {0 3 9} } } */
/* { dg-final { blames split-paths cloned } } */
