/* A recursion still becomes a loop if the lanes that vote on the way out all
   come from one depth.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "kernel.h"

HELPER unsigned
descend (int depth, int lane, unsigned sum)
{
  sum = sum * 3 + vote (1);
  if (lane == depth)
    return sum;
  if (depth == 0)
    return sum + vote (1);
  return descend (depth - 1, lane, sum);
}

KERNEL
{
  return descend (n, lane, 0);
}

/* { dg-final { model-right } } */
/* { dg-final { scan-ptx-times {call[^\n]*descend} 1 } } */
