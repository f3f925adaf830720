/* One function, called inside and outside OpenMP simd loops, sees the warp of
   its caller.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O2 -fopenmp" } */

#include <reconv.h>
#include <stdio.h>

struct seen
{
  int lane, size, sum, next;
  unsigned mask, ballot;
};

#define LOOK(X)								\
  (struct seen) { reconv_lane_id (), reconv_warp_size (),		\
		  reconv_reduce_add (X), reconv_shuffle_xor (X, 1),	\
		  reconv_active_mask (), reconv_ballot ((X) & 1) }

static __attribute__ ((noinline)) void
look (struct seen *s, int x)
{
  *s = LOOK (x);
}

int
main (void)
{
  struct seen s[6], in_simd[32], collapsed[2][16];
#pragma omp target map(s, in_simd, collapsed)
  {
    s[0] = LOOK (7);
    look (&s[1], 7);
#pragma omp simd
    for (int l = 0; l < 32; l++)
      look (&in_simd[l], l);
    s[2] = LOOK (7);
    look (&s[3], 7);
#pragma omp simd collapse(2)
    for (int i = 0; i < 2; i++)
      for (int j = 0; j < 16; j++)
	look (&collapsed[i][j], 7);
  }
  s[4] = collapsed[1][5];
  s[5] = in_simd[5];
  for (int i = 0; i < 6; i++)
    printf ("%d/%d %d %d %x %x; ", s[i].lane, s[i].size, s[i].sum, s[i].next,
	    s[i].mask, s[i].ballot);
}

/* { dg-output {^(0/1 7 7 1 1; ){5}} } */
/* { dg-final { model-run -output {^(0/1 7 7 1 1; ){5}5/32 496 4 ffffffff aaaaaaaa;} } } */
/* { dg-final { with-options -O0 { model-run -output {^(0/1 7 7 1 1; ){5}0/1 5 5 1 1;} } } } */
