/* Complete peeling keeps the lanes of each iteration together.  */
/* { dg-do link } */
/* { dg-options "-O3 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned sum = 0;
  for (int i = 0; i < (lane & 3); i++)
    sum += vote (i + 1);
  return sum;
}

/* { dg-final { model-right } } */
/* { dg-final { scan-ptx-times {vote\.ballot} 3 } } */
/* { dg-final { without-protection { model-right } } } */
/* { dg-final { blames-nothing } } */
