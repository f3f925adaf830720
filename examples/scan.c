/* Prefix sums of the rows of a matrix, with one warp for each row.
   SPDX-License-Identifier: MIT  */

#include <reconv.h>
#include <stdio.h>

enum
{
  ROWS = 3,
  COLUMNS = 100
};

/* Replace the N elements of ROW by their prefix sums.  A whole warp calls
   this, and takes as many elements at a time as it has lanes.  */
#ifdef _OPENACC
#pragma acc routine seq
#endif
static void
scan_row (int *row, int n)
{
  int lane = reconv_lane_id (), size = reconv_warp_size ();
  int carry = 0;
  for (int start = 0; start < n; start += size)
    {
      int i = start + lane;
      int x = i < n ? row[i] : 0;
      for (int distance = 1; distance < size; distance *= 2)
	{
	  int before = reconv_shuffle_up (x, distance);
	  if (lane >= distance)
	    x += before;
	}
      if (i < n)
	row[i] = carry + x;
      carry += reconv_shuffle (x, size - 1);
    }
}

int
main (void)
{
  static int a[ROWS][COLUMNS];
  for (int r = 0; r < ROWS; r++)
    for (int c = 0; c < COLUMNS; c++)
      a[r][c] = r + c;

#ifdef _OPENACC
#pragma acc parallel loop gang vector_length(32) copy(a)
#else
#pragma omp target teams distribute map(a)
#endif
  for (int r = 0; r < ROWS; r++)
#ifdef _OPENACC
#pragma acc loop vector
#else
#pragma omp simd
#endif
    for (int lane = 0; lane < 32; lane++)
      if (lane < reconv_warp_size ())
	scan_row (a[r], COLUMNS);

  int wrong = 0;
  for (int r = 0; r < ROWS; r++)
    for (int c = 0; c < COLUMNS; c++)
      wrong += a[r][c] != (c + 1) * (2 * r + c) / 2;
  printf ("last %d, wrong %d\n", a[ROWS - 1][COLUMNS - 1], wrong);
  return wrong != 0;
}
