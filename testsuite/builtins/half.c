/* A shuffle of _Float16, which GCC has for nvptx only on request.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O2 -fopenacc -foffload-options=-misa=sm_80 -foffload-options=-mexperimental" } */

#include <reconv.h>

int
main (void)
{
  _Float16 a[32];
  for (int l = 0; l < 32; l++)
    a[l] = l / 2.0;
#pragma acc parallel loop vector copy(a)
  for (int l = 0; l < 32; l++)
    a[l] = reconv_shuffle_xor (a[l], 1, 4);
  __builtin_printf ("%g %g\n", (double) a[2], (double) a[31]);
}

/* { dg-output "^1 15.5" } */
/* { dg-final { model-run -output "^1.5 15\n?$" } } */
