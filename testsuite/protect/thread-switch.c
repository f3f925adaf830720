/* A shuffle, and a switch on its result that the path to it settles.  */
/* { dg-do link } */
/* { dg-options "-O2" } */
/* { dg-variants "-fopenacc" "-fopenmp" } */

#include "kernel.h"

KERNEL
{
  int kind = 0, value = lane;
  if (lane & 1)
    kind = 2, value = p[lane] + 40;
  __asm__ volatile ("{ //|\n shfl.bfly.b32 %0, %0, 1, 31; }" : "+r" (value));
  switch (kind)
    {
    case 0:
      p[32 + lane] = value;
      break;
    case 2:
      value *= n;
      break;
    }
  switch (value & 3)
    {
    case 0:
      return value + 5;
    case 1:
      return value * 3;
    default:
      return value;
    }
}

/* { dg-final { model-protected } } */
/* { dg-final { scan-ptx-times {shfl\.bfly} 1 } } */
