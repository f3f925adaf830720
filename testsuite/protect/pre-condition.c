/* PRE makes a uniform condition a phi of values that lanes bring by
   different ways.  The branch is still uniform.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include <reconv.h>
#include "kernel.h"

DEVICE static inline __attribute__ ((always_inline)) unsigned
step (int lane, int *p)
{
  unsigned most = 0;
  if (lane == 0)
    p[161] = 3;
  if (p[1] > 1 || (lane & 1) != 1)
    most = reconv_reduce_max ((unsigned) p[64 + lane]);
  return (most * 5 + 1) * 5 + lane;
}

KERNEL
{
  if (((lane >> 2) & 3) > 1)
    p[96 + lane] = 1;
  step (lane, p);
  return step (lane, p);
}

/* { dg-final { model-right -memory {0 1 2} } } */
