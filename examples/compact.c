/* Stream compaction with one atomic addition for each warp.
   SPDX-License-Identifier: MIT  */

#include <reconv.h>
#include <stdio.h>

/* Copy the multiples of 3 among the N elements of IN to OUT, in any order.
   Return how many there are.  */
static int
compact (const int *in, int *out, int n)
{
  int count = 0;
#ifdef _OPENACC
#pragma acc parallel loop gang vector copy(in[0 : n], out[0 : n], count)
#else
#pragma omp target teams distribute simd map(in[0 : n], out[0 : n], count)
#endif
  for (int i = 0; i < n; i++)
    if (in[i] % 3 == 0)
      {
	unsigned keepers = reconv_active_mask ();
	unsigned before = keepers & ((1U << reconv_lane_id ()) - 1);
	int start = 0;
	if (before == 0)
	  start = __atomic_fetch_add (&count, __builtin_popcount (keepers),
				      __ATOMIC_RELAXED);
	out[reconv_broadcast (start) + __builtin_popcount (before)] = in[i];
      }
  return count;
}

int
main (void)
{
  enum
  {
    N = 1000
  };
  static int in[N], out[N], seen[N];
  for (int i = 0; i < N; i++)
    in[i] = i * 7 % N;

  int count = compact (in, out, N), wrong = 0;
  for (int i = 0; i < count; i++)
    seen[out[i]]++;
  for (int i = 0; i < N; i++)
    wrong += seen[i] != (i % 3 == 0);
  printf ("kept %d, wrong %d\n", count, wrong);
  return wrong != 0;
}
