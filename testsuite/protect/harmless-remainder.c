/* Unrolling goes ahead where all lanes have the same trip count.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -funroll-loops" } */

#include "kernel.h"

KERNEL
{
  unsigned sum = 0;
  for (int i = 0; i < n; i++)
    sum += vote (i + lane);
  return sum;
}

/* { dg-final { model-right } } */
/* { dg-final { scan-ptx {(?:vote\.ballot.*){8}} } } */
/* { dg-final { blames-nothing } } */
