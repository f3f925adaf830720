/* GCC takes a loop with two back edges for a nest of two.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned sum = 0;
  int i = 0, j = 0;
again:
  sum = sum * 3 + vote (1);
  if (++i >= n)
    return sum + j;
  if ((lane + i) & 1)
    goto again;
  j++, i += 2, sum ^= 5;
  goto again;
}

/* { dg-final { model-protected -rules early } } */
