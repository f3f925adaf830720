/* OpenMP: outside simd the warp is whole, and a simd loop may end partial.
   A template is one site.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do link } */
/* { dg-options "-O2 -fopenmp" } */

#include "collectives.h"

template <typename T>
void
run (T *a, int n)
{
#pragma omp target map(a[0 : 256])
  {
    SHUFFLE (a[0]);
#pragma omp simd
    for (int i = 0; i < 64; i++)
      SHUFFLE (a[i]);
#pragma omp simd
    for (int i = 0; i < n; i++)
      SHUFFLE (a[i]); /* { dg-warning "needs the whole warp" } */
  }
}

int a[256];
unsigned b[256];

int
main (int argc, char **)
{
  run (a, argc);
  run (b, argc);
}

/* { dg-final { scan-compiler-output-times {\[reconv-} 1 } } */
