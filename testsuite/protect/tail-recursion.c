/* As a loop, the recursion lets lanes from different depths vote together.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */
/* { dg-variants "-DLINKAGE=HELPER" "-DLINKAGE=DEVICE -fno-inline -fPIC" } */

#include "kernel.h"

LINKAGE unsigned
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

/* { dg-final { model-protected -results {(0x11111111 << ($lane & 3)) + 1 + $lane} } } */
/* { dg-final { blames tailr dropped } } */
/* { dg-final { needs-mechanism gates } } */
