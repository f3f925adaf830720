/* Complete unrolling keeps the lanes of each iteration together.  */
/* { dg-do link } */
/* { dg-options "-O3 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned sum = lane;
  for (int bit = 16; bit; bit >>= 1)
    sum += vote (lane & bit);
  return sum;
}

/* { dg-final { model-right } } */
/* { dg-final { scan-ptx-times {vote\.ballot} 5 } } */
/* { dg-final { without-protection { model-right } } } */
/* { dg-final { blames-nothing } } */
