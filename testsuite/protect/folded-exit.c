/* Once the second test is folded, the vote is on the way out of the loop,
   where the lanes of all iterations meet.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned mask = 0;
  for (int i = 0; i < n; i++)
    if (i == (lane & 3))
      {
	mask = vote (1);
	if (i == (lane & 3))
	  break;
      }
  return mask;
}

/* { dg-final { model-protected -rules early } } */
/* { dg-final { blames fre|evrp {moved out of a loop} } } */
/* { dg-final { needs-mechanism veils } } */
