/* An endless loop that no lane enters does not hide threading past a join.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned mask = 0;
  if (lane != 6)
    mask = vote (1);
  if (n > 90)
    for (;;)
      vote (1);
  if (!(lane & 1))
    mask = vote (1);
  return mask;
}

/* { dg-final { model-protected } } */
/* { dg-final { reports {cut off} } } */
