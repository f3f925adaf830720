/* A kernels region, whose loop is left to the compiler.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "harness.h"

static void
blend (int n, float share, const float *restrict x, const float *restrict y,
       float *restrict z)
{
#pragma acc kernels present(x[:n], y[:n], z[:n])
  for (int i = 0; i < n; i++)
    z[i] = share * x[i] + (1 - share) * y[i];
}

int
main (void)
{
  int n = scaled (512);
  float *x = floats (n), *y = floats (n), *z = floats (n);

#pragma acc data copyin(x[:n], y[:n]) copyout(z[:n])
  while (again ())
    blend (n, 0.25f, x, y, z);

  for (int i = 0; i < n; i++)
    expect_float (z[i], 0.25f * x[i] + 0.75f * y[i]);
}
