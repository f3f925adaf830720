/* Calls that would be const are still shared, hoisted and deleted where the
   same lanes make them.  */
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
  unsigned sum = present (lane & 3);
  present (lane);
  for (int i = 0; i < n; i++)
    sum = sum * 3 + present (lane & 3);
  if (lane < 9)
    sum += present (lane & 3);
  return sum;
}

/* { dg-final { model-protected } } */
/* { dg-final { scan-ptx-times {call[^\n]*present} 2 } } */
