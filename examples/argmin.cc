/* Find the first smallest element of each row of a matrix, by reducing a
   structure with an operator of our own.
   SPDX-License-Identifier: MIT  */

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <reconv.h>

constexpr int rows = 5, columns = 90;

struct candidate
{
  float value;
  int index;
};

/* The index of the first smallest of the N elements of ROW, in each lane of
   the whole warp that calls this.  */
#ifdef _OPENACC
#pragma acc routine seq
#endif
static int
argmin (const float *row, int n)
{
  auto better = [] (candidate a, candidate b) {
    bool tie = a.value == b.value;
    return (tie ? a.index < b.index : a.value < b.value) ? a : b;
  };
  candidate best = { INFINITY, n };
  for (int i = reconv_lane_id (); i < n; i += reconv_warp_size ())
    best = better (best, { row[i], i });
  return reconv::reduce (best, better).index;
}

int
main ()
{
  static float a[rows][columns];
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < columns; c++)
      a[r][c] = (c * 17 + r * 5 + 3) % 41;

  int found[rows];
#ifdef _OPENACC
#pragma acc parallel loop gang vector_length(32) copyin(a) copyout(found)
#else
#pragma omp target teams distribute map(a, found)
#endif
  for (int r = 0; r < rows; r++)
#ifdef _OPENACC
#pragma acc loop vector
#else
#pragma omp simd
#endif
    for (int lane = 0; lane < 32; lane++)
      if (lane < reconv_warp_size ())
	{
	  int index = argmin (a[r], columns);
	  if (lane == 0)
	    found[r] = index;
	}

  int wrong = 0;
  for (int r = 0; r < rows; r++)
    wrong += found[r] != std::min_element (a[r], a[r] + columns) - a[r];
  std::printf ("first %d, wrong %d\n", found[0], wrong);
  return wrong != 0;
}
