/* Peeling can leave a last copy of the inner vote that is never reached.  An
   edge to it would bypass the outer vote.  */
/* { dg-do link } */
/* { dg-options "-fopenacc" } */
/* { dg-variants "-O2" "-O3 -funroll-loops" } */

#include "kernel.h"

KERNEL
{
  unsigned mask = 0;
  for (int i = 0; i < (n & 3); i++)
    {
      if ((lane & 3) == 2)
	for (int j = 0; j < (n & 3); j++)
	  mask += vote (j);
      mask = mask * 3 + vote (1);
    }
  return mask;
}

/* { dg-final { model-right } } */
