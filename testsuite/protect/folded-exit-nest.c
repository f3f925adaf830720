/* A uniform exit from two loops is taken by lanes from different iterations
   of the outer one, if they leave the inner one unevenly.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned mask = 0;
  for (int i = 0; i < n; i++)
    {
      int j = 0;
      do
	if (i + j == 3)
	  {
	    mask = vote (1);
	    if (i + j == 3)
	      goto out;
	  }
      while (j++ < (lane & 3));
    }
out:
  return mask;
}

/* { dg-final { model-protected -rules early } } */
/* { dg-final { needs-mechanism veils } } */
