/* The histogram of an image, row by row, with atomics.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "harness.h"

int
main (void)
{
  int height = scaled (96), width = 64, bins[256];
  int *image = integers (height * width, 256);

#pragma acc data copyin(image[:height * width]) copyout(bins)
  while (again ())
    {
#pragma acc parallel loop gang vector
      for (int k = 0; k < 256; k++)
	bins[k] = 0;
#pragma acc parallel loop gang
      for (int y = 0; y < height; y++)
#pragma acc loop vector
	for (int x = 0; x < width; x++)
	  {
#pragma acc atomic update
	    bins[image[y * width + x]]++;
	  }
    }

  for (int k = 0; k < height * width; k++)
    bins[image[k]]--;
  for (int k = 0; k < 256; k++)
    expect (bins[k], 0);
}
