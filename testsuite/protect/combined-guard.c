/* Two tests around a plain vote become one.  The vote has not moved.  */
/* { dg-do link } */
/* { dg-options "-O3 -ftracer -fopenacc -DPLAIN_ASM" } */

#include "kernel.h"

KERNEL
{
  unsigned mask = 0;
  if (p[lane] & 3)
    {
      int b = 0;
      if (n != 3)
	b = 3;
      if (b != 0)
	mask = vote (1);
    }
  return mask;
}

/* { dg-final { model-right -memory {0 1 2} } } */
