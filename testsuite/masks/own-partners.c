/* From sm_70 on, two shuffles in the arms of a branch meet each other.  The
   plugin leaves them to it, and says nothing.  */
/* { dg-do link } */
/* { dg-variants "-O2 -fopenacc" "-O1 -fopenmp" } */
/* { dg-additional-options "-foffload-options=-misa=sm_80" } */

#include "../programs/check.h"

#define SWAP(X)								\
  if (__builtin_acc_on_device (5))					\
    asm volatile ("shfl.sync.bfly.b32 %0, %1, 16, 31, 0xffffffff;"	\
		  : "=r" (y) : "r" (X))

int
main (void)
{
  int r[32];
  WARP (r)
  for (int i = 0; i < 32; i++)
    {
      int y = 0;
      if (i < 16)
	{
	  SWAP (i * 2);
	  y += 1;
	}
      else
	{
	  SWAP (i * 3);
	  y -= 1;
	}
      r[i] = y;
    }
  EXPECT (r, i < 16 ? (i + 16) * 3 + 1 : (i - 16) * 2 - 1);
  return wrong;
}

/* { dg-final { model-run -rules independent } } */
/* { dg-final { scan-ptx-not {vote\.sync} } } */
