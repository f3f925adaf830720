/* A whole warp meets at a join that comes after a guard.  The guard has ways
   round the join, because of a branch that no lane takes.  */
/* { dg-do link } */
/* { dg-variants "-O2 -fopenmp" "-O3 -fopenacc" } */

#include "../programs/check.h"

int
main (int argc, char **argv)
{
  unsigned seen[32];
  int limit[1] = { argc + 1 };
  WARP (seen, limit)
  for (int lane = 0; lane < 32; lane++)
    {
      unsigned u = limit[0], sum = 0;
      unsigned char y = lane * 37;
      for (int i = 0; (i < (lane & 3)) & (y == 2); i++)
	u = lane & 7;
      for (int i = 1; i < 4; i++)
	{
	  if (i > u)
	    {
	      if ((lane & 3) == 0)
		break;
	    }
	  else
	    {
	      switch (lane >> 2)
		{
		case 1:
		  sum += 1000;
		case 0:
		  sum += reconv_reduce_add (1);
		}
	      sum += reconv_reduce_add (lane);
	    }
	  sum += reconv_reduce_add (lane & 1);
	}
      seen[lane] = sum;
    }
  EXPECT (seen, 2 * (512 + (i < 8) * 8 + (i / 4 == 1) * 1000) + (i % 4 ? 16 : 0));
  return wrong;
}

/* { dg-final { model-run } } */
