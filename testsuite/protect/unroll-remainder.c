/* Lanes enter the unrolled loop at different copies of the vote.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -funroll-loops" } */

#include "kernel.h"

KERNEL
{
  unsigned sum = 0;
  for (int i = 0; i < n + lane; i++)
    sum += vote (i + 1);
  return sum;
}

/* { dg-final { model-protected } } */
/* { dg-final { blames loop2_unroll cloned } } */
/* { dg-final { needs-mechanism anchors } } */
