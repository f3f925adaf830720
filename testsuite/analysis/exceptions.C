/* Exception edges and abnormal edges.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-w -fplugin-arg-reconv-dump=divergence" } */
/* { dg-variants "-O0" "-O2" } */

#include "verdict.h"

void may_throw (int);
void cannot_throw (int) noexcept;
void may_jump (void **);

KERNEL
caught (int u)
{
  int x = 0, y = 0;
  try
    {
      cannot_throw (u);
      y = 1;
      HERE (); /* { dg-verdict whole } */
      may_throw (LANE);
      HERE (); /* { dg-verdict partial } */
      x = 1;
    }
  catch (...)
    {
      VALUE (u); /* { dg-verdict uniform } */
    }
  VALUE (x); /* { dg-verdict divergent } */
  VALUE (y); /* { dg-verdict uniform } */
}

KERNEL
jumped (int u)
{
  void *buffer[5];
  VALUE (u); /* { dg-verdict uniform } */
  if (__builtin_setjmp (buffer))
    {
      HERE (); /* { dg-verdict partial } */
      return;
    }
  may_jump (buffer);
}
