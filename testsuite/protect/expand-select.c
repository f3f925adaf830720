/* A selection is expanded to branches, which RTL threads past the decision
   that follows.  */
/* { dg-do link } */
/* { dg-options "-O3 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned kind = 1, mask = 0;
  if ((unsigned) lane > 3)
    kind = lane ^ 7;
  for (int i = 0; i <= (p[n] & n & 7); i++)
    if (kind == 1)
      mask = mask * 3 + vote (1);
  return mask;
}

/* { dg-final { model-protected } } */
