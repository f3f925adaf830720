/* Callers that make no direct call: a variant, an alias, a table.  Each helper
   also has a direct caller that passes a uniform value.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenmp" } */

#include "check.h"

#pragma omp declare target
NOINLINE int sum_gpu (int x) { return reconv_reduce_add (x); }
#pragma omp declare variant(sum_gpu) match(device = { arch(nvptx) })
int sum (int x) { return x; }

NOINLINE int count_gpu (int x) { return reconv_reduce_add (x); }
#pragma omp declare variant(count_gpu) match(device = { arch(nvptx) })
__attribute__ ((const)) int count (int x) { return x; }

NOINLINE int aliased (int x) { return reconv_reduce_add (x); }
int alias (int) __attribute__ ((alias ("aliased")));

NOINLINE static int listed (int x) { return reconv_reduce_add (x); }
int (*table[]) (int) = { listed };
#pragma omp end declare target

int
main (void)
{
  int direct[32], r[4][32];
  WARP (direct, r)
  for (int i = 0; i < 32; i++)
    {
      direct[i] = sum_gpu (1) + aliased (1) + listed (1);
      r[0][i] = sum (i);
      r[1][i] = alias (i);
      r[2][i] = table[0] (i);
      r[3][i] = i < 8 ? count (1) : count (1);
    }
  EXPECT (direct, 96);
  for (int k = 0; k < 3; k++)
    EXPECT (r[k], 496);
  EXPECT (r[3], i < 8 ? 8 : 24);
  return wrong != 0;
}

/* { dg-final { model-run } } */
