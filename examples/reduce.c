/* Sum an array with one atomic addition for each warp.
   SPDX-License-Identifier: MIT  */

#include <reconv.h>
#include <stdio.h>

/* The sum of the N elements of IN.  */
static long
sum (const int *in, int n)
{
  long total = 0;
#ifdef _OPENACC
#pragma acc parallel loop gang vector copyin(in[0 : n]) copy(total)
#else
#pragma omp target teams distribute simd map(in[0 : n], total)
#endif
  for (int i = 0; i < n; i++)
    {
      long part = reconv_reduce_add ((long) in[i]);
      int lane = reconv_lane_id ();
      if (lane == reconv_broadcast (lane))
	__atomic_fetch_add (&total, part, __ATOMIC_RELAXED);
    }
  return total;
}

int
main (void)
{
  enum
  {
    N = 1000
  };
  static int in[N];
  for (int i = 0; i < N; i++)
    in[i] = i + 1;

  long total = sum (in, N);
  printf ("sum %ld\n", total);
  return total != N * (N + 1) / 2;
}
