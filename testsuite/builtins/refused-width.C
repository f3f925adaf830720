/* A width that cannot work gets one message that says so.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-variants "-O0" "-O2" } */

#include <reconv.h>

struct big { int word[201]; };

inline __attribute__ ((always_inline)) int
sum (int x, int width)
{
  return reconv_reduce_add (x, width);
}

void
widths (int *p, big &b, int n)
{
  p[0] = reconv_shuffle (p[0], 1, 3); /* { dg-error "the width of 'reconv_shuffle' is 3, but must be 1, 2, 4, 8, 16 or 32" } */
  p[1] = reconv_scan_add (p[1], 64); /* { dg-error "is 64" } */
  p[2] = reconv_broadcast (p[2], 0); /* { dg-error "is 0" } */
  reconv_reduce_min (p[3], -8); /* { dg-error "is -8" } */
  p[4] = reconv_reduce_add (p[4], n); /* { dg-error "the width of 'reconv_reduce_add' is not a constant" } */
  b = reconv_shuffle_up (b, 1, 12); /* { dg-error "is 12" } */
  p[5] = reconv::scan (p[5], [] (int a, int c) { return a * c; }, 0); /* { dg-error "is 0" } */

  b = reconv_shuffle_up (b, 1, 8);
  p[6] = sum (p[6], 16);
}
