/* Partial redundancy elimination moves the second call into the other arm.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -DPLAIN_ASM" } */

#include "kernel.h"

HELPER unsigned
present (int value)
{
  return vote (value) + 1;
}

KERNEL
{
  unsigned some = 0;
  if (lane < 8)
    some = present (n);
  return some * 5 + present (n);
}

/* { dg-final { model-protected } } */
/* { dg-final { blames pre moved|merged } } */
