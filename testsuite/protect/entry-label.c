/* A label through which a loop is entered is its header, although it has no
   statement of its own.  The lanes that pass it again wait for the others.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "kernel.h"

KERNEL
{
  unsigned mask;
  int i = 0;
  goto entry;
  do
    {
      if (lane & 1)
	{
	entry:;
	}
      mask = vote (1);
    }
  while (++i < n);
  return mask;
}

/* { dg-final { model-protected -rules early -results {0x55555555 << ($lane & 1)} } } */
