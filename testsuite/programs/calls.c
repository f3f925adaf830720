/* A call that the analysis does not know gives each lane its own result,
   whatever its types.  Nor is a reduction variable uniform.  */
/* { dg-do link } */
/* { dg-variants "-O2 -fopenacc" "-O1 -fopenacc" "-O2 -fopenmp" } */

#include "check.h"

DEVICE static int one (float x) { return reconv_lane_id () + x; }
DEVICE static int two (float x) { return 2 * reconv_lane_id () + x; }
DEVICE static double real (double x, double y) { return reconv_lane_id () * x + y; }
DEVICE NOINLINE static double total (double x) { return reconv_reduce_add (x); }
DEVICE NOINLINE static float most (float x) { return reconv_reduce_max (x); }

double (*volatile host_pointer) (double, double);

int
main (int argc, char **argv)
{
  int first[32];
  double sums[32], seen[32], sum = 5;
  float tops[32], top = 0;
  WARP (first, sums)
  for (int i = 0; i < 32; i++)
    {
      int (*f) (float) = argc == 1 ? one : two;
      double (*volatile g) (double, double) = real;
      first[i] = reconv_broadcast (f (10));
      sums[i] = reconv_reduce_add (g (1, 0));
    }
  EXPECT (first, 10);
  EXPECT (sums, 496);

#pragma acc parallel loop vector reduction(+ : sum) reduction(max : top) copy(seen, tops)
#pragma omp target simd reduction(+ : sum) reduction(max : top) map(seen, tops, sum, top)
  for (int i = 0; i < 32; i++)
    {
      sum += 1;
      top = top > i ? top : i;
      seen[i] = total (sum);
      tops[i] = most (top);
    }
  EXPECT (seen, seen[0]);
  EXPECT (tops, 31);
  return wrong || sum != 37;
}

/* { dg-final { model-run } } */
