/* An address of a lane's own variable is the same in all lanes, but what it
   points to is not, also after the address has been taken apart.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -fno-tree-vectorize" } */

#include <reconv.h>
#include "../protect/kernel.h"

HELPER int
sum_at (unsigned low, unsigned high)
{
  return reconv_reduce_add (*(int *) ((unsigned long) high << 32 | low));
}

HELPER int
read_at (unsigned low, unsigned high)
{
  return *(int *) ((unsigned long) high << 32 | low);
}

HELPER unsigned
first (unsigned value)
{
  return reconv_broadcast (value);
}

KERNEL
{
  int own[2] = { lane, lane };
  unsigned long address = (unsigned long) own;
  union
  {
    int *pointer;
    unsigned half[2];
  } parts = { own }, copy;
  copy.half[0] = parts.half[0] + 4 * (n & 1);
  copy.half[1] = reconv_broadcast (parts.half[1]);
  return sum_at (address, address >> 32)
	 + 2 * reconv_reduce_add (read_at (address, address >> 32))
	 + 4 * reconv_reduce_add (*copy.pointer)
	 + 8 * sum_at (first (address), first (address >> 32));
}

/* { dg-final { model-right -results {15 * 496} } } */
