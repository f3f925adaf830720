/* A tree of tests reaches the default, and a case of two labels, twice.  */
/* { dg-do link } */
/* { dg-options "-fopenacc" } */
/* { dg-variants "-O0" "-O2" "-Os" } */

#include "kernel.h"

KERNEL
{
  switch (lane)
    {
    case 3:
    case 20:
      return vote (1) + 1;
    case 10:
      return n;
    case 15:
      return p[1];
    default:
      return vote (1);
    }
}

/* { dg-final { model-protected -results {$lane in {3 20} ? 0x100009 : $lane == 10 ? 7 : $lane == 15 ? 0 : ~0x108408} } } */
/* { dg-final { with-options { -fplugin-arg-reconv-disable=switches,masks -fplugin-arg-reconv-verify=off } { model-wrong -results {$lane in {3 20} ? 0x100009 : $lane == 10 ? 7 : $lane == 15 ? 0 : ~0x108408} } } } */
