/* A gang cannot meet where OpenACC runs only some of its threads.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do link } */
/* { dg-options "-fopenacc" } */
/* { dg-variants "-O0" "-O2" } */
/* { dg-prune-output "fatal error|compilation terminated|ld returned|lto-wrapper" } */

#include <reconv.h>

int a[128];

int
main (void)
{
#pragma acc parallel num_workers(4) vector_length(32) copy(a)
  {
    a[0] = reconv_gang_size ();
#pragma acc loop worker
    for (int w = 0; w < 4; w++)
      a[w] = reconv_gang_reduce_add (a[w]); /* { dg-error "'reconv_gang_reduce_add' needs the whole gang, but outside a 'vector' loop only lane 0" } */
#pragma acc loop vector
    for (int l = 0; l < 32; l++)
      reconv_gang_sync (); /* { dg-error "'reconv_gang_sync' needs the whole gang, but outside a 'worker' loop only one worker" } */
  }
}
