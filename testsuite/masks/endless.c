/* An endless loop with a collective, which no lane enters, gets no guard that
   would come after GCC's own collectives in a loop around it.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenmp -fplugin-arg-reconv-warn=off" } */

#include "../programs/check.h"

int
main (int argc, char **argv)
{
  int counts[32] = { 0 };
#pragma omp target parallel for num_threads (1) map (counts)
  for (int round = 0; round < 3; round++)
    {
      LANES
      for (int i = 0; i < 21; i++)
	{
	  if (argc > 90)
	    for (int x = i;;)
	      counts[0] = x = reconv_reduce_min (x + counts[i]);
	  counts[i]++;
	}
    }
  EXPECT (counts, i < 21 ? 3 : 0);
  return wrong;
}

/* { dg-final { model-run } } */
