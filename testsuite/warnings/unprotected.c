/* A copy that GCC makes without protection is not blamed on the source.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-O2 -fdump-tree-ethread -fplugin-arg-reconv-protect=off -fplugin-arg-reconv-verify=off" } */

#include "collectives.h"

KERNEL
kernel (int *p)
{
  int v, first;
  if (reconv_lane_id () == 0)
    v = *p, first = 1;
  else
    v = 2, first = 0;
  BARRIER ();
  if (first)
    *p = v + 1;
  if (v > 5)
    BARRIER (); /* { dg-warning "needs the whole warp" } */
}

/* { dg-final { scan-tree-dump-times {bar\.sync} 3 ethread } } */
