/* Shuffles of the rarer types of C.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-Wall -Wextra -Wshadow -Wno-unknown-pragmas" } */
/* { dg-variants "-O0 -fopenacc" "-O2 -fopenacc -std=gnu99" "-O2 -fopenmp" } */

#include "types.h"

int
main (void)
{
  int table[32];
  unsigned failed[32], any = 0;
#pragma acc parallel loop vector vector_length(32) copyout(failed) create(table)
#pragma omp target simd map(from: failed) map(alloc: table)
  for (int l = 0; l < 32; l++)
    failed[l] = plain_types (l, table);
  for (int l = 0; l < 32; l++)
    any |= failed[l];
  __builtin_printf ("failed %x\n", any);
  return any != 0;
}

/* { dg-final { model-run } } */
