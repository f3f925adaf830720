/* Expansion makes several jumps of a wide comparison.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned __int128 wide = (unsigned __int128) p[lane] << 64 | lane;
  unsigned mask = 0;
  if (wide > (unsigned) n)
    mask = vote (1);
  return mask;
}

/* { dg-final { model-protected -memory {0 3} -results {$lane & 1 || $lane > 7 ? 0xffffffaa : 0} } } */
/* { dg-final { blames expand {cut off} } } */
