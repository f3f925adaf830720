/* The inner loop starts the outer one's condition.  The collective comes in
   through a pointer, two calls below the routine.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "kernel.h"

#define INLINE static inline __attribute__ ((always_inline))

DEVICE static unsigned
present (void)
{
  return vote (1);
}

INLINE unsigned
nest (unsigned (*collective) (void), int lane, int n, int *p)
{
  unsigned sum = 0;
  int left = lane & 3, rounds = 0;
  while (({
    while (left-- > 0)
      p[lane]++;
    sum = sum * 3 + collective ();
    left = (lane + rounds) & 3;
    ++rounds < n;
  }))
    ;
  return sum;
}

INLINE unsigned
wrapper (int lane, int n, int *p)
{
  return nest (present, lane, n, p);
}

KERNEL
{
  return wrapper (lane, n, p);
}

/* { dg-final { model-protected -results {1093 * 0xffffffff} } } */
