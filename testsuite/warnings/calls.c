/* A witness may lead through calls, and a site is reported once however many
   copies of it there are.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-variants "-O0" "-O2" } */

#include "collectives.h"

static inline int
inlined (int x)
{
  SHUFFLE (x); /* { dg-warning "needs the whole warp" } */
  return x;
}

static __attribute__ ((noinline)) int
inner (int x)
{
  SHUFFLE (x); /* { dg-warning "needs the whole warp" } */
  return x;
}

static __attribute__ ((noinline)) int
outer (int x)
{
  return inner (x) + 1;
}

static __attribute__ ((noinline)) int
guarded (int x, int on)
{
  if (on)
    SHUFFLE (x); /* { dg-warning "needs the whole warp" } */
  return x;
}

static __attribute__ ((noinline)) int
masked (int x, unsigned mask)
{
  MASKED_SHUFFLE (x, mask); /* { dg-warning "needs the whole warp" } */
  return x;
}

KERNEL
first (int *p)
{
  int lane = reconv_lane_id ();
  if (lane < 4)
    p[lane] = inlined (lane) + inlined (p[0]);
  if (lane > 9)
    p[lane] = outer (lane); /* { dg-note "only some lanes make this call" } */
  p[lane] += guarded (lane, lane & 1); /* { dg-note "pass different values for 'on'" } */
  if (lane == 5)
    p[lane] = masked (lane, 0xffffffff);
}

KERNEL
second (int *p)
{
  if (reconv_lane_id () & 1)
    *p = inlined (*p);
}

/* { dg-final { scan-compiler-output-times {reconv-divergent} 4 } } */
