/* The member mask is constant just where the whole warp is proved to arrive.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do link } */
/* { dg-options "-fopenacc -foffload-options=-misa=sm_80 -fplugin-arg-reconv-warn=off" } */
/* { dg-variants "-O0" "-O2" } */

#include <reconv.h>

int a[256];

#pragma acc routine seq
static __attribute__ ((noinline)) int
called_whole (int x)
{
  return reconv_reduce_min (x);
}

int
main (int argc, char **argv)
{
#pragma acc parallel loop vector vector_length(32) copy(a)
  for (int i = 0; i < 64; i++)
    {
      if (a[i] & 1)
	a[i] = reconv_shuffle_up (a[i], 1);
      a[i] = called_whole (reconv_shuffle_xor (a[i], 1));
    }
#pragma acc parallel loop vector vector_length(32) copy(a)
  for (int i = 0; i < argc; i++)
    a[i] = reconv_shuffle_down (a[i], 1);
}

/* { dg-final { scan-ptx {shfl\.sync\.bfly[^;]*, 0xffffffff;} } } */
/* { dg-final { scan-ptx {redux\.sync\.min\.s32[^;]*, 0xffffffff;} } } */
/* { dg-final { scan-ptx {shfl\.sync\.up[^;]*, %r\d+;} } } */
/* { dg-final { scan-ptx {shfl\.sync\.down[^;]*, %r\d+;} } } */
/* { dg-final { scan-ptx-not {shfl\.sync\.(up|down)[^;]*, 0xffffffff;} } } */
