/* A call to a helper that only reads memory and votes is removed if its
   result is unused.  One to a helper that stores or may not end stays.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -DPLAIN_ASM" } */

#include "kernel.h"

HELPER unsigned
reader (int *p, int n)
{
  unsigned sum = 0;
  for (int i = 0; i < n; i++)
    sum += vote (p[i]);
  return sum;
}

HELPER unsigned
writer (int *p)
{
  return *p = vote (*p);
}

HELPER unsigned
waiter (unsigned value)
{
  while (vote (value & 1))
    value = value * value + 1;
  return value;
}

KERNEL
{
  return reader (p, n), writer (p + lane), waiter (n), lane;
}

/* { dg-final { scan-ptx-not {call[^;]*reader} } } */
/* { dg-final { scan-ptx-times {call[^;]*writer} 1 } } */
/* { dg-final { scan-ptx-times {call[^;]*waiter} 1 } } */
