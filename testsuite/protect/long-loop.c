/* Pins are not lifted for complete unrolling if no loop is short.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -foffload-options=-fdump-tree-cunrolli -foffload-options=-fdump-tree-cunroll" } */

#include "kernel.h"

KERNEL
{
  unsigned sum = lane;
  for (int i = 0; i < n; i++)
    sum += vote (lane & i);
  return sum;
}

/* { dg-final { model-right } } */
/* { dg-final { scan-offload-tree-dump UNSPEC cunrolli } } */
/* { dg-final { scan-offload-tree-dump UNSPEC cunroll } } */
