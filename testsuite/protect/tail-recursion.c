/* As a loop, the recursion lets lanes from different depths vote together.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "kernel.h"

HELPER unsigned
descend (int depth, int n)
{
  if (depth == 0)
    return vote (n) + 1;
  return descend (depth - 1, n);
}

KERNEL
{
  return descend (lane & 3, n) + lane;
}

/* { dg-final { model-protected } } */
/* { dg-final { blames tailr dropped } } */
/* { dg-final { needs-mechanism gates } } */
