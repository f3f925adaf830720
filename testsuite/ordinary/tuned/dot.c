/* A dot product, reduced over gangs and lanes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "harness.h"

int
main (void)
{
  int n = scaled (4096);
  double *a = doubles (n), *b = doubles (n), sum = 0, serial = 0;

#pragma acc data copyin(a[:n], b[:n])
  while (again ())
    {
      sum = 0;
#pragma acc parallel loop gang vector reduction(+:sum)
      for (int i = 0; i < n; i++)
	sum += a[i] * b[i];
    }

  for (int i = 0; i < n; i++)
    serial += a[i] * b[i];
  expect (sum, serial);
}
