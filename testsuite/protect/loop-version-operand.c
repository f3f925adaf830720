/* The stride is uniform where it is used, but the loop is versioned on the
   value that it is computed from.  */
/* { dg-do link } */
/* { dg-options "-O3 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned sum = 0;
  for (int i = 0; i < n; i++)
    {
      if (lane == i)
	sum += p[i * (lane & 3)];
      sum = sum * 3 + vote (1);
    }
  return sum;
}

/* { dg-final { model-protected } } */
/* { dg-final { blames lversion cloned } } */
