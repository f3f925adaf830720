/* Shuffles in the last warp of a loop, however far away that is.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do link } */
/* { dg-variants "-O0 -fopenacc" "-O2 -fopenacc" "-O2 -fopenmp" } */

#include <reconv.h>

#ifdef _OPENACC
#define LANES _Pragma ("acc parallel loop vector copy (p[0 : 1])")
#else
#define LANES _Pragma ("omp target simd map (p[0 : 1])")
#endif

void
sums (int *p, int n)
{
  LANES for (int i = 0; i < 100000008; i++)
    {
      p[i] = reconv_shuffle_xor (p[i], 4);
      p[i] = reconv_shuffle_xor (p[i], 8); /* { dg-warning "may read a lane" } */
    }

  LANES for (int i = 0; i < n; i++)
    {
      int next = reconv_shuffle_down (p[i], 1);
      if (i + 1 < n)
	p[i] += next;
      p[i] += reconv_shuffle_down (p[i], 2); /* { dg-warning "may read a lane" } */
    }
}

int
main (void)
{
}
