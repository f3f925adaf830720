/* All that stands between the headers of two loops is hoisted in RTL.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "kernel.h"

DEVICE __attribute__ ((noinline)) unsigned
twice (int x)
{
  return 2 * x;
}

KERNEL
{
  unsigned last = 0, sum = 0, m;
  int quad = lane >> 2;
  int j = 0;
  for (int i = 0; i < (p[lane & 63] & 3); i++)
    {
      do
	m = twice (j & 7);
      while (j++, (j < 5) & ((quad & 3) != 2));
      for (j = 0; j < n; j++)
	last = m;
      sum += vote (1);
    }
  return sum + last;
}

/* { dg-final { model-right -memory {2} } } */
