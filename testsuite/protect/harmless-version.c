/* Versioning goes ahead on a uniform stride.  */
/* { dg-do link } */
/* { dg-options "-O3 -fopenacc -fno-unroll-loops" } */

#include "kernel.h"

KERNEL
{
  unsigned sum = 0;
  long stride = n;
  for (long i = 0; i < n; i++)
    sum = sum * 3 + vote (lane) + p[i * stride];
  return sum;
}

/* { dg-final { model-right } } */
/* { dg-final { scan-ptx-times {vote\.ballot} 2 } } */
/* { dg-final { blames-nothing } } */
