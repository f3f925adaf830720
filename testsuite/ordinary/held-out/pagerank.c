/* A round of PageRank, with the total change as a reduction over the gangs.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <math.h>
#include "harness.h"

int
main (void)
{
  int n = scaled (128);
  int *start = integers (n + 1, 50);
  start[0] = 0;
  for (int v = 1; v <= n; v++)
    start[v] += start[v - 1] + 10;
  int edges = start[n], *from = integers (edges, n), *degree = integers (n, 1);
  for (int e = 0; e < edges; e++)
    degree[from[e]]++;
  double *rank = doubles (n), *next = doubles (n), damping = 0.85, change = 0;

#pragma acc data copyin(start[:n + 1], from[:edges], degree[:n], rank[:n]) \
		 copyout(next[:n])
  while (again ())
    {
      change = 0;
#pragma acc parallel loop gang reduction(+:change)
      for (int v = 0; v < n; v++)
	{
	  double inflow = 0;
#pragma acc loop vector reduction(+:inflow)
	  for (int e = start[v]; e < start[v + 1]; e++)
	    inflow += rank[from[e]] / degree[from[e]];
	  next[v] = (1 - damping) / n + damping * inflow;
	  change += fabs (next[v] - rank[v]);
	}
    }

  double serial = 0;
  for (int v = 0; v < n; v++)
    {
      double wanted = (1 - damping) / n;
      for (int e = start[v]; e < start[v + 1]; e++)
	wanted += damping * rank[from[e]] / degree[from[e]];
      expect (next[v], wanted);
      serial += fabs (wanted - rank[v]);
    }
  expect (change, serial);
}
