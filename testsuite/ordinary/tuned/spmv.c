/* A sparse matrix of 27 elements a row, in CSR form, times a vector.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "harness.h"

int
main (void)
{
  int n = scaled (128), count = 27 * n;
  int *start = integers (n + 1, 1), *column = integers (count, n);
  double *value = doubles (count), *x = doubles (n), *y = doubles (n);
  for (int i = 0; i <= n; i++)
    start[i] = 27 * i;

#pragma acc data copyin(start[:n + 1], column[:count], value[:count], x[:n]) \
		 copyout(y[:n])
  while (again ())
#pragma acc parallel loop gang
    for (int i = 0; i < n; i++)
      {
	double sum = 0;
	int first = start[i], end = start[i + 1];
#pragma acc loop vector reduction(+:sum)
	for (int j = first; j < end; j++)
	  sum += value[j] * x[column[j]];
	y[i] = sum;
      }

  for (int i = 0; i < n; i++)
    {
      double sum = 0;
      for (int j = start[i]; j < start[i + 1]; j++)
	sum += value[j] * x[column[j]];
      expect (y[i], sum);
    }
}
