/* One flat loop over gangs and lanes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "harness.h"

int
main (void)
{
  int n = scaled (4096);
  double *a = doubles (n), *b = doubles (n), *c = doubles (n), scalar = 0.4;

#pragma acc data copyin(b[:n], c[:n]) copyout(a[:n])
  while (again ())
#pragma acc parallel loop gang vector
    for (int i = 0; i < n; i++)
      a[i] = b[i] + scalar * c[i];

  for (int i = 0; i < n; i++)
    expect (a[i], b[i] + scalar * c[i]);
}
