/* The loop is split at an iteration that differs from lane to lane.  */
/* { dg-do link } */
/* { dg-options "-O3 -fopenacc -fno-split-paths -fno-thread-jumps" } */

#include "kernel.h"

KERNEL
{
  unsigned sum = 0;
  for (int i = 0; i < n * 3; i++)
    {
      if (i < lane)
	p[32 + lane] += i;
      sum = sum * 3 + vote (1);
    }
  return sum;
}

/* { dg-final { model-protected } } */
/* { dg-final { blames lsplit cloned } } */
