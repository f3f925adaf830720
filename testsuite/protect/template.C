/* Threading copies the collective of a template.  */
/* { dg-do link } */
/* { dg-options "-O2" } */
/* { dg-variants "-fopenacc" "-fopenmp" } */

#include "kernel.h"

#pragma acc routine seq
template <typename T, int Leader>
static inline T
elect (int lane, T *p)
{
  T value = 1;
  if (lane == Leader)
    value = p[64];
  T mask = vote (value);
  if (lane == Leader)
    p[96] = mask;
  return mask;
}

KERNEL
{
  return elect<int, 3> (lane, p);
}

/* { dg-final { model-protected } } */
/* { dg-final { scan-ptx-times {vote\.ballot} 1 } } */
