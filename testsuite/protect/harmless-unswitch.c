/* Unswitching goes ahead on the uniform condition, and only on that.  */
/* { dg-do link } */
/* { dg-options "-O3 -fopenacc -fno-unroll-loops -fno-split-paths" } */

#include "kernel.h"

KERNEL
{
  unsigned sum = 0;
  for (int i = 0; i < n; i++)
    {
      if (n & 8)
	p[64 + lane] ^= i;
      if (lane & 1)
	p[32 + lane] += i;
      sum += vote (i + 1);
    }
  return sum;
}

/* { dg-final { model-right } } */
/* { dg-final { scan-ptx-times {vote\.ballot} 2 } } */
