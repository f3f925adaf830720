/* No lane takes the second exit, but the unroller counts the iterations up
   to it, and that count differs.  */
/* { dg-do link } */
/* { dg-options "-O3 -ftracer -funroll-loops -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned sum = 0, b = lane >> 2;
  for (int j = lane; j < lane + 3; j++)
    {
      if (n > 2u)
	b = j + 5;
      if (b == 0)
	break;
      sum = sum * 3 + vote (1);
    }
  return sum;
}

/* { dg-final { model-protected } } */
