/* A collective on the way to an abort does not hold the other lanes up.  */
/* { dg-do link } */
/* { dg-variants "-O2 -fopenacc" "-O2 -fopenmp" } */

#include "../programs/check.h"

int
main (int argc, char **argv)
{
  int r[32] = { [5] = 1 };
  WARP (r)
  for (int i = 0; i < 32; i++)
    {
      if (i == argc + 40 || r[i])
	{
	  printf ("lanes %x\n", reconv_active_mask ());
	  __builtin_abort ();
	}
      r[i] = 2;
    }
  return 0;
}

/* { dg-final { model-run-stops {lanes 20\n} } } */
