/* The pull of 96 heavy bodies on each of many light ones.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <cmath>
#include <vector>
#include "harness.h"

struct body
{
  double x = noise (), y = noise (), z = noise (), mass = noise ();
};

struct force
{
  double x, y, z;
};

int
main ()
{
  int n = scaled (64), m = 96;
  double softening = 0.01;
  std::vector<body> lights (n), heavies (m);
  std::vector<force> forces (n);
  body *light = lights.data (), *heavy = heavies.data ();
  force *pull = forces.data ();

#pragma acc data copyin(light[:n], heavy[:m]) copyout(pull[:n])
  while (again ())
#pragma acc parallel loop gang
    for (int i = 0; i < n; ++i)
      {
	body me = light[i];
	double fx = 0, fy = 0, fz = 0;
#pragma acc loop vector reduction(+:fx, fy, fz)
	for (int j = 0; j < m; ++j)
	  {
	    double dx = heavy[j].x - me.x, dy = heavy[j].y - me.y;
	    double dz = heavy[j].z - me.z;
	    double square = dx * dx + dy * dy + dz * dz + softening;
	    double weight = heavy[j].mass / (square * std::sqrt (square));
	    fx += weight * dx;
	    fy += weight * dy;
	    fz += weight * dz;
	  }
	pull[i] = { me.mass * fx, me.mass * fy, me.mass * fz };
      }

  for (int i = 0; i < n; ++i)
    {
      force sum = {};
      for (const body &other : heavies)
	{
	  double dx = other.x - light[i].x, dy = other.y - light[i].y;
	  double dz = other.z - light[i].z;
	  double square = dx * dx + dy * dy + dz * dz + softening;
	  double weight
	    = light[i].mass * other.mass / (square * std::sqrt (square));
	  sum = { sum.x + weight * dx, sum.y + weight * dy,
		  sum.z + weight * dz };
	}
      expect (pull[i].x, sum.x);
      expect (pull[i].y, sum.y);
      expect (pull[i].z, sum.z);
    }
}
