/* Unswitching leaves a version of the inner loop that votes and then traps.  */
/* { dg-do link } */
/* { dg-options "-O3 -ftracer -funroll-loops -fopenacc" } */
/* { dg-variants "-DEND=__builtin_unreachable" "-DEND=__builtin_trap" } */

#include "kernel.h"

KERNEL
{
  unsigned sum = 0;
  for (int i = 0; i < 4; i++)
    for (int j = 0; j < ((lane + i) & 3); j++)
      {
	sum = sum * 33 + vote (1);
	if (p[i] > 90)
	  END ();
      }
  return sum;
}

/* { dg-final { model-right } } */
