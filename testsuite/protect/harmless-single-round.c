/* Unswitching gives the vote a version of the loop that runs only once.  */
/* { dg-do link } */
/* { dg-options "-O3 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned mask = 0;
  for (int i = 1; i < (lane & 3); i++)
    {
      if (n & 1)
	mask = vote (1);
      if (n & 1)
	goto out;
    }
out:
  return mask;
}

/* { dg-final { model-right } } */
