/* Complete unrolling leaves a vote before __builtin_unreachable.  It would
   run on into the return, and the joins would no longer be post-dominators.  */
/* { dg-do link } */
/* { dg-options "-O3 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned sum = 0;
  int inner = lane & 7;
  switch (lane & 7)
    {
    case 1:
    case 3:
      for (int i = 0; i < (lane & 3) + 1; i++)
	for (int j = 0; j < inner; j++)
	  sum = vote (1);
      break;
    case 5:
      /* Not every GCC leaves one above.  */
      if (n < 0)
	{
	  p[0] = vote (1);
	  __builtin_unreachable ();
	}
    }
  return sum;
}

/* { dg-final { model-protected -results {$lane % 8 == 1 ? 0x0a0a0a0a : $lane % 8 == 3 ? 0x08080808 : 0} } } */
/* { dg-final { scan-ptx {\ttrap;} } } */
/* { dg-final { without-protection { scan-ptx-not {\ttrap;} } } } */
