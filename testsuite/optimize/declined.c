/* Without proof, GCC's code stays, and -fopt-info-missed says why.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -fopt-info-missed" } */
/* { dg-prune-output "(missed|note): " } */

#include "../programs/check.h"

DEVICE NOINLINE static void
fill (int *table, int i)
{
  for (int k = 0; k < 64; k++)
    table[k] = i + k;
}

int
main (int argc, char **argv)
{
  int found[32], wide[32];
#pragma acc parallel loop worker num_workers (2) copy (found)
  for (int i = 0; i < 32; i++)
    {
      int table[64];
      fill (table, i);
#pragma acc loop vector
      for (int j = 0; j < 64; j++)
	if (j == 45)
	  found[i] = table[j + argc];
    }

#pragma acc parallel loop worker num_workers (2) vector_length (64) copy (wide)
  for (int i = 0; i < 32; i++)
#pragma acc loop vector
    for (int j = 0; j < 64; j++)
      if (j == 45)
	wide[i] = i;

  /* The warps of a gang must see one value of what other gangs count.  */
  int rows[32][128] = { 0 }, count = 0;
#pragma acc parallel loop gang num_gangs (4) vector_length (128) copy (rows, count)
  for (int i = 0; i < 32; i++)
    {
      int seen = count;
      if (seen & 1)
#pragma acc loop vector
	for (int j = 0; j < 128; j++)
	  rows[i][j] = seen;
#pragma acc atomic update
      count++;
    }
  for (int i = 0; i < 32; i++)
    wrong += rows[i][0] != rows[i][127];
  EXPECT (found, i + 46);
  EXPECT (wide, i);
  return wrong;
}

/* { dg-final { model-run } } */
/* { dg-final { scan-compiler-output {declined.c:19:\d+: missed: [^\n]*an array that only lane 0 has} } } */
/* { dg-final { scan-compiler-output {declined.c:30:\d+: missed: [^\n]*both workers and vectors} } } */
/* { dg-final { scan-compiler-output {declined.c:39:\d+: missed: [^\n]*long vector need} } } */
