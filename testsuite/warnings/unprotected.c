/* A copy that GCC makes without protection is not blamed on the source.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-O2 -fdump-tree-ethread -fplugin-arg-reconv-protect=off -fplugin-arg-reconv-verify=off" } */

#include "collectives.h"

KERNEL
kernel (int *p)
{
  int first;
  if (reconv_lane_id () == 0)
    *p = 0, first = 1;
  else
    first = 0;
  __asm__ volatile ("bar.sync 0");
  if (first)
    p[1] = 1;
  if (reconv_lane_id () > 5)
    BARRIER (); /* { dg-warning "needs the whole warp" } */
}

/* { dg-final { scan-tree-dump-times {bar\.sync} 3 ethread } } */
