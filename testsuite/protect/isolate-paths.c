/* Isolating a null dereference copies the vote before it.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  int *q = p + lane;
  if (p[lane] > 100)
    q = 0;
  unsigned mask = vote (1);
  return mask + *q;
}

/* { dg-final { model-right } } */
/* { dg-final { scan-ptx-times {vote\.ballot} 1 } } */
/* { dg-final { without-protection { scan-ptx-times {vote\.ballot} 2 } } } */
/* { dg-final { blames isolate-paths cloned } } */
