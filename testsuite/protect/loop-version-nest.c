/* The test for a stride that is computed in an inner loop is hoisted around
   the outer one.  */
/* { dg-do link } */
/* { dg-options "-O3 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned sum = 0, last = n - 4;
  for (int i = 0; i < (n & 3); i++)
    {
      for (int j = 0; j < ((p[i * (n & 3)] >> 1) & 3); j++)
	if (last == 3)
	  last = p[j * (lane & 3)];
      sum = sum * 3 + vote (1);
    }
  return sum + last;
}

/* { dg-final { model-protected -memory {6 3} } } */
/* { dg-final { blames lversion cloned } } */
