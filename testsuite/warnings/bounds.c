/* Loops that all lanes leave together, although no one value shows it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-variants "-O0" "-O2" } */

#include "collectives.h"

KERNEL
pointers (int *p, int *end, int n)
{
  int lane = reconv_lane_id ();
  for (int *q = p + lane; q < p + 256; q += 32)
    SHUFFLE (*q);
  for (int *q = p + n + lane; q < p + n + 32 * n; q += 32)
    SHUFFLE (*q);
  for (int *q = p + 255 - lane; q >= p; q -= 32)
    SHUFFLE (*q);
  for (int *q = p + lane; q < p + 250; q += 32)
    SHUFFLE (*q); /* { dg-warning "needs the whole warp" } */
  for (int *q = p + lane; q <= p + 256; q += 32)
    SHUFFLE (*q); /* { dg-warning "needs the whole warp" } */
  for (int *q = p + lane; q < p + 256; q += 16)
    SHUFFLE (*q); /* { dg-warning "needs the whole warp" } */
  for (int *q = p + lane; q < end; q += 32)
    SHUFFLE (*q); /* { dg-warning "needs the whole warp" } */
}

KERNEL
common_base (int *p, int base, int n)
{
  int lane = reconv_lane_id ();
  for (int i = base + lane; i < base + 32 * n; i += 32)
    SHUFFLE (p[i]);
  for (int i = base + lane; i < base + n; i += 32)
    SHUFFLE (p[i]); /* { dg-warning "needs the whole warp" } */
  for (int i = base + lane; i < n + 64; i += 32)
    SHUFFLE (p[i]); /* { dg-warning "needs the whole warp" } */
}

KERNEL
downwards (int *p, int n)
{
  int lane = reconv_lane_id ();
  for (int i = 32 * n - lane; i > 0; i -= 32)
    SHUFFLE (p[i]);
  for (int i = 32 * n - lane; i >= 0; i -= 32)
    SHUFFLE (p[i]); /* { dg-warning "needs the whole warp" } */
}

/* GCC makes this one unsigned test, which relies on wrapping around.  */
KERNEL
range (int x)
{
  int lane = reconv_lane_id ();
  if (lane >= 5 && lane < 32)
    SHUFFLE (x); /* { dg-warning "needs the whole warp" } */
}

KERNEL
after_the_loop (int *p, int base, int x)
{
  int i = base + reconv_lane_id ();
  while (p[i])
    i += 32;
  if (i < base + 64)
    SHUFFLE (x); /* { dg-warning "needs the whole warp" } */
}
