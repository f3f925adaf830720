/* Threading gives some lanes a back edge of their own, so under the stack
   rule they stay apart for the rest of the loop.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned mask = 0, a = lane;
  for (int i = 0; i < 5; i++)
    if (((p[i] & 4) != 0) | (lane > 2) || (n & 1))
      {
	switch (i)
	  {
	  case 1:
	    a = 1;
	    break;
	  case 2:
	    mask += vote (1);
	  }
	if (lane & 4)
	  mask += vote (1);
      }
  return mask + a;
}

/* { dg-final { model-right -rules early } } */
/* { dg-final { reports {cut off} } } */
