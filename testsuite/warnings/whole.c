/* Right code in which the whole warp arrives, though each lane decides for
   itself; and a call through a variant, in which it does not.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do link } */
/* { dg-options "-O2 -fopenmp" } */

#include "collectives.h"

int r[256], on[8];
float f[256];

#pragma omp declare target
__attribute__ ((noinline)) int
swap_on_gpu (int x)
{
  SHUFFLE (x); /* { dg-warning "needs the whole warp" } */
  return x;
}

#pragma omp declare variant(swap_on_gpu) match(device = { arch(nvptx) })
int
swap (int x)
{
  return x;
}
#pragma omp end declare target

int
main (int argc, char **argv)
{
#pragma omp target teams distribute parallel for map(r, on)
  for (int base = 0; base < 32 * argc; base += 32)
#pragma omp simd
    for (int i = base; i < base + 32; i++)
      SHUFFLE (r[i]);

#pragma omp target simd map(r, on)
  for (int i = 0; i < 32 * argc; i++)
    if (on[i / 32])
      SHUFFLE (r[i]);

#pragma omp target simd map(r, f)
  for (int i = 0; i < 32; i++)
    {
      float sum = f[i];
      int most = r[i], some = r[i];
      for (int d = 16; d; d /= 2)
	{
	  int other = reconv_shuffle_xor (most, d);
	  sum += reconv_shuffle_xor (sum, d);
	  most = other > most ? other : most;
	}
      for (int d = 8; d; d /= 2)
	some += reconv_shuffle_xor (some, d);
      if (sum > 1)
	SHUFFLE (r[i]);
      if (most > 1)
	SHUFFLE (r[i]);
      if (some > 1)
	SHUFFLE (r[i]); /* { dg-warning "needs the whole warp" } */
      if (most > i)
	SHUFFLE (r[i]); /* { dg-warning "needs the whole warp" } */
    }

#pragma omp target simd map(r)
  for (int i = 0; i < 32; i++)
    if (i & 1)
      r[i] = swap (i);
}
