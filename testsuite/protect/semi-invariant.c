/* Splitting a loop on a uniform condition is no fault, although lanes leave
   both halves one by one.  */
/* { dg-do link } */
/* { dg-options "-O3 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned mask = 0, limit = lane;
  for (int i = 0; i < (limit & 3) + 1; i++)
    {
      limit = p[n];
      if (limit == 1)
	__atomic_fetch_add (p + 165, 1, __ATOMIC_RELAXED);
      else
	limit = p[128 + lane];
      mask = vote (1);
    }
  return mask;
}

/* { dg-final { model-right } } */
