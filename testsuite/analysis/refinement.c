/* What a dominating test says of the code below it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-w -fplugin-arg-reconv-dump=divergence" } */
/* { dg-variants "-O0" "-O2" } */

#include "verdict.h"

KERNEL
equal_to_uniform (int u, int *p)
{
  int x = p[LANE];
  if (x == u)
    VALUE (p[x]); /* { dg-verdict uniform } */
  else
    VALUE (x); /* { dg-verdict divergent } */
  VALUE (x); /* { dg-verdict divergent } */
}

KERNEL
after_early_return (int u, int v, int *p)
{
  int x = p[LANE], y = p[LANE + 32];
  if (x != u || y < v)
    return;
  VALUE (x * 3); /* { dg-verdict uniform } */
  VALUE (y); /* { dg-verdict divergent } */
}

KERNEL
either_is_no_proof (int u, int *p)
{
  int x = p[LANE], y = p[LANE + 32];
  if ((x == u) | (y == u))
    VALUE (x); /* { dg-verdict divergent } */
  if (__builtin_expect ((x == u) & (y == 0), 1))
    VALUE (x + y); /* { dg-verdict uniform } */
}

/* Positive and negative zero are equal.  */
KERNEL
floating (float u, float *p)
{
  float x = p[LANE];
  if (x == u)
    VALUE (x); /* { dg-verdict divergent } */
}

KERNEL
cases (int *p)
{
  int x = p[LANE];
  switch (x)
    {
    case 3:
      VALUE (p[x]); /* { dg-verdict uniform } */
      break;
    case 5:
    case 9:
      VALUE (p[x + 1]); /* { dg-verdict divergent } */
    }
}

KERNEL
one_lane (int u, int *p)
{
  int x = p[LANE];
  if (LANE == 0)
    {
      VALUE (x); /* { dg-verdict uniform } */
      VALUE (__atomic_fetch_add (p, 1, __ATOMIC_RELAXED)); /* { dg-verdict uniform } */
      HERE (); /* { dg-verdict partial } */
    }
  WORK (1);
  if (2 * LANE + 1 == u)
    VALUE (x + 1); /* { dg-verdict uniform } */
  WORK (2);
  if ((LANE & 1) == u)
    VALUE (x + 2); /* { dg-verdict divergent } */
  WORK (3);
  if (LANE == x)
    VALUE (x + 3); /* { dg-verdict divergent } */
}

KERNEL
tested_multiple (int n, unsigned m, int k)
{
  if (n % 32 != 0 || m & 63 || k % 16)
    return;
  for (int i = LANE; i < n; i += 32)
    HERE (); /* { dg-verdict whole } */
  for (unsigned i = LANE; i < m; i += 32)
    HERE (); /* { dg-verdict whole } */
  for (int i = LANE; i < k; i += 32)
    HERE (); /* { dg-verdict partial } */
}

/* Each turn serves the lanes that agree with the first one left.  */
KERNEL
waterfall (int *p)
{
  int x = p[LANE];
  for (int done = 0; !done;)
    if (x == reconv_broadcast (x))
      {
	VALUE (x); /* { dg-verdict uniform } */
	done = 1;
      }
  VALUE (x); /* { dg-verdict divergent } */
}

/* Lanes that pass the test in different iterations meet after the loop.  */
KERNEL
test_on_an_exit (int u, int *p)
{
  int x = p[LANE], y = p[LANE + 32];
  for (int i = 0; x != i; i++)
    WORK (1);
  VALUE (x); /* { dg-verdict divergent } */
  for (int i = 0; LANE != i; i++)
    WORK (2);
  VALUE (y); /* { dg-verdict divergent } */
  while (y != u)
    y = p[y];
  VALUE (y); /* { dg-verdict uniform } */
}
