/* The squared length of each row of 48, with OpenMP threads and simd.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "harness.h"

int
main (void)
{
  int n = scaled (256), m = 48;
  double *a = doubles (n * m), *square = doubles (n);

#pragma omp target data map(to: a[:n * m]) map(from: square[:n])
  while (again ())
#pragma omp target teams distribute parallel for
    for (int i = 0; i < n; i++)
      {
	double sum = 0;
#pragma omp simd reduction(+:sum)
	for (int j = 0; j < m; j++)
	  sum += a[i * m + j] * a[i * m + j];
	square[i] = sum;
      }

  for (int i = 0; i < n; i++)
    {
      double sum = 0;
      for (int k = i * m; k < (i + 1) * m; k++)
	sum += a[k] * a[k];
      expect (square[i], sum);
    }
}
