/* A helper is found to be const, and its second call redundant.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -DPLAIN_ASM" } */

#include "kernel.h"

HELPER unsigned
present (int value)
{
  return vote (value);
}

KERNEL
{
  unsigned all = present (n), some = 0;
  if (lane < 8)
    some = present (n);
  return all * 3 + some;
}

/* { dg-final { model-protected } } */
/* { dg-final { blames fre merged } } */
