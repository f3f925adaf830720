/* What a simd loop leaves in each lane's registers is not uniform, but what it
   reduces or copies out is.  */
/* { dg-do link } */
/* { dg-options "-fopenmp" } */
/* { dg-variants "-O1" "-O2" } */

#include "check.h"

NOINLINE static int
largest (const int *a)
{
  int most = -1;
  LANES
  for (int i = 0; i < 32; i++)
    if (a[i] > most)
      most = a[i];
  return most;
}

int
main (void)
{
  int a[32], r[3][32];
  for (int i = 0; i < 32; i++)
    a[i] = 3 * i;

  REGION (a, r)
  {
    int part = 0;
    LANES
    for (int i = 0; i < 32; i++)
      part += a[i];
    LANES
    for (int i = 0; i < 32; i++)
      r[0][i] = reconv_reduce_add (part);
  }
  EXPECT (r[0], 3 * 496);

  /* From one round of an outer loop to the next.  */
  REGION (a, r)
  {
    int part = 0;
    for (int round = 0; round < a[1]; round++)
      LANES
      for (int i = 0; i < 32; i++)
	{
	  r[0][i] = reconv_reduce_add (part);
	  part += i;
	}
  }
  EXPECT (r[0], 2 * 496);

  REGION (a, r)
  {
    int most = largest (a);
    LANES
    for (int i = 0; i < 32; i++)
      r[1][i] = reconv_reduce_max (most);
  }
  EXPECT (r[1], 93);

  REGION (a, r)
  {
    int sum = 0, last;
#pragma omp simd reduction(+ : sum) lastprivate(last)
    for (int i = 0; i < 32; i++)
      sum += last = a[i];
    reconv_assert_uniform (sum + last);
    LANES
    for (int i = 0; i < 32; i++)
      r[2][i] = sum + last;
  }
  EXPECT (r[2], 3 * 496 + 93);
  return wrong != 0;
}

/* { dg-final { model-run } } */
