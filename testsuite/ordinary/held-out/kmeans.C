/* The nearest of five centres to each point of 34 dimensions.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <algorithm>
#include <vector>
#include "harness.h"

struct table
{
  int rows, columns;
  std::vector<double> cells;

  table (int r, int c) : rows (r), columns (c), cells (r * c)
  {
    std::generate (cells.begin (), cells.end (), noise);
  }
};

int
main ()
{
  table points (scaled (48), 34), centres (5, points.columns);
  std::vector<int> labels (points.rows);
  const double *p = points.cells.data (), *c = centres.cells.data ();
  int n = points.rows, k = centres.rows, d = points.columns;
  int *label = labels.data ();

#pragma acc data copyin(p[:n * d], c[:k * d]) copyout(label[:n])
  while (again ())
#pragma acc parallel loop gang
    for (int i = 0; i < n; ++i)
      {
	double least = 1e300;
	int nearest = -1;
#pragma acc loop seq
	for (int centre = 0; centre < k; ++centre)
	  {
	    double distance = 0;
#pragma acc loop vector reduction(+:distance)
	    for (int j = 0; j < d; ++j)
	      {
		double step = p[i * d + j] - c[centre * d + j];
		distance += step * step;
	      }
	    if (distance < least)
	      {
		least = distance;
		nearest = centre;
	      }
	  }
	label[i] = nearest;
      }

  for (int i = 0; i < n; ++i)
    {
      std::vector<double> distances (k);
      for (int at = 0; at < k * d; ++at)
	distances[at / d]
	  += (p[i * d + at % d] - c[at]) * (p[i * d + at % d] - c[at]);
      expect (distances.at (label[i]),
	      *std::min_element (distances.begin (), distances.end ()));
    }
}
