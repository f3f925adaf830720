/* The least integer of each row of 48, and how many lie above a limit.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <limits.h>
#include "harness.h"

int
main (void)
{
  int n = scaled (128), m = 48, limit = 600;
  int *a = integers (n * m, 1000);
  int *minimum = integers (n, 1), *above = integers (n, 1);

#pragma acc data copyin(a[:n * m]) copyout(minimum[:n], above[:n])
  while (again ())
#pragma acc parallel loop gang
    for (int i = 0; i < n; i++)
      {
	int least = INT_MAX, count = 0;
#pragma acc loop vector reduction(min:least) reduction(+:count)
	for (int j = 0; j < m; j++)
	  {
	    int value = a[i * m + j];
	    least = value < least ? value : least;
	    count += value > limit;
	  }
	minimum[i] = least;
	above[i] = count;
      }

  for (int i = 0; i < n; i++)
    {
      int least = INT_MAX, count = 0;
      for (int k = i * m; k < (i + 1) * m; k++)
	{
	  least = a[k] < least ? a[k] : least;
	  count += a[k] > limit;
	}
      expect (minimum[i], least);
      expect (above[i], count);
    }
}
