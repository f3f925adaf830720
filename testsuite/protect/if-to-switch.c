/* As cases of one switch, the arms of the inner test reach the vote apart.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned mask = 0;
  if (lane == 0)
    p[0] = 1;
  else if (lane == 2)
    p[1] = 2;
  else if (lane == 4)
    p[2] = 3;
  else if (lane == 5)
    p[3] = 4;
  else
    {
      if (lane == 3)
	p[4] = n;
      mask = vote (1);
    }
  return mask;
}

/* { dg-final { model-protected } } */
/* { dg-final { blames iftoswitch {cut off} } } */
/* { dg-final { needs-mechanism gates } } */
