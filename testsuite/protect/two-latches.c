/* GCC takes a loop with two back edges for a nest of two.  */
/* { dg-do link } */
/* { dg-options "-O3 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned sum = 0;
  int *next = p + lane;
again:
  sum = sum * 3 + vote (1);
  if (++*next >= n)
    return sum;
  if ((lane + *next) & 1)
    goto again;
  sum ^= 5;
  next[32] = sum;
  goto again;
}

/* { dg-final { model-protected -rules early } } */
