/* Multiply a sparse matrix by a vector, with a tile of lanes for each row.
   SPDX-License-Identifier: MIT  */

#include <reconv.h>
#include <stdio.h>

enum
{
  TILE = 8, /* Rows are short, so a warp takes four.  */
  ROWS = 50,
  MOST = 20 /* Entries in a row.  */
};

/* The matrix in compressed rows: row R has entries START[R] to START[R + 1] -
   1 of COLUMN and VALUE.  */
static int start[ROWS + 1], column[ROWS * MOST];
static double value[ROWS * MOST];

/* Set Y to the matrix times X.  */
static void
multiply (const double *x, double *y)
{
#ifdef _OPENACC
#pragma acc parallel loop gang vector_length(32)                              \
    copyin(start, column, value, x[0 : ROWS]) copyout(y[0 : ROWS])
#else
#pragma omp target teams distribute map(start, column, value, x[0 : ROWS])    \
    map(y[0 : ROWS])
#endif
  for (int first = 0; first < ROWS; first += 32 / TILE)
#ifdef _OPENACC
#pragma acc loop vector
#else
#pragma omp simd
#endif
    for (int lane = 0; lane < 32; lane++)
      {
	/* Where a warp is one lane, so is a tile.  */
	int size = reconv_warp_size () < TILE ? 1 : TILE;
	int row = first + lane / TILE, place = lane % TILE;
	if (row >= ROWS || place >= size)
	  continue;

	double sum = 0;
	for (int k = start[row] + place; k < start[row + 1]; k += size)
	  sum += value[k] * x[column[k]];
	sum = reconv_reduce_add (sum, TILE);
	if (place == 0)
	  y[row] = sum;
      }
}

int
main (void)
{
  double x[ROWS], y[ROWS], expected[ROWS];
  for (int row = 0; row < ROWS; row++)
    x[row] = row - 7;
  for (int row = 0; row < ROWS; row++)
    {
      start[row + 1] = start[row] + row * 7 % MOST;
      expected[row] = 0;
      for (int k = start[row]; k < start[row + 1]; k++)
	{
	  column[k] = k * 13 % ROWS;
	  value[k] = k % 5 + 0.5;
	  expected[row] += value[k] * x[column[k]];
	}
    }

  multiply (x, y);
  int wrong = 0;
  for (int row = 0; row < ROWS; row++)
    wrong += y[row] != expected[row];
  printf ("entries %d, wrong %d\n", start[ROWS], wrong);
  return wrong != 0;
}
