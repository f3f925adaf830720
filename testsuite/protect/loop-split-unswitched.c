/* Unswitching the loop that the recursion becomes gives the outer loop a
   divergent branch, on which it is then split.  */
/* { dg-do link } */
/* { dg-options "-O3 -fopenacc" } */

#include "kernel.h"

DEVICE static unsigned
descend (int lane, int n, int *p)
{
  unsigned m = 0;
  if ((p[lane & 63] & 1) > 0)
    if ((n & 1) == 0)
      {
	p[96 + lane] = 1;
	return 1;
      }
  if (n > 0)
    m = descend (lane, n - 1, p);
  return m;
}

KERNEL
{
  unsigned mask = 0, a = lane;
  for (int i = 0; i < n; i++)
    {
      descend (lane, a & 7, p);
      mask = vote (1);
    }
  return mask;
}

/* { dg-final { model-protected -memory {0 1 1} } } */
