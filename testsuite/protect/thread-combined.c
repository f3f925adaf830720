/* The test that chooses between the copies is combined with a uniform one.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -fplugin-arg-reconv-verify=warn" } */

#include "kernel.h"

KERNEL
{
  unsigned kind = lane >> 2;
  if (p[lane] != n && n < 8)
    kind = 4;
  unsigned mask = vote (1);
  if (kind != 1)
    p[64 + lane] = 1;
  return mask;
}

/* { dg-final { model-protected -memory {7 0} } } */
/* { dg-final { with-options -fplugin-arg-reconv-protect=off { scan-compiler-output {was cloned} } } } */
