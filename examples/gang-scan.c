/* Prefix sums of the rows of a matrix, with a gang of warps for each row.
   SPDX-License-Identifier: MIT  */

#include <reconv.h>
#include <stdio.h>

enum
{
  WARPS = 4,
  ROWS = 3,
  COLUMNS = 300
};

/* Replace the N elements of ROW by their prefix sums.  A whole gang calls
   this, and takes as many elements at a time as it has threads.  */
#ifdef _OPENACC
#pragma acc routine seq
#endif
static void
scan_row (int *row, int n)
{
  int thread = reconv_thread_id (), size = reconv_gang_size ();
  int carry = 0;
  for (int start = 0; start < n; start += size)
    {
      int i = start + thread;
      int sum = carry + reconv_gang_scan_add (i < n ? row[i] : 0);
      if (i < n)
	row[i] = sum;
      carry = reconv_gang_broadcast (sum, size - 1);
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
#pragma acc parallel loop gang num_workers(WARPS) vector_length(32) copy(a)
  for (int r = 0; r < ROWS; r++)
#pragma acc loop worker vector
    for (int thread = 0; thread < WARPS * 32; thread++)
      if (thread < reconv_gang_size ())
	scan_row (a[r], COLUMNS);
#else
#pragma omp target teams distribute map(a)
  for (int r = 0; r < ROWS; r++)
#pragma omp parallel num_threads(WARPS)
#pragma omp simd
    for (int lane = 0; lane < 32; lane++)
      if (lane < reconv_warp_size ())
	scan_row (a[r], COLUMNS);
#endif

  int wrong = 0;
  for (int r = 0; r < ROWS; r++)
    for (int c = 0; c < COLUMNS; c++)
      wrong += a[r][c] != (c + 1) * (2 * r + c) / 2;
  printf ("last %d, wrong %d\n", a[ROWS - 1][COLUMNS - 1], wrong);
  return wrong != 0;
}
