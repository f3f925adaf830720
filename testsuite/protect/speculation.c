/* A full-mask shuffle that one lane skips is hoisted out of its loop.  Later
   versions of GCC happen to leave it.  */
/* { dg-do link } */
/* { dg-require-effective-target gcc_12 } */
/* { dg-options "-O2 -fopenacc -fplugin-arg-reconv-warn=off" } */

#include "kernel.h"

KERNEL
{
  unsigned got = 0;
  if (lane == 2)
    for (int i = lane; i < lane + n; i++)
      if (lane >= (unsigned) n)
	__asm__ ("{ //|\n shfl.sync.bfly.b32 %0, %1, 16, 31, 0xffffffff; }"
		 : "=r" (got) : "r" (1));
  return got;
}

/* { dg-final { model-protected } } */
/* { dg-final { reports {hoisted out of a loop that need not run it} } } */
