/* Two loops of `goto's start at adjacent labels.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned sum = 0;
  int left = lane & 3, rounds = 0;
outer:
inner:
  p[lane + 32 * (left & 3)]++;
  if (left-- > 0)
    goto inner;
  sum = sum * 3 + vote (1);
  left = (lane + rounds) & 3;
  if (++rounds < n)
    goto outer;
  return sum;
}

/* { dg-final { model-protected -results {1093 * 0xffffffff} } } */
