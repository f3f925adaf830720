/* Equal calls in both arms are tail-merged, or hoisted if found to be const.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */
/* { dg-variants "" "-DPLAIN_ASM" } */

#include "kernel.h"

HELPER unsigned
present (int value)
{
  return vote (value) + 1;
}

KERNEL
{
  unsigned mask;
  if (lane & 1)
    mask = present (n);
  else
    mask = present (n);
  return mask + lane;
}

/* { dg-final { model-protected } } */
/* { dg-final { blames pre merged } } */
