/* A veil that is inlined into a try block gets an edge to the handler.  */
/* { dg-options "-O2 -fnon-call-exceptions -fdump-tree-optimized" } */

#include "kernel.h"

static inline __attribute__ ((always_inline)) unsigned
find (int lane)
{
  unsigned sum = 0;
  for (int i = 0;; i++)
    if (lane < i)
      {
	sum += vote (1);
	if (lane < i)
	  return sum;
      }
}

unsigned
guarded (int lane)
{
  try
    {
      return find (lane);
    }
  catch (...)
    {
      return 0;
    }
}

/* { dg-final { scan-tree-dump-times {vote\.ballot} 1 optimized } } */
