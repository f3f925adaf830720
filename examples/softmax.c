/* The softmax of each row of a matrix, with one warp for each row.  Link with
   -lm -foffload-options=-lm.
   SPDX-License-Identifier: MIT  */

#include <math.h>
#include <reconv.h>
#include <stdio.h>

enum
{
  ROWS = 4,
  COLUMNS = 75
};

/* Replace the N elements of ROW by their softmax.  A whole warp calls this. */
#ifdef _OPENACC
#pragma acc routine seq
#endif
static void
softmax (float *row, int n)
{
  int lane = reconv_lane_id (), size = reconv_warp_size ();

  /* With the largest element taken away, no power overflows.  */
  float most = -INFINITY;
  for (int i = lane; i < n; i += size)
    most = row[i] > most ? row[i] : most;
  most = reconv_reduce_max (most);

  float sum = 0;
  for (int i = lane; i < n; i += size)
    sum += row[i] = expf (row[i] - most);
  sum = reconv_reduce_add (sum);

  for (int i = lane; i < n; i += size)
    row[i] /= sum;
}

/* The input at row R and column C.  */
static double
input (int r, int c)
{
  return 100 * r + c * 7 % 11;
}

int
main (void)
{
  static float a[ROWS][COLUMNS];
  for (int r = 0; r < ROWS; r++)
    for (int c = 0; c < COLUMNS; c++)
      a[r][c] = input (r, c);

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
	softmax (a[r], COLUMNS);

  int wrong = 0;
  for (int r = 0; r < ROWS; r++)
    {
      double sum = 0;
      for (int c = 0; c < COLUMNS; c++)
	sum += exp (input (r, c));
      for (int c = 0; c < COLUMNS; c++)
	wrong += !(fabs (a[r][c] * sum / exp (input (r, c)) - 1) < 1e-5);
    }
  printf ("rows %d, wrong %d\n", ROWS, wrong);
  return wrong != 0;
}
