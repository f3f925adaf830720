/* The outer loop starts with nothing but a jump to the inner one.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned sum = 0;
  int left = lane & 3, rounds = 0;
  for (;;)
    {
      while (left > 0)
	left--, p[lane]++;
      sum = sum * 3 + vote (1);
      if (++rounds == n)
	return sum;
      left = (lane + rounds) & 3;
    }
}

/* { dg-final { model-protected -results {1093 * 0xffffffff} } } */
