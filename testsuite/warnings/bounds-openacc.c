/* OpenACC's loops that count down, or that workers share evenly.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do link } */
/* { dg-options "-fopenacc" } */
/* { dg-variants "-O0" "-O2" } */

#include "collectives.h"

int a[4096];

#pragma acc routine seq
static __attribute__ ((noinline)) void
called (int *p)
{
  SHUFFLE (*p);
}

int
main (int n, char **argv)
{
#pragma acc parallel loop vector copy(a)
  for (int i = 63; i >= 0; i--)
    {
      SHUFFLE (a[i]);
      called (&a[i]);
    }
#pragma acc parallel loop gang vector copy(a)
  for (long i = 4096; i > 0; i--)
    SHUFFLE (a[i - 1]);
#pragma acc parallel loop vector copy(a)
  for (int i = 64; i >= 0; i--)
    SHUFFLE (a[i]); /* { dg-warning "needs the whole warp" } */

#pragma acc parallel num_workers(4) vector_length(32)
  {
#pragma acc loop worker
    for (int w = 0; w < 4; w++)
#pragma acc loop vector
      for (int i = 0; i < 32; i++)
	BARRIER ();
#pragma acc loop worker vector
    for (int i = 0; i < 256; i++)
      BARRIER ();
#pragma acc loop worker vector
    for (int i = 0; i < 160; i++)
      BARRIER (); /* { dg-warning "needs the whole gang" } */
#pragma acc loop worker
    for (int w = 0; w < 6; w++)
#pragma acc loop vector
      for (int i = 0; i < 32; i++)
	BARRIER (); /* { dg-warning "needs the whole gang" } */
  }

#pragma acc parallel loop worker num_workers(3) vector_length(32)
  for (int w = 0; w < 6; w++)
#pragma acc loop vector
    for (int i = 0; i < 32; i++)
      BARRIER ();
}
