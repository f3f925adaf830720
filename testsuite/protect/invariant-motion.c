/* The vote is hoisted out of a loop that the lanes leave one by one.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -DPLAIN_ASM" } */
/* { dg-variants "-DVOTE=vote" "-DVOTE=present" } */

#include "kernel.h"

HELPER unsigned
present (int value)
{
  return vote (value);
}

KERNEL
{
  unsigned sum = 0;
  int i = 0;
  do
    sum = sum * 3 + VOTE (n);
  while (i++ < lane);
  return sum;
}

/* { dg-final { model-protected } } */
/* { dg-final { blames loop2_invariant|lim|pre moved } } */
