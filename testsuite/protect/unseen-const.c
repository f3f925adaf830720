/* A function in another file may be a collective, even if declared const.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -DPLAIN_ASM" } */

#include "kernel.h"
/* { dg-additional-sources other-file.c } */

DEVICE int ballot (int) __attribute__ ((const));

KERNEL
{
  unsigned all = ballot (n), some = 0;
  if (lane < 8)
    some = ballot (n);
  return all * 3 + some;
}

/* { dg-final { model-protected -results {$lane < 8 ? 252 : -3} } } */
