/* OpenMP code that needs other lanes and has one, with the reason.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do link } */
/* { dg-options "-O2 -fopenmp" } */

#include <reconv.h>

int a[64][32], total;

struct sum { int value; };
#pragma omp declare reduction(+ : sum : omp_out.value += omp_in.value)

void
wrong (int n)
{
#pragma omp target teams distribute parallel for map(a)
  for (int i = 0; i < 64; i++)
    {
      a[i][0] = reconv_shuffle_down (i, 1); /* { dg-warning "'reconv_shuffle_down' needs other lanes, but here a warp has only one" } */
      /* { dg-note "put the code in '#pragma omp simd'" "" { target *-*-* } .-1 } */
      a[i][1] = reconv_scan_add (i); /* { dg-warning "'reconv_scan_add' needs other lanes" } */
    }

#pragma omp target simd collapse(2) map(a)
  for (int i = 0; i < 64; i++)
    for (int j = 0; j < 32; j++)
      a[i][j] = reconv_reduce_add (j); /* { dg-warning "needs other lanes" } */
  /* { dg-note "with 'collapse'" "" { target *-*-* } .-1 } */

#pragma omp target simd simdlen(1) map(a)
  for (int j = 0; j < 32; j++)
    a[0][j] = reconv_ballot (j & 1); /* { dg-warning "needs other lanes" } */
  /* { dg-note "with a 'simdlen' or 'safelen' of 1" "" { target *-*-* } .-1 } */

#pragma omp target simd if(simd: n > 0) map(a)
  for (int j = 0; j < 32; j++)
    a[0][j] = reconv_shuffle_xor (j, 1); /* { dg-warning "needs other lanes" } */
  /* { dg-note "an 'if' clause applies to 'simd'" "" { target *-*-* } .-1 } */

  sum s = {};
#pragma omp target simd reduction(+ : s) map(s)
  for (int j = 0; j < 32; j++)
    s.value += reconv_shuffle_up (j, 1); /* { dg-warning "needs other lanes" } */
  /* { dg-note "from 'declare reduction'" "" { target *-*-* } .-1 } */
}

/* These are right for a warp of any size.  */
void
right ()
{
#pragma omp target teams distribute parallel for map(a, total)
  for (int i = 0; i < 64; i++)
    {
      int x = a[i][0], lane = reconv_lane_id ();
      for (int d = reconv_warp_size () / 2; d; d /= 2)
	x += reconv_shuffle_down (x, d);
      for (int d = 1; d < 32; d *= 2)
	{
	  int before = reconv_shuffle_up (x, d);
	  if (lane >= d)
	    x += before;
	}
      x = reconv_reduce_add (reconv_shuffle (x, reconv_warp_size () - 1));
      if (lane == 0)
	__atomic_fetch_add (&total, x, __ATOMIC_RELAXED);
    }
}

int
main ()
{
}
