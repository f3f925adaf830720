/* Results of calls, and what callers pass.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-w -fplugin-arg-reconv-dump=divergence" } */
/* { dg-variants "-O0" "-O2" } */

#include "verdict.h"

int unseen (int);
int unseen_const (int) __attribute__ ((const));

KERNEL
library (int u, double d, const char *s, double *p)
{
  VALUE (__builtin_popcount (u)); /* { dg-verdict uniform } */
  VALUE (__builtin_popcount (LANE)); /* { dg-verdict divergent } */
  VALUE (__builtin_sqrt (d)); /* { dg-verdict uniform } */
  VALUE (__builtin_sqrt (p[LANE])); /* { dg-verdict divergent } */
  VALUE (__builtin_strlen (s)); /* { dg-verdict uniform } */
  VALUE (__builtin_strlen (s + LANE)); /* { dg-verdict divergent } */
  VALUE (__builtin_add_overflow (u, 5, &u)); /* { dg-verdict uniform } */
  VALUE (unseen (u)); /* { dg-verdict divergent } */
  VALUE (unseen_const (u)); /* { dg-verdict divergent } */
}

static NOINLINE int
first (int a, int b)
{
  WORK (b);
  return a + 1;
}

static NOINLINE int
chosen_by (int a, int b)
{
  if (b)
    return WORK (1), a;
  return 0;
}

static NOINLINE int
my_lane (void)
{
  return LANE;
}

static NOINLINE int
count (int p)
{
  return __builtin_popcount (reconv_ballot (p));
}

static NOINLINE int
fetch (const int *p)
{
  WORK (1);
  return p[p[0]];
}

__attribute__ ((weak)) int
replaceable (int a)
{
  return a;
}

KERNEL
summaries (int u, int *p)
{
  int own[2] = { 1, LANE };
  VALUE (first (u, LANE)); /* { dg-verdict uniform } */
  VALUE (first (LANE, u)); /* { dg-verdict divergent } */
  VALUE (chosen_by (u, p[0])); /* { dg-verdict uniform } */
  VALUE (chosen_by (u, LANE)); /* { dg-verdict divergent } */
  VALUE (my_lane ()); /* { dg-verdict divergent } */
  VALUE (my_lane () - LANE); /* { dg-verdict uniform } */
  VALUE (count (p[LANE])); /* { dg-verdict uniform } */
  VALUE (fetch (p)); /* { dg-verdict uniform } */
  VALUE (fetch (own)); /* { dg-verdict divergent } */
  VALUE (replaceable (u)); /* { dg-verdict divergent } */
}

static NOINLINE int odd (int, int);

static NOINLINE int
even (int n, int other)
{
  WORK (other);
  return n > 0 ? 3 * odd (n - 1, other) + n : 1;
}

static NOINLINE int
odd (int n, int other)
{
  return n > 0 ? 5 * even (n - 1, other + 1) + n : 0;
}

/* Each argument reaches the result after some turns.  */
static NOINLINE int
rotate (int n, int a, int b, int c)
{
  return n > 0 ? rotate (n - 1, b, c, a) * rotate (n - 2, b, c, a) : a;
}

KERNEL
recursion (int u)
{
  VALUE (even (u, LANE)); /* { dg-verdict uniform } */
  VALUE (even (LANE, u)); /* { dg-verdict divergent } */
  VALUE (rotate (u, u, 1, 2)); /* { dg-verdict uniform } */
  VALUE (rotate (u, u, 1, LANE)); /* { dg-verdict divergent } */
}

static __attribute__ ((noipa)) void
told (int same, int mixed, int id, int *p, int n)
{
  VALUE (same); /* { dg-verdict uniform } */
  VALUE (mixed); /* { dg-verdict divergent } */
  VALUE (id - LANE); /* { dg-verdict uniform } */
  VALUE (*p); /* { dg-verdict uniform } */
  HERE (); /* { dg-verdict whole } */
  for (int i = id; i < n; i += 32)
    HERE (); /* { dg-verdict whole } */
}

static NOINLINE void
called_by_some (int u, int *own)
{
  HERE (); /* { dg-verdict partial } */
  VALUE (u); /* { dg-verdict uniform } */
  VALUE (own[u]); /* { dg-verdict divergent } */
}

static NOINLINE void
descend (int depth, int x, int y)
{
  HERE (); /* { dg-verdict whole } */
  VALUE (depth); /* { dg-verdict uniform } */
  VALUE (x); /* { dg-verdict divergent } */
  if (depth > 0)
    descend (depth - 1, y, x);
  WORK (1);
}

KERNEL
callers (int u, int *p)
{
  int own[2] = { LANE, LANE };
  told (u, u, LANE, p, 32 * u);
  told (u + 1, LANE, LANE + 32, p + 1, 64);
  descend (u, u, LANE);
  called_by_some (u, p);
  if (p[LANE])
    called_by_some (u, own);
}

void
exported (int x)
{
  VALUE (x); /* { dg-verdict divergent } */
  HERE (); /* { dg-verdict partial } */
}

static NOINLINE void
address_taken (int x)
{
  VALUE (x); /* { dg-verdict divergent } */
}

void (*pointer) (int) = address_taken;

KERNEL
not_the_only_caller (int u)
{
  address_taken (u);
}
