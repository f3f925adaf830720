/* Odd and even lanes get a loop each.  */
/* { dg-do link } */
/* { dg-options "-O3 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned sum = 0;
  for (int i = 0; i < n; i++)
    {
      if (lane & 1)
	p[32 + lane] += i;
      sum += vote (i + 1);
    }
  return sum;
}

/* { dg-final { model-protected } } */
/* { dg-final { blames unswitch cloned } } */
/* { dg-final { needs-mechanism veils } } */
