/* The axes of warps and gangs, where they are not in step.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-options "-w -fplugin-arg-reconv-dump=divergence" } */
/* { dg-variants "-O2" } */

#include "verdict.h"

int counter;
void take_lock (void);

KERNEL
unlocked (int *p, volatile int *v)
{
  VALUE (counter); /* { dg-verdict "uniform" } */
  VALUE (reconv_ballot (p[LANE])); /* { dg-verdict "divergent (gang worker)" } */
  VALUE (p[LANE]); /* { dg-verdict "divergent (lane)" } */
  VALUE (*v); /* { dg-verdict "divergent (gang worker lane)" } */
}

/* Each thread may find what the one before it left.  */
KERNEL
locked (int u)
{
  take_lock ();
  VALUE (counter++); /* { dg-verdict "divergent (gang worker lane)" } */
  VALUE (u); /* { dg-verdict "uniform" } */
}

/* Another warp may write between two iterations.  */
KERNEL
polling (int *p)
{
  int seen, i = 0;
  do
    {
      seen = counter;
      __asm__ volatile ("" : : : "memory");
    }
  while (p[i++ + LANE]);
  VALUE (seen); /* { dg-verdict divergent } */
}
