/* The vote is cloned, and the copy whose result is unused is then deleted.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include <reconv.h>
#include "kernel.h"

KERNEL
{
  unsigned u = n;
  if (lane & 1)
    u = p[lane] = 2;
  unsigned mask = reconv_ballot (n);
  if (lane & 1)
    u += mask;
  return u;
}

/* { dg-final { model-protected } } */
/* { dg-final { reports moved|cloned } } */
