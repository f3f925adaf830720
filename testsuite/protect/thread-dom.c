/* The threader of DOM does not ask whether a block can be copied.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -fdisable-tree-ethread -foffload-options=-fdisable-tree-threadfull1 -foffload-options=-fdisable-tree-thread1" } */

#include "kernel.h"

HELPER unsigned
count (int value)
{
  return vote (value) + 1;
}

KERNEL
{
  int value = 1;
  if (lane < 5)
    value = p[64];
  unsigned mask = count (value);
  if (lane < 5)
    p[96] = mask;
  return mask;
}

/* { dg-final { model-protected } } */
/* { dg-final { blames dom cloned } } */
