/* A call to a const convergent function is removed if its result is unused,
   and so is its loop.  One to a function that is only convergent stays.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "kernel.h"

HELPER __attribute__ ((const, convergent)) unsigned
dispensable (int value)
{
  return vote (value);
}

HELPER __attribute__ ((convergent)) unsigned
needed (int value)
{
  return vote (value) + 1;
}

KERNEL
{
  unsigned unused;
  for (int i = 0; i < n; i++)
    unused = dispensable (dispensable (lane + i));
  unused = needed (lane);
  return lane;
}

/* { dg-final { scan-ptx-not {call[^;]*dispensable} } } */
/* { dg-final { scan-ptx-times {call[^;]*needed} 1 } } */
