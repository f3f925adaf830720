/* A five-point stencil on rows of 48.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "harness.h"

static void
smooth (int n, int m, const double *restrict in, double *restrict out)
{
#pragma acc parallel loop gang present(in[:n * m], out[:n * m])
  for (int i = 1; i < n - 1; i++)
#pragma acc loop vector
    for (int j = 1; j < m - 1; j++)
      out[i * m + j] = 0.2 * (in[i * m + j] + in[i * m + j - 1]
			      + in[i * m + j + 1] + in[(i - 1) * m + j]
			      + in[(i + 1) * m + j]);
}

int
main (void)
{
  int n = scaled (128), m = 48;
  double *in = doubles (n * m), *out = doubles (n * m);

#pragma acc data copyin(in[:n * m]) copy(out[:n * m])
  while (again ())
    smooth (n, m, in, out);

  for (int i = 1; i < n - 1; i++)
    for (int k = i * m + 1; k < (i + 1) * m - 1; k++)
      expect (5 * out[k],
	      in[k] + in[k - 1] + in[k + 1] + in[k - m] + in[k + m]);
}
