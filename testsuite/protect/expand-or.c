/* Expansion makes two jumps of one test, both to the vote.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned mask = 0;
  if ((p[lane] > 1) | (lane < n))
    mask = vote (1);
  return mask;
}

/* { dg-final { model-protected -memory {0 3} } } */
/* { dg-final { blames expand {cut off} } } */
/* { dg-final { needs-mechanism switches } } */
