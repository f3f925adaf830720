/* The simd loops that GCC spreads wrongly over a warp are right.  */
/* { dg-do link } */
/* { dg-options "-fopenmp" } */
/* { dg-variants "-O1" "-O3" } */

#include "check.h"

NOINLINE static int
sum_to (int n)
{
  int sum = 0;
#pragma omp simd reduction(+ : sum)
  for (int k = 0; k <= n; k++)
    sum += k;
  return sum;
}

/* GCC itself crashes on this.  */
#ifndef NO_ORPHAN
NOINLINE static void
append (int *r, int *n, int value)
{
#pragma omp ordered simd
  r[(*n)++] = value;
}
#endif

int
main (int argc, char **argv)
{
  int r[32], j = 5, n = 0;
#pragma omp target simd map(r) linear(j : 2)
  for (int i = 0; i < 32; i++)
    r[i] = j, j += 2;
  EXPECT (r, 5 + 2 * i);

#pragma omp target parallel for simd map(r, j) linear(j)
  for (int i = 0; i < 32; i++)
    r[i] = j++;
  EXPECT (r, j - 32 + i);

  /* The index alone keeps the lanes.  */
  int i;
#pragma omp target simd map(r) linear(i)
  for (i = 0; i < 32; i++)
    r[i] = reconv_reduce_add (1);
  EXPECT (r, 32);

#pragma omp target simd map(r)
  for (int i = 0; i < 62 + argc; i++)
    if (i % 2 == 0)
#pragma omp ordered simd
      r[n++] = i;
  EXPECT (r, 2 * i);

#ifndef NO_ORPHAN
  n = 0;
#pragma omp target simd map(r, n)
  for (int i = 0; i < 93 + argc; i++)
    if (i % 3 == 0)
      append (r, &n, i);
  EXPECT (r, 3 * i);
#endif

  WARP (r)
  for (int i = 0; i < 32; i++)
    {
      int sum = 0;
#pragma omp simd reduction(+ : sum)
      for (int k = 0; k <= i; k++)
	sum += k;
      r[i] = sum;
    }
  EXPECT (r, i * (i + 1) / 2);

  WARP (r)
  for (int i = 0; i < 32; i++)
    r[i] = sum_to (i + argc);
  EXPECT (r, (i + 1) * (i + 2) / 2);

  int rows[5][32];
#pragma omp target teams loop map(rows)
  for (int row = 0; row < 5; row++)
    LANES
    for (int i = 0; i < 32; i++)
      rows[row][i] = row + reconv_reduce_add (i);
  EXPECT (rows[4], 500);
  return wrong != 0;
}

/* { dg-final { model-run } } */
/* { dg-final { with-options -DNO_ORPHAN { without-protection { model-run-fails -rules early } } } } */
