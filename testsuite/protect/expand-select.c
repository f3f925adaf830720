/* A selection is expanded to branches, which RTL threads past the decision
   that follows.  */
/* { dg-do link } */
/* { dg-options "-O3 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned sum = 0;
  for (int i = 0; i <= (p[n] & n & 7); i++)
    {
      unsigned kind = 1;
      if ((unsigned) lane > 3)
	kind = lane ^ 7;
      if (kind == 1)
	sum += vote (1);
    }
  return sum;
}

/* { dg-final { model-protected } } */
