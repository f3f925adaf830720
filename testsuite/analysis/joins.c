/* Joins of divergent branches, and the blocks that they control.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-w -fplugin-arg-reconv-dump=divergence" } */
/* { dg-variants "-O0" "-O2" } */

#include "verdict.h"

KERNEL
diamond (int u, int *p)
{
  int x, y;
  if (p[LANE])
    {
      HERE (); /* { dg-verdict partial } */
      VALUE (u + 1); /* { dg-verdict uniform } */
      WORK (1), x = 1;
    }
  else
    WORK (2), x = 2;
  HERE (); /* { dg-verdict whole } */
  VALUE (x); /* { dg-verdict divergent } */
  if (u)
    WORK (3), y = 1;
  else
    WORK (4), y = 2;
  VALUE (y); /* { dg-verdict uniform } */
}

/* The search must not stop at the post-dominator: lanes rejoin earlier.  */
KERNEL
join_before_post_dominator (int u, int *p)
{
  int x;
  if (p[LANE])
    {
      if (u)
	goto out;
      WORK (1), x = 1;
    }
  else
    WORK (2), x = 2;
  VALUE (x); /* { dg-verdict divergent } */
  HERE (); /* { dg-verdict partial } */
out:
  HERE (); /* { dg-verdict whole } */
}

/* A join of a uniform branch is none of the divergent one around it.  */
KERNEL
uniform_diamond_inside (int u, int *p)
{
  int x;
  if (p[LANE])
    {
      if (u)
	WORK (1), x = 1;
      else
	WORK (2), x = 2;
      VALUE (x); /* { dg-verdict uniform } */
    }
}

KERNEL
edges_that_differ (int u, int v, int *p)
{
  int x = 0, y = 0;
  if (u)
    {
      x = v;
      if (p[LANE])
	WORK (1), y = 1;
      else
	WORK (2), y = 2;
    }
  VALUE (x); /* { dg-verdict uniform } */
  VALUE (y); /* { dg-verdict divergent } */
}

KERNEL
same_computation_in_both_arms (int u, int *p)
{
  int x, y;
  if (p[LANE])
    WORK (1), x = 3 * u + 1, y = u + 1;
  else
    WORK (2), x = 3 * u + 1, y = u + 2;
  VALUE (x); /* { dg-verdict uniform } */
  VALUE (y); /* { dg-verdict divergent } */
}

KERNEL
phi_of_undefined (int u, int *p)
{
  int x, y;
  if (p[LANE])
    x = p[u];
  VALUE (x); /* { dg-verdict divergent } */
  if (u)
    y = p[u];
  VALUE (y); /* { dg-verdict uniform } */
}

KERNEL
switches (int u, int *p)
{
  int x = 0, y = 0;
  switch (p[LANE])
    {
    case 0:
      WORK (1), x = u;
      /* Fall through.  */
    case 4:
      VALUE (x); /* { dg-verdict divergent } */
      break;
    case 9:
      HERE (); /* { dg-verdict partial } */
    }
  HERE (); /* { dg-verdict whole } */
  switch (u)
    {
    case 0:
      WORK (2), y = p[0];
      /* Fall through.  */
    case 4:
      VALUE (y); /* { dg-verdict uniform } */
      break;
    case 9:
      HERE (); /* { dg-verdict whole } */
    }
}

KERNEL
early_return (int u, int *p)
{
  if (u)
    return;
  HERE (); /* { dg-verdict whole } */
  if (p[LANE])
    return;
  HERE (); /* { dg-verdict partial } */
  VALUE (p[u]); /* { dg-verdict uniform } */
}

KERNEL
no_return (int u, int *p)
{
  if (u == 7)
    __builtin_trap ();
  if (p[LANE] == 7)
    __builtin_unreachable ();
  HERE (); /* { dg-verdict whole } */
  if (p[LANE] == 8)
    __builtin_abort ();
  HERE (); /* { dg-verdict partial } */
}

KERNEL
computed_goto (int u, int *p)
{
  static void *const labels[] = { &&a, &&b };
  int x = 0;
  goto *labels[u];
a:
  WORK (1), x = 1;
b:
  VALUE (x); /* { dg-verdict uniform } */
}

KERNEL
divergent_computed_goto (int u, int *p)
{
  static void *const labels[] = { &&a, &&b };
  int x = 0;
  goto *labels[p[LANE]];
a:
  WORK (1), x = 1;
b:
  VALUE (x); /* { dg-verdict divergent } */
}

KERNEL
branch_on_constant (int u, int *p)
{
  int never = 0, x = u, y = u;
  if (never)
    x = LANE;
  if (!never)
    y = LANE;
  VALUE (x); /* { dg-verdict uniform } */
  VALUE (y); /* { dg-verdict divergent } */
}
