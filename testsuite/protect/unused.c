/* A plain vote whose result is unused is still removed.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -DPLAIN_ASM" } */

#include "kernel.h"

KERNEL
{
  unsigned unused;
  __asm__ ("{ //|\n activemask.b32 %0; }" : "=r" (unused));
  return lane;
}

/* { dg-final { scan-ptx-not activemask } } */
/* { dg-final { blames-nothing } } */
