/* The cleanup is copied to both ways out of its scope.  */
/* { dg-do link } */
/* { dg-options "-fopenacc" } */
/* { dg-variants "-O1" "-O2 -g" "-Os" } */

#include "kernel.h"

DEVICE static inline void
count (unsigned **sum)
{
  **sum = **sum * 3 + vote (1);
}

KERNEL
{
  unsigned sum = 0;
  for (int i = 0; i < n; i++)
    {
      unsigned *guard __attribute__ ((cleanup (count))) = &sum;
      if (lane == i)
	continue;
      p[lane]++;
    }
  return sum;
}

/* { dg-final { model-protected } } */
