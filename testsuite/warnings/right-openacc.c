/* Vector loops that keep the warp whole get no warning.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do link } */
/* { dg-options "-fopenacc" } */
/* { dg-variants "-O0" "-O2" } */

#include "collectives.h"

int a[4096];

/* This stays in the device's code, with no callers, once it is inlined.  */
#pragma acc routine seq
void
check (int x)
{
  reconv_assert_uniform (x);
  reconv_assert_converged ();
}

int
main (int n, char **argv)
{
#pragma acc parallel loop gang worker vector copy(a)
  for (int i = 0; i < 4096; i++)
    SHUFFLE (a[i]);

#pragma acc parallel loop gang vector vector_length(128) copy(a)
  for (int i = 0; i < (n + 31) / 32 * 32; i++)
    {
      int x = i < n ? a[i] : 0;
      SHUFFLE (x);
      check (n);
      a[i] = x;
    }

#pragma acc parallel loop vector copy(a)
  for (int i = 0; i < 64; i++)
    if (i / 32 < n && a[i >> 5])
      SHUFFLE (a[i]);

#pragma acc parallel loop worker copy(a)
  for (int w = 0; w < n; w++)
    if (a[w] > 3)
#pragma acc loop vector
      for (int i = 1; i <= 32; i++)
	SHUFFLE (a[i]);

#pragma acc parallel loop vector collapse(2) copy(a)
  for (int j = 0; j < n; j++)
    for (int i = 0; i < 32; i++)
      SHUFFLE (a[i]);
}

/* { dg-final { scan-ptx {shfl\.sync\.bfly} } } */
/* { dg-final { scan-compiler-output-not {reconv-} } } */
