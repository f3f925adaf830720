/* A const recursion becomes a loop, which is then deleted.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -DPLAIN_ASM" } */

#include "kernel.h"

HELPER __attribute__ ((const)) unsigned
descend (int depth, int n)
{
  return depth > 0 ? descend (depth - 1, n) : vote (n);
}

KERNEL
{
  return descend (lane & 3, n);
}

/* { dg-final { model-protected -results {0x11111111 << ($lane & 3)} } } */
/* { dg-final { reports dropped } } */
