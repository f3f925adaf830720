/* Unswitching leaves a copy of the vote on the way to an endless loop.  */
/* { dg-do link } */
/* { dg-options "-O3 -ftracer -funroll-loops -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned b = lane >> 2;
  for (int i = 0; i < n; i++)
    {
      if (__builtin_expect (n > 1, 1))
	b = lane;
      if (b == 0)
	for (int j = 0; j < n; j++)
	  {
	    vote (1);
	    if (n > 90)
	      for (;;)
		;
	  }
    }
  return 1;
}

/* { dg-final { model-right } } */
