/* A header's helper is blamed on each wrong use, or once if it is wrong.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-O2" } */
/* { dg-prune-output {library\.h:17:5: warning} } */

#include "library.h"

KERNEL
kernel (int *p)
{
  int x = reconv_lane_id ();
  if (x < 3)
    p[0] = right_helper (x); /* { dg-warning "needs the whole warp" } */
  p[1] = right_helper (x);
  if (x > 9)
    p[2] = right_helper (x); /* { dg-warning "needs the whole warp" } */
  p[3] = wrong_helper (x) + wrong_helper (x + 1);
}

/* { dg-final { scan-compiler-output-times {library\.h:9:3: note: the collective is here} 2 } } */
/* { dg-final { scan-compiler-output-times {library\.h:17:5: warning} 1 } } */
