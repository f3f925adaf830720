/* reconv_allow_partial silences the next collective and no other.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-variants "-O0" "-O2" } */

#include "collectives.h"

static inline __attribute__ ((always_inline)) int
twice (int x)
{
  SHUFFLE (x);
  SHUFFLE (x);
  return x;
}

KERNEL
kernel (int *p, int x)
{
  if (p[reconv_lane_id ()])
    {
      reconv_allow_partial ();
      SHUFFLE (x);
      SHUFFLE (x); /* { dg-warning "needs the whole warp" } */
      reconv_allow_partial ();
      x = twice (x);
      BARRIER (); /* { dg-warning "needs the whole warp" } */
    }
}
