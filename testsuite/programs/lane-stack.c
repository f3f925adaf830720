/* A lane has stack for recursion, pointers and alloca, and traps at its end.  */
/* { dg-do link } */
/* { dg-options "-fopenmp" } */
/* { dg-variants "-O1" "-Os" } */

#include "check.h"

#ifndef DEPTH
#define DEPTH 40
#endif

NOINLINE static void fill (int *b, int n, int x) { while (n--) b[n] = x + n; }

NOINLINE static int
descend (int depth, int x)
{
  int b[8];
  fill (b, 8, x);
  return depth ? descend (depth - 1, x + 1) + b[depth & 7] - (depth & 7) - x + 1
	       : b[0];
}

static int
large (int x)
{
  int b[200];
  fill (b, 200, x);
  return b[199];
}

NOINLINE static int
variable (int n, int x)
{
  int b[n];
  fill (b, n, x);
  return b[n - 1];
}

int
main (int argc, char **argv)
{
  int r[32];
  WARP (r)
  for (int i = 0; i < 32; i++)
    r[i] = descend (DEPTH * argc, i);
  EXPECT (r, i + 2 * DEPTH);

  REGION (r)
  {
    int (*volatile pointer) (int) = large;
    int outside = descend (1000 * argc, 0);
    LANES
    for (int i = 0; i < 32; i++)
      r[i] = pointer (i) + variable (100 * argc, i) + outside;
  }
  EXPECT (r, 2 * i + 199 + 99 + 2000);
  return wrong != 0;
}

/* { dg-final { model-run } } */
/* { dg-final { with-options -DDEPTH=1000 { model-run-stops {trap in} } } } */
/* { dg-final { without-protection { model-run-stops {outside the lane's stack} } } } */
