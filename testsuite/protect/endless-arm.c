/* An exit to an endless loop does not choose between the halves of a loop
   that was split on a uniform condition.  */
/* { dg-do link } */
/* { dg-options "-O3 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned mask = 0, u = n;
  for (int i = 0; i < (n & 3); i++)
    {
      for (int j = 0; j < ((u >> 2) & 7); j++)
	{
	  u = 2;
	  if (p[lane] > 90)
	    for (;;)
	      vote (1);
	}
      mask += vote (1);
    }
  return mask;
}

/* { dg-final { model-right } } */
