/* A branch on a shared variable, or on the result of a reduction, parts no
   lanes.  */
/* { dg-do link } */
/* { dg-variants "-O1 -fopenacc" "-O2 -fopenacc" "-O1 -fopenmp" "-O3 -fopenmp" } */

#include "collectives.h"
#include "../programs/check.h"

#define EACH LANES for (int i = 0; i < 32; i++)
#define WHOLE_IF(CONDITION)						\
  if (CONDITION)							\
    {									\
      reconv_assert_converged ();					\
      SHUFFLE (a[i]);							\
    }

int
main (int argc, char **argv)
{
  int a[32] = { 0 };
#ifdef _OPENMP
  REGION (a)
  {
    float sum = 1;
    int count = 0;
    short most = 0;
#pragma omp simd reduction(+ : sum, count) reduction(max : most)
    for (int i = 0; i < argc; i++)
      sum += a[i], count += a[i], most = a[i] > most ? a[i] : most;
    EACH
    {
      WHOLE_IF (sum > 3)
      WHOLE_IF (count > 3)
      WHOLE_IF (most > 3)
    }
  }
#endif

  REGION (a)
  {
    int at = -1, turn = 0, b[32];
    EACH
    {
      if (a[i] == 3)
	at = i;
      b[i] = a[i];
      reconv_sync ();
      WHOLE_IF (at > 3)
      WHOLE_IF (b[argc] > 3)
      for (int k = 0; k < argc; k++)
	{
	  if (i == k)
	    turn = a[i];
	  reconv_sync ();
	  WHOLE_IF (turn > 3)
	}
      reconv_assert_uniform (b[i]); /* { dg-warning "same in all lanes" } */
    }
  }
}
