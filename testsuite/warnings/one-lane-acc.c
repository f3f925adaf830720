/* OpenACC code that combines values outside a vector loop, and gangs that do not
   arrive whole.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do link } */
/* { dg-options "-fopenacc" } */
/* { dg-variants "-O0" "-O2" } */

#include <reconv.h>

int a[256], total;

int
main (void)
{
#pragma acc parallel loop gang copy(a)
  for (int i = 0; i < 64; i++)
    a[i] = reconv_scan_add (a[i]); /* { dg-warning "'reconv_scan_add' needs other lanes, but in vector-single mode" } */

#pragma acc parallel copy(a, total)
  {
    int sum = 0;
    for (int i = reconv_lane_id (); i < 64; i += reconv_warp_size ())
      sum += a[i];
    total = reconv_reduce_add (sum); /* { dg-warning "needs other lanes" } */
  }

  /* This is right whoever arrives.  */
#pragma acc parallel loop gang copy(a, total)
  for (int i = 0; i < 64; i++)
    {
      int part = reconv_reduce_add (a[i]);
      if (reconv_rank () == 0)
	__atomic_fetch_add (&total, part, __ATOMIC_RELAXED);
    }

#pragma acc parallel loop worker vector num_workers(4) vector_length(32) copy(a)
  for (int i = 0; i < 256; i++)
    {
      a[i] = reconv_gang_scan_add (a[i]);
      if (reconv_thread_id () < 64)
	reconv_gang_sync (); /* { dg-warning "'reconv_gang_sync' needs the whole gang, but only some workers" } */
      if (a[i])
	a[i] = reconv_gang_reduce_max (i); /* { dg-warning "needs the whole warp" } */
    }
}
