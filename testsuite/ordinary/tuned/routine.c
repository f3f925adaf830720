/* Take from each row its part along a direction, with vector routines.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "harness.h"

#pragma acc routine vector
double
dot (int m, const double *x, const double *y)
{
  double sum = 0;
#pragma acc loop vector reduction(+:sum)
  for (int j = 0; j < m; j++)
    sum += x[j] * y[j];
  return sum;
}

#pragma acc routine vector
void
add_multiple (int m, double *out, const double *x, double a, const double *y)
{
#pragma acc loop vector
  for (int j = 0; j < m; j++)
    out[j] = x[j] + a * y[j];
}

int
main (void)
{
  int n = scaled (96), m = 44;
  double *in = doubles (n * m), *out = doubles (n * m), *u = doubles (m);
  double square = 0;
  for (int j = 0; j < m; j++)
    square += u[j] * u[j];

#pragma acc data copyin(in[:n * m], u[:m]) copyout(out[:n * m])
  while (again ())
#pragma acc parallel loop gang
    for (int i = 0; i < n; i++)
      {
	double part = dot (m, in + i * m, u) / square;
	add_multiple (m, out + i * m, in + i * m, -part, u);
      }

  for (int i = 0; i < n; i++)
    {
      double part = 0;
      for (int j = 0; j < m; j++)
	part += in[i * m + j] * u[j] / square;
      for (int j = 0; j < m; j++)
	expect (out[i * m + j], in[i * m + j] - part * u[j]);
    }
}
