/* A level of a breadth-first search: a branch around the loop, and atomics.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "harness.h"

int
main (void)
{
  int n = scaled (192), degree = 30, depth = 1;
  int *level = integers (n, 3), *to = integers (n * degree, n);
  int *seen = integers (n, 1), *fan = integers (n, 1), expanded[1];

#pragma acc data copyin(level[:n], to[:n * degree]) copy(seen[:n], fan[:n]) \
		 create(expanded)
  while (again ())
    {
      expanded[0] = 0;
#pragma acc update device(expanded)
#pragma acc parallel loop gang
      for (int v = 0; v < n; v++)
	if (level[v] == depth)
	  {
	    int fresh = 0;
#pragma acc loop vector reduction(+:fresh)
	    for (int e = v * degree; e < (v + 1) * degree; e++)
	      if (level[to[e]] > depth)
		{
#pragma acc atomic write
		  seen[to[e]] = 1;
		  fresh++;
		}
	    fan[v] = fresh;
#pragma acc atomic update
	    expanded[0]++;
	  }
#pragma acc update self(expanded)
    }

  int *reached = integers (n, 1);
  for (int e = 0; e < n * degree; e++)
    if (level[e / degree] == depth && level[to[e]] > depth)
      {
	reached[to[e]] = 1;
	fan[e / degree]--;
      }
  for (int v = 0; v < n; v++)
    {
      expect (seen[v], reached[v]);
      expect (fan[v], 0);
      expanded[0] -= level[v] == depth;
    }
  expect (expanded[0], 0);
}
