/* Plain asms are still shared, hoisted and deleted where the same lanes run
   them.  */
/* { dg-do link } */
/* { dg-options "-fopenacc -DPLAIN_ASM" } */
/* { dg-variants "-O2" "-O3 -g" } */

#include "kernel.h"

KERNEL
{
  unsigned sum = vote (lane & 3);
  if (lane & 1)
    p[lane] = 3;
  sum += vote (lane & 3) * 5;
  unsigned unused = vote (vote (lane));
  for (int i = 0; i < n; i++)
    sum = sum * 3 + vote (lane & 4);
  return sum;
}

/* { dg-final { model-right } } */
/* { dg-final { scan-ptx-times {vote\.ballot} 2 } } */
/* { dg-final { scan-ptx-not {\$L(\d+):[^$]*vote\.ballot[^$]*bra\s+\$L\1;} } } */
