/* Threading sends the even lanes straight to the vote, past their join.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  int wanted = 1;
  if (lane & 1)
    wanted = p[lane] > 2;
  unsigned mask = 0;
  if (wanted)
    p[32 + lane] = mask = vote (n);
  return mask + 1;
}

/* { dg-final { model-protected -memory {0 3 0 0} } } */
/* { dg-final { blames ethread {cut off} } } */
