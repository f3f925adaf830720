/* The destructor is copied to both ways out of its scope.  */
/* { dg-do link } */
/* { dg-options "-fopenacc" } */
/* { dg-variants "-O2" "-Og" "-O3 -fno-exceptions" } */

#include "kernel.h"

struct guard
{
  unsigned &mask;
  __attribute__ ((always_inline)) ~guard () { mask = vote (1); }
};

KERNEL
{
  unsigned mask = 0;
  {
    guard g = { mask };
    if (lane & 1)
      goto out;
    p[lane] = 1;
  }
  p[lane + 32] = 2;
out:
  return mask;
}

/* { dg-final { model-protected -results 0xffffffff } } */
