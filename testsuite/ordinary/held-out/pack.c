/* Reserve room for the large elements of each row; GCC picks the levels.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "harness.h"

int
main (void)
{
  int n = scaled (128), m = 38, used[1];
  float *a = floats (n * m), limit = 0.7f;
  int *place = integers (n, 1), *length = integers (n, 1);

#pragma acc data copyin(a[:n * m]) copyout(place[:n], length[:n]) create(used)
  while (again ())
    {
      used[0] = 0;
#pragma acc update device(used)
#pragma acc parallel loop
      for (int i = 0; i < n; i++)
	{
	  int count = 0, first;
#pragma acc loop reduction(+:count)
	  for (int j = 0; j < m; j++)
	    if (a[i * m + j] > limit)
	      count++;
#pragma acc atomic capture
	  {
	    first = used[0];
	    used[0] += count;
	  }
	  place[i] = first;
	  length[i] = count;
	}
#pragma acc update self(used)
    }

  int *owners = integers (n * m, 1);
  for (int k = 0; k < n * m; k++)
    if (a[k] > limit)
      owners[place[k / m] + --length[k / m]]++;
  for (int k = 0; k < n * m; k++)
    expect (owners[k], k < used[0]);
}
