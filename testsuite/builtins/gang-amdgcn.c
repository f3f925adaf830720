/* The builtins of a gang build for amdgcn, where OpenMP's go to libgomp.
   Debian 12 has no libgomp for the processor that the tests name.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do link { target { ! gcc_12 } } } */
/* { dg-options "-O2 -fopenmp -foffload=amdgcn-amdhsa" } */

#include "gang.h"

view views[4];
int board[4];

int
main (void)
{
#pragma acc parallel loop worker copy(views, board)
  for (int round = 0; round < 2; round++)
    {
#pragma omp target parallel num_threads(4) map(views, board)
      look (views, board, 0);
    }
  return check (views, 0);
}

/* { dg-final { scan-amdgcn GOMP_loop_start } } */
/* { dg-final { scan-amdgcn-not reconv } } */
/* { dg-final { with-options {-fno-openmp -fopenacc} { scan-amdgcn-not reconv|GOMP_ } } } */
