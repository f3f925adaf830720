/* A plain vote whose result is unused is still removed.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -DPLAIN_ASM" } */

#include "kernel.h"

KERNEL
{
  unsigned unused;
  __asm__ ("{ //|\n activemask.b32 %0; }" : "=r" (unused));
  /* Its operand, a parameter, has no other use.  */
  __asm__ ("{ //|\n match.any.sync.b32 %0, %1, -1; }" : "=r" (unused) : "r" (n));
  return lane;
}

/* { dg-final { scan-ptx-not {activemask|match\.any} } } */
/* { dg-final { blames-nothing } } */
