/* Give each row of 40 the mean 0 and the variance 1: two reductions and a map.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <math.h>
#include "harness.h"

int
main (void)
{
  int n = scaled (128), m = 40;
  float *in = floats (n * m), *out = floats (n * m);

#pragma acc data copyin(in[:n * m]) copyout(out[:n * m])
  while (again ())
#pragma acc parallel loop gang
    for (int i = 0; i < n; i++)
      {
	float sum = 0, squares = 0;
#pragma acc loop vector reduction(+:sum)
	for (int j = 0; j < m; j++)
	  sum += in[i * m + j];
	float mean = sum / m;
#pragma acc loop vector reduction(+:squares)
	for (int j = 0; j < m; j++)
	  squares += (in[i * m + j] - mean) * (in[i * m + j] - mean);
	float scale = 1 / sqrtf (squares / m);
#pragma acc loop vector
	for (int j = 0; j < m; j++)
	  out[i * m + j] = (in[i * m + j] - mean) * scale;
      }

  for (int i = 0; i < n; i++)
    {
      double mean = 0, squares = 0;
      for (int j = 0; j < m; j++)
	mean += in[i * m + j] / m;
      for (int j = 0; j < m; j++)
	squares += (in[i * m + j] - mean) * (in[i * m + j] - mean);
      for (int j = 0; j < m; j++)
	expect_float (out[i * m + j],
		      (in[i * m + j] - mean) / sqrt (squares / m));
    }
}
