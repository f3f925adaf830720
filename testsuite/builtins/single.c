/* In OpenACC's vector-single mode lane 0 arrives alone, also in a routine.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-fopenacc" } */
/* { dg-variants "-O0" "-O2" } */

#include <reconv.h>
#include <stdio.h>

#define LOOK(R, X)							\
  (R[0] = reconv_active_mask (), R[1] = reconv_ballot (X),		\
   R[2] = reconv_reduce_add (X), R[3] = reconv_broadcast (X), reconv_sync ())

#pragma acc routine seq
static __attribute__ ((noinline)) void
look (int *r, int x)
{
  LOOK (r, x);
}

int
main (int argc, char **argv)
{
  int r[2][4], lanes[32];
#pragma acc parallel vector_length(32) copyout(r, lanes)
  {
    LOOK (r[0], argc + 6);
#pragma acc loop vector
    for (int l = 0; l < 32; l++)
      lanes[l] = reconv_reduce_max (l);
    look (r[1], argc + 6);
  }
  for (int i = 0; i < 2; i++)
    printf ("%d %d %d %d; ", r[i][0], r[i][1], r[i][2], r[i][3]);
  printf ("%d\n", lanes[0]);
}

/* { dg-output {^(1 1 7 7; ){2}} } */
/* { dg-final { model-run -output {^(1 1 7 7; ){2}31} } } */
