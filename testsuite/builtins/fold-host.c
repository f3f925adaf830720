/* A plain compilation reports the folds of a kernel, and only those.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-O2 -fopt-info" } */
/* { dg-prune-output "sinking" } */

#include <reconv.h>

__attribute__ ((reconv_kernel)) void
kernel (double *p, int n)
{
  int lane = reconv_lane_id ();
  p[lane] = reconv_shuffle_xor (p[n], 1); /* { dg-message "optimized: folded reconv_shuffle_xor" } */
  p[lane] += reconv_shuffle_xor (p[2 * lane], 1);
  if (lane < n)
    p[lane] += reconv_active_mask ();
}

/* { dg-final { scan-compiler-output-times folded 1 } } */
