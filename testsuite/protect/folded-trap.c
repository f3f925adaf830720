/* Hardening adds a trap after the exit, which CSE then finds to be certain.
   The vote would drop out of its loop.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -fharden-conditional-branches" } */

#include "kernel.h"

KERNEL
{
  unsigned sum = 0;
  for (int i = 0;; i++)
    if (lane < i)
      {
	sum += vote (1);
	if (lane < i)
	  break;
      }
  return sum;
}

/* { dg-final { model-protected -rules early -results {1 << $lane} } } */
