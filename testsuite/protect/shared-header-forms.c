/* More ways for two loops to start at one place, in a helper that is neither
   declared for the device nor holds the collective itself.  */
/* { dg-do link } */
/* { dg-options "-fopenacc" } */
/* { dg-variants "-O2 -DCONSTANT_TEST" "-O2 -DEMPTY_TEST" "-O2" "-O0" } */

#include "kernel.h"

static inline __attribute__ ((always_inline)) unsigned
nest (int lane, int n, int *p)
{
  unsigned sum = 0;
  int left = lane & 3, rounds = 0;
  do
    {
#ifdef CONSTANT_TEST
      if (sizeof (int) == 4)
	while (left-- > 0)
	  p[lane]++;
#elif defined EMPTY_TEST
      if (n > 3)
	{
	}
      while (left-- > 0)
	p[lane]++;
#else
      do
	p[lane]++;
      while (left-- > 0);
#endif
      sum = sum * 3 + vote (1);
      left = (lane + rounds) & 3;
    }
  while (++rounds < n);
  return sum;
}

KERNEL
{
  return nest (lane, n, p);
}

/* { dg-final { model-protected -results {1093 * 0xffffffff} } } */
