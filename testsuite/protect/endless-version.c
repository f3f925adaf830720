/* Unswitching leaves an endless version of the inner loop, which no lane runs.  */
/* { dg-do link } */
/* { dg-options "-O3 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned mask = 0;
  for (int i = 0; i < 2; i++)
    if (lane != 0)
      for (int j = 1; j < (i & 3) + 1; j++)
	mask = vote (1);
  return mask;
}

/* { dg-final { model-right } } */
