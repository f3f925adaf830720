/* RTL CSE gives the inner vote the result of the outer one.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -DPLAIN_ASM" } */

#include "kernel.h"

KERNEL
{
  unsigned all = vote (n), some = 0;
  if (lane < 8)
    some = vote (n);
  return all * 3 + some;
}

/* { dg-final { model-protected } } */
/* { dg-final { blames cse|fwprop merged } } */
/* { dg-final { needs-mechanism effects } } */
