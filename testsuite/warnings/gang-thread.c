/* All threads must name the same one in a broadcast over a gang.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do link } */
/* { dg-options "-fopenacc" } */
/* { dg-variants "-O0" "-O2" } */

#include <reconv.h>

int a[128], chosen[4];

int
main (void)
{
#pragma acc parallel loop vector vector_length(32) copy(a)
  for (int i = 0; i < 32; i++)
    {
      int thread = a[i];
      for (int d = 16; d; d /= 2)
	thread |= reconv_shuffle_xor (thread, d);
      a[i] = reconv_gang_broadcast (i, thread & 31);
    }

#pragma acc parallel loop gang num_workers(4) vector_length(32) copy(a, chosen)
  for (int block = 0; block < 4; block++)
#pragma acc loop worker vector
    for (int i = 0; i < 128; i++)
      {
	int x = reconv_gang_broadcast (a[i], block);
	x += reconv_gang_broadcast (x, chosen[block]);
	x += reconv_gang_broadcast (x, reconv_gang_size () - 1);
	x += reconv_gang_broadcast (x, reconv_gang_reduce_max (x ? i : 0));
	x += reconv_gang_broadcast (x, i ^ 1); /* { dg-warning "'reconv_gang_broadcast' reads one thread for the whole gang, but each may name another" } */
	a[i] = reconv_gang_broadcast (x, reconv_reduce_min (i)); /* { dg-warning "but each may name another" } */
      }
}

/* { dg-final { scan-compiler-output {note: [^\n]*each worker} } } */
/* { dg-final { scan-compiler-output-not {reconv_from_} } } */
