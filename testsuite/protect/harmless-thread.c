/* Threading on a uniform condition goes ahead.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  int value = lane;
  if (n == 3)
    value = p[64];
  unsigned mask = vote (value);
  if (n == 3)
    p[96] = mask;
  return mask;
}

/* { dg-final { model-right } } */
/* { dg-final { scan-ptx-times {vote\.ballot} 2 } } */
/* { dg-final { blames-nothing } } */
