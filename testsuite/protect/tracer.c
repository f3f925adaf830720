/* Tail duplication copies the vote into the likely arm.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -ftracer" } */

#include "kernel.h"

KERNEL
{
  if (__builtin_expect (p[lane] > 1, 1))
    p[32 + lane] = n;
  else
    p[64 + lane] = 2;
  unsigned mask = vote (n);
  if (mask & p[128 + lane])
    p[96 + lane] = mask;
  return mask + 1;
}

/* { dg-final { model-protected -memory {0 3} } } */
/* { dg-final { blames tracer cloned } } */
