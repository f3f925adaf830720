/* Identical code folding makes the calls in the two arms equal.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "kernel.h"

HELPER unsigned
odd (int value)
{
  return vote (value) + 1;
}

HELPER unsigned
even (int value)
{
  return vote (value) + 1;
}

KERNEL
{
  return lane + (lane & 1 ? odd (n) : even (n));
}

/* { dg-final { model-protected } } */
