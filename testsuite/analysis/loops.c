/* Loops that lanes leave in different iterations.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-w -fplugin-arg-reconv-dump=divergence" } */
/* { dg-variants "-O0" "-O2" } */

#include "verdict.h"

KERNEL
temporal (int n, int *p)
{
  int i, invariant;
  for (i = 0; invariant = 3 * n, i < p[LANE]; i++)
    {
      VALUE (i); /* { dg-verdict uniform } */
      HERE (); /* { dg-verdict partial } */
    }
  VALUE (i); /* { dg-verdict divergent } */
  VALUE (invariant); /* { dg-verdict uniform } */
  HERE (); /* { dg-verdict whole } */
  for (i = 0; i < p[i]; i++)
    HERE (); /* { dg-verdict whole } */
  VALUE (i); /* { dg-verdict uniform } */
}

KERNEL
constants_at_exit (int n, int *p)
{
  int found = 0, seen = 0;
  for (int i = 0; i < n; i++)
    if (p[i] == LANE)
      {
	found = 1;
	break;
      }
  VALUE (found); /* { dg-verdict divergent } */
  for (int i = 0; i < n; i++)
    if (p[i] == 5)
      {
	seen = 1;
	break;
      }
  VALUE (seen); /* { dg-verdict uniform } */
}

/* No exit is divergent, but only some lanes come to one of them.  */
KERNEL
uniform_exit_under_divergence (int n, int *p)
{
  int i, j;
  for (i = 0; i < n; i++)
    if (p[i + LANE])
      {
	WORK (1);
	if (p[i])
	  break;
      }
  VALUE (i); /* { dg-verdict divergent } */
  for (j = 0; j < n; j++)
    {
      if (p[j + LANE])
	WORK (2);
      if (p[j])
	break;
    }
  VALUE (j); /* { dg-verdict uniform } */
}

KERNEL
join_beyond_loop (int n, int *p)
{
  int x;
  for (int i = 0;; i++)
    {
      if (p[i + LANE])
	goto a;
      if (p[i])
	goto b;
    }
a:
  WORK (1), x = 1;
  goto end;
b:
  HERE (); /* { dg-verdict partial } */
  WORK (2), x = 2;
end:
  VALUE (x); /* { dg-verdict divergent } */
  HERE (); /* { dg-verdict whole } */
}

/* The header's post-dominator lies inside the loop, and the join beyond.  */
KERNEL
post_dominator_inside (int n, int *p)
{
  int x, y;
  for (int i = 0;; i++)
    {
      if (p[i + LANE] & 1)
	WORK (1);
      y = p[i];
      VALUE (y); /* { dg-verdict uniform } */
      if (p[i + LANE] & 2)
	goto a;
      if (y > n)
	goto b;
    }
a:
  WORK (2), x = 1;
  goto end;
b:
  WORK (3), x = 2;
end:
  VALUE (x); /* { dg-verdict divergent } */
}

/* Under the stack rule, lanes wait at the test of N while others go round.  */
KERNEL
continue_past_the_only_exit (int n, int *p)
{
  for (int i = 0;;)
    {
      if (p[++i + LANE])
	continue;
      VALUE (i); /* { dg-verdict divergent } */
      VALUE (n); /* { dg-verdict uniform } */
      if (p[0] > n)
	break;
      WORK (1);
    }
}

KERNEL
back_edges (int n, int *p)
{
  int i = 0, x = 0;
  while (i++ < n)
    {
      VALUE (i); /* { dg-verdict uniform } */
      VALUE (x); /* { dg-verdict divergent } */
      HERE (); /* { dg-verdict whole } */
      if (p[i + LANE])
	{
	  WORK (1), x = 1;
	  continue;
	}
      HERE (); /* { dg-verdict partial } */
      x = 2;
    }
}

/* The exit leads straight into another loop of the same depth.  */
KERNEL
sibling_loop (int n, int *p)
{
  int i = 0, j = 0;
first:
  if (p[++i + LANE])
    goto first;
second:
  VALUE (i); /* { dg-verdict divergent } */
  VALUE (j); /* { dg-verdict uniform } */
  if (++j < n)
    goto second;
}

/* A loop under a divergent branch has no join of that branch.  */
KERNEL
false_joins_in_inner_cycle (int n, int *p)
{
  for (int i = 0; i < n; i++)
    if (p[i + LANE])
      {
	int j, sum = 0;
	for (j = 0; j < n; j++)
	  if (p[j])
	    sum += j;
	VALUE (sum); /* { dg-verdict uniform } */
	VALUE (sum + p[j + LANE]); /* { dg-verdict divergent } */
      }
}

KERNEL
nest (int n, int *p)
{
  int i, j;
  for (i = 0; i < n; i++)
    {
      HERE (); /* { dg-verdict whole } */
      for (j = 0; j < p[i + LANE]; j++)
	WORK (j);
      VALUE (j); /* { dg-verdict divergent } */
    }
  VALUE (i); /* { dg-verdict uniform } */
  for (i = 0; i < n; i++)
    {
      HERE (); /* { dg-verdict partial } */
      for (j = 0; j < n; j++)
	if (p[i + j + LANE])
	  goto out;
    }
out:
  VALUE (i); /* { dg-verdict divergent } */
  HERE (); /* { dg-verdict whole } */
}

KERNEL
no_exit (int n, volatile int *p)
{
  for (int i = 0;; i++)
    {
      int x = 0;
      if (p[i + LANE])
	WORK (1), x = 1;
      VALUE (x); /* { dg-verdict divergent } */
      VALUE (i); /* { dg-verdict uniform } */
      HERE (); /* { dg-verdict whole } */
    }
}

KERNEL
conditional_infinite_loop (int n, volatile int *p)
{
  int x = 0;
  if (n == 1)
    for (;;)
      HERE (); /* { dg-verdict whole } */
  if (p[LANE] == 1)
    {
      if (n == 2)
	for (int i = 0;; i++)
	  VALUE (i); /* { dg-verdict uniform } */
      x = 1;
    }
  VALUE (x); /* { dg-verdict divergent } */
  HERE (); /* { dg-verdict partial } */
}

KERNEL
loop_on_a_vote (int *p)
{
  int i, x = p[LANE];
  for (i = 0; reconv_any (x > 0); i++)
    {
      HERE (); /* { dg-verdict whole } */
      x >>= 1;
    }
  VALUE (i); /* { dg-verdict uniform } */
  VALUE (x); /* { dg-verdict divergent } */
}

KERNEL
vote_leaves_loop (int *p)
{
  unsigned mask;
  do
    {
      mask = reconv_active_mask ();
      VALUE (mask); /* { dg-verdict uniform } */
    }
  while (__builtin_ctz (mask) != LANE);
  VALUE (mask); /* { dg-verdict divergent } */
}
