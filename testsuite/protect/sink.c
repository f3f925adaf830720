/* A helper is found to be const, and its call is sunk to its only use.  */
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
  unsigned all = present (n);
  if (lane < 8)
    p[lane] = all;
  return lane;
}

/* { dg-final { model-protected } } */
/* { dg-final { blames sink moved } } */
