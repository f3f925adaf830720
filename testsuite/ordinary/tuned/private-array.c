/* Look up two powers of each element in a table that is private to its lane.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <math.h>
#include "harness.h"

int
main (void)
{
  int n = scaled (128), m = 32;
  double *x = doubles (n * m), *y = doubles (n * m);
  int *degree = integers (n * m, 16);

#pragma acc data copyin(x[:n * m], degree[:n * m]) copyout(y[:n * m])
  while (again ())
#pragma acc parallel loop gang
    for (int i = 0; i < n; i++)
      {
	double power[16];
#pragma acc loop vector private(power)
	for (int j = 0; j < m; j++)
	  {
	    int d = degree[i * m + j];
	    power[0] = 1;
	    for (int k = 1; k < 16; k++)
	      power[k] = power[k - 1] * x[i * m + j];
	    y[i * m + j] = power[d] - power[d / 2];
	  }
      }

  for (int k = 0; k < n * m; k++)
    expect (y[k], pow (x[k], degree[k]) - pow (x[k], degree[k] / 2));
}
