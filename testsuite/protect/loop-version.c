/* The loop is versioned for the lanes whose stride is one.  */
/* { dg-do link } */
/* { dg-options "-O3 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned sum = 0;
  long stride = p[lane];
  for (long i = 0; i < n; i++)
    sum = sum * 3 + vote (1) + p[i * stride];
  return sum;
}

/* { dg-final { model-protected -memory {1 2} } } */
/* { dg-final { blames lversion cloned } } */
