/* The caller of a helper is threaded; the vote itself is never copied.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "kernel.h"

HELPER unsigned
count (int value)
{
  return __builtin_popcount (vote (value));
}

KERNEL
{
  int value = 1;
  if (lane == 0)
    value = p[64];
  unsigned total = count (value);
  if (lane == 0)
    p[96] = total;
  return total;
}

/* { dg-final { model-protected } } */
/* { dg-final { blames threadfull cloned } } */
