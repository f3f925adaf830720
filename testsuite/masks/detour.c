/* A whole warp meets at a join that has a way round it, which only the analysis
   knows that no lane takes.  */
/* { dg-do link } */
/* { dg-variants "-O2 -fopenmp -fno-ipa-cp" "-O3 -fopenacc -fno-ipa-cp" } */

#include "../programs/check.h"

DEVICE NOINLINE long
swap (int n)
{
  long y = reconv_lane_id () * 4294967299;
  if (!(y > n * 4294967299 && (n >> 1 & 3) > 2))
    y = reconv_shuffle_xor (y, 16);
  return y;
}

int
main (void)
{
  long seen[32];
  WARP (seen)
  for (int lane = 0; lane < 32; lane++)
    seen[lane] = swap (1);
  EXPECT (seen, (i ^ 16) * 4294967299);
  return wrong;
}

/* { dg-final { model-run } } */
