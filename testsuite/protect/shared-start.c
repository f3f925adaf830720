/* Once the outer test is at the bottom, both loops would start at the same
   instruction.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned sum = 0, state = lane;
  for (int i = 0; i < n; i++)
    {
      do
	state = state * 5 + 1;
      while (state & 4);
      sum = sum * 3 + vote (state & 1);
    }
  return sum;
}

/* { dg-final { model-right } } */
/* { dg-final { scan-ptx {\$L\d+:[^$]+mov\.u32 %r\d+, 0;\s+// #NO_APP\s+\$L\d+:} } } */
