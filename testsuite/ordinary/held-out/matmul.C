/* A product of matrices in a class, with collapse and vectors of 64.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "harness.h"

class matrix
{
public:
  const int rows, columns;
  double *const cells;

  matrix (int r, int c) : rows (r), columns (c), cells (doubles (r * c)) {}

  /* Become A times the transpose of B.  */
  void multiply (const matrix &a, const matrix &b)
  {
    const double *left = a.cells, *right = b.cells;
    double *out = cells;
    int n = rows, m = columns, inner = a.columns;
#pragma acc parallel loop gang collapse(2) vector_length(64) \
	    present(left[:n * inner], right[:m * inner], out[:n * m])
    for (int i = 0; i < n; ++i)
      for (int j = 0; j < m; ++j)
	{
	  double sum = 0;
#pragma acc loop vector reduction(+:sum)
	  for (int k = 0; k < inner; ++k)
	    sum += left[i * inner + k] * right[j * inner + k];
	  out[i * m + j] = sum;
	}
  }
};

int
main ()
{
  int n = scaled (8), m = 8, inner = 100;
  matrix a (n, inner), b (m, inner), c (n, m);
  double *left = a.cells, *right = b.cells, *out = c.cells;

#pragma acc data copyin(left[:n * inner], right[:m * inner]) copyout(out[:n * m])
  while (again ())
    c.multiply (a, b);

  for (int at = 0; at < n * m; ++at)
    {
      double sum = 0;
      for (int k = 0; k < inner; ++k)
	sum += left[at / m * inner + k] * right[at % m * inner + k];
      expect (out[at], sum);
    }
}
