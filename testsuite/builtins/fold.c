/* Collectives that the analysis shows to be needless are removed, and
   -fopt-info says so.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -foffload-options=-fopt-info-omp" } */
/* { dg-prune-output "assigned OpenACC|vector-single code" } */

#include <reconv.h>

#pragma acc routine seq
__attribute__ ((noipa, reconv_kernel)) unsigned
k (int unused, int n, int *p)
{
  int lane = reconv_lane_id (), moved;
  unsigned mask;
  p[0] = reconv_shuffle (n, lane); /* { dg-message "optimized: folded reconv_shuffle: all lanes have the same operand" } */
  p[1] = reconv_broadcast (n + 1); /* { dg-message "folded reconv_broadcast" } */
  p[2] = reconv_reduce_add (n); /* { dg-message "folded reconv_reduce_add" } */
  p[3] = reconv_reduce_max (n); /* { dg-message "folded reconv_reduce_max" } */
  p[4] = reconv_any (n > 3); /* { dg-message "folded reconv_any" } */
  p[5] = reconv_ballot (n > 3); /* { dg-message "folded reconv_ballot" } */
  p[6] = reconv_active_mask (); /* { dg-message "folded reconv_active_mask: the whole warp is here" } */
  __asm__ ("{ //|\n shfl.sync.up.b32 %0, %1, 1, 0, -1; }" : "=r" (moved) : "r" (n)); /* { dg-message "folded shfl" } */
  __asm__ ("{ //|\n activemask.b32 %0; }" : "=r" (mask)); /* { dg-message "folded activemask" } */
  p[7] = moved ^ mask;

  /* These stay: one is volatile, and in the others it matters who arrives.  */
  __asm__ volatile ("{ //|\n shfl.sync.down.b32 %0, %0, 1, 31, -1; }" : "+r" (moved));
  if (lane < 5) /* { dg-message "placed a vote" } */
    {
      moved += reconv_reduce_add (n);
      moved ^= reconv_ballot (n > 3); /* { dg-message "folded reconv_ballot" } */
    }
  return moved;
}

int
main (void)
{
  int p[256];
#pragma acc parallel loop vector copy(p)
  for (int l = 0; l < 32; l++)
    p[l + 32] = k (0, 7, p);
}

/* { dg-final { model-right } } */
/* { dg-final { scan-ptx-times {vote\.sync} 1 } } */
/* { dg-final { scan-ptx-not {shfl\.sync\.up} } } */
/* { dg-final { scan-ptx-times {shfl\.sync\.down} 1 } } */
/* { dg-final { without-protection { scan-compiler-output-not folded } } } */
/* { dg-final { without-protection { scan-ptx-times {vote\.sync} 3 } } } */
