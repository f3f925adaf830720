/* Divide each row of 200 by its sum, with vectors of 128.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "harness.h"

int
main (void)
{
  int n = scaled (32), m = 200;
  double *in = doubles (n * m), *out = doubles (n * m);

#pragma acc data copyin(in[:n * m]) copyout(out[:n * m])
  while (again ())
#pragma acc parallel loop gang vector_length(128)
    for (int i = 0; i < n; i++)
      {
	double sum = 0;
#pragma acc loop vector reduction(+:sum)
	for (int j = 0; j < m; j++)
	  sum += in[i * m + j];
#pragma acc loop vector
	for (int j = 0; j < m; j++)
	  out[i * m + j] = in[i * m + j] / sum;
      }

  for (int i = 0; i < n; i++)
    {
      double sum = 0;
      for (int j = 0; j < m; j++)
	sum += in[i * m + j];
      for (int j = 0; j < m; j++)
	expect (out[i * m + j] * sum, in[i * m + j]);
    }
}
