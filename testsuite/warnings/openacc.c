/* OpenACC's modes.  Only the device compiler speaks for offloaded code.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do link } */
/* { dg-options "-fopenacc" } */
/* { dg-variants "-O0" "-O2" "-O2 -flto" } */

#include "collectives.h"

#pragma acc routine seq
static inline void
both_sides (int x)
{
  if (reconv_lane_id () == 3)
    SHUFFLE (x); /* { dg-warning "needs the whole warp" } */
}

#pragma acc routine vector
static __attribute__ ((noinline)) void
routine (int *p)
{
  *p = reconv_shuffle_down (*p, 1); /* { dg-warning "'reconv_shuffle_down' needs other lanes" } */
}

#pragma acc routine seq
static __attribute__ ((noinline)) unsigned
peers (void)
{
  return reconv_active_mask ();
}

int a[256];

int
main (int argc, char **argv)
{
  both_sides (argc);
#pragma acc parallel vector_length(32) copy(a)
  {
    SHUFFLE (a[0]); /* { dg-warning {'shfl' needs other lanes, but in vector-single mode only lane 0 runs it \[reconv-divergent\]} } */
    routine (a);
#pragma acc loop vector
    for (int i = 0; i < argc; i++)
      SHUFFLE (a[i]); /* { dg-warning "needs the whole warp" } */
#pragma acc loop vector
    for (int i = 0; i < 40; i++)
      SHUFFLE (a[i]); /* { dg-warning "needs the whole warp" } */
#pragma acc loop vector
    for (int i = 0; i < 32 * argc; i++)
      SHUFFLE (a[i]);
#pragma acc loop vector
    for (int i = 0; i < 64; i++)
      {
	SHUFFLE (a[i]);
	both_sides (i);
	reconv_assert_converged ();
	reconv_assert_uniform (argc);
	reconv_assert_uniform (i); /* { dg-warning "same in all lanes" } */
      }
#pragma acc loop vector
    for (int i = 0; i < 32; i++)
      for (int j = 0; j < argc; j++)
	if (a[j] == i)
	  {
	    a[i] = peers ();
	    break;
	  }
  }
}

/* { dg-final { scan-compiler-output-times {\[reconv-} 6 } } */
/* { dg-final { scan-compiler-output {outside a 'vector' loop on the first lane alone} } } */
