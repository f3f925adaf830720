/* Many small matrices times vectors, on gangs, workers and lanes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "harness.h"

int
main (void)
{
  int count = scaled (16), n = 12, m = 36;
  double *a = doubles (count * n * m), *x = doubles (count * m);
  double *y = doubles (count * n);

#pragma acc data copyin(a[:count * n * m], x[:count * m]) copyout(y[:count * n])
  while (again ())
#pragma acc parallel loop gang num_workers(4) vector_length(32)
    for (int b = 0; b < count; b++)
#pragma acc loop worker
      for (int i = 0; i < n; i++)
	{
	  double sum = 0;
#pragma acc loop vector reduction(+:sum)
	  for (int j = 0; j < m; j++)
	    sum += a[(b * n + i) * m + j] * x[b * m + j];
	  y[b * n + i] = sum;
	}

  for (int row = 0; row < count * n; row++)
    {
      double sum = 0;
      for (int j = 0; j < m; j++)
	sum += a[row * m + j] * x[row / n * m + j];
      expect (y[row], sum);
    }
}
