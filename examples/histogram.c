/* A histogram, with one atomic addition for each bin that a warp has met.
   SPDX-License-Identifier: MIT  */

#include <reconv.h>
#include <stdio.h>

enum
{
  N = 1000,
  BINS = 10
};

/* Add to COUNT the bins of the N elements of IN, but for the negative ones. */
static void
histogram (const int *in, int n, int *count) /* NOLINT(*-non-const-*) */
{
#ifdef _OPENACC
#pragma acc parallel loop gang vector copyin(in[0 : n]) copy(count[0 : BINS])
#else
#pragma omp target teams distribute simd map(in[0 : n], count[0 : BINS])
#endif
  for (int i = 0; i < n; i++)
    if (in[i] >= 0)
      {
	int bin = in[i] % BINS;
	unsigned peers = reconv_match (bin);
	if (reconv_lane_id () == __builtin_ctz (peers))
	  __atomic_fetch_add (&count[bin], __builtin_popcount (peers),
			      __ATOMIC_RELAXED);
      }
}

int
main (void)
{
  static int in[N], count[BINS], expected[BINS];
  for (int i = 0; i < N; i++)
    {
      in[i] = i * i % 97 - 10;
      if (in[i] >= 0)
	expected[in[i] % BINS]++;
    }

  histogram (in, N, count);
  int total = 0, wrong = 0;
  for (int bin = 0; bin < BINS; bin++)
    {
      total += count[bin];
      wrong += count[bin] != expected[bin];
    }
  printf ("counted %d, wrong %d\n", total, wrong);
  return wrong != 0;
}
