/* Cubic interpolation between rows, with weights that are private to the gang.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "harness.h"

#pragma acc routine seq
static float
cubic (float t)
{
  t = t < 0 ? -t : t;
  return t < 1 ? (1.5f * t - 2.5f) * t * t + 1
	       : ((2.5f - 0.5f * t) * t - 4) * t + 2;
}

int
main (void)
{
  int height = scaled (96), width = 60, size = (height + 3) * width;
  float *in = floats (size), *out = floats (height * width);
  float *shift = floats (height), weight[4];

#pragma acc data copyin(in[:size], shift[:height]) copyout(out[:height * width])
  while (again ())
#pragma acc parallel loop gang private(weight)
    for (int y = 0; y < height; y++)
      {
	for (int k = 0; k < 4; k++)
	  weight[k] = cubic (shift[y] + 1 - k);
#pragma acc loop vector
	for (int x = 0; x < width; x++)
	  {
	    float sum = 0;
	    for (int k = 0; k < 4; k++)
	      sum += weight[k] * in[(y + k) * width + x];
	    out[y * width + x] = sum;
	  }
      }

  for (int at = 0; at < height * width; at++)
    {
      float sum = 0;
      for (int k = 0; k < 4; k++)
	sum += cubic (shift[at / width] + 1 - k) * in[at + k * width];
      expect_float (out[at], sum);
    }
}
