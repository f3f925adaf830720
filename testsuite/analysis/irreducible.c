/* Cycles with several entries.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-w -fplugin-arg-reconv-dump=divergence" } */
/* { dg-variants "-O0" "-O2" } */

#include "verdict.h"

KERNEL
uniform_entry (int n, int *p)
{
  int i = 0;
  if (n & 1)
    goto b;
a:
  WORK (1), i += 2;
b:
  VALUE (i); /* { dg-verdict uniform } */
  HERE (); /* { dg-verdict whole } */
  if (p[++i])
    goto a;
  VALUE (i); /* { dg-verdict uniform } */
}

KERNEL
divergent_entry (int n, int *p)
{
  int i = 0;
  if (p[LANE])
    goto b;
a:
  WORK (1), i += 2;
b:
  VALUE (i); /* { dg-verdict divergent } */
  VALUE (n * 5); /* { dg-verdict uniform } */
  HERE (); /* { dg-verdict partial } */
  if (p[++i])
    goto a;
  VALUE (i); /* { dg-verdict divergent } */
  HERE (); /* { dg-verdict whole } */
}

/* The diamond closes whichever entry is taken for the header.  */
KERNEL
diamond_inside (int n, int *p)
{
  int i = 0, x;
  if (n & 1)
    goto b;
a:
  x = 0;
  if (p[i + LANE])
    WORK (1), x = 1;
  VALUE (x); /* { dg-verdict divergent } */
  i += 2;
b:
  VALUE (i); /* { dg-verdict uniform } */
  if (p[++i])
    goto a;
}

KERNEL
some_enter (int n, int *p)
{
  int i = 0;
  if (p[LANE])
    return;
  if (n & 1)
    goto b;
a:
  HERE (); /* { dg-verdict partial } */
  i += 2;
b:
  VALUE (i); /* { dg-verdict uniform } */
  if (p[++i])
    goto a;
}

KERNEL
infinite (int n, volatile int *p)
{
  int i = 0;
  if (p[LANE])
    goto b;
a:
  WORK (1), i += 2;
b:
  VALUE (i); /* { dg-verdict divergent } */
  VALUE (n); /* { dg-verdict uniform } */
  i++;
  goto a;
}

KERNEL
infinite_uniform (int n, volatile int *p)
{
  int i = 0;
  if (n)
    goto b;
a:
  WORK (1), i += 2;
b:
  VALUE (i); /* { dg-verdict uniform } */
  HERE (); /* { dg-verdict whole } */
  i++;
  goto a;
}
