/* The lanes of an OpenACC vector loop share an array from outside it, whoever
   owns that, and no array from inside.  */
/* { dg-do link } */
/* { dg-options "-fopenacc" } */
/* { dg-prune-output "insufficient partitioning" } */
/* { dg-variants "-O0" "-O2" } */

#include "check.h"

#define REVERSE(R, BASE)						\
  LANES									\
  for (int i = 0; i < 32; i++)						\
    {									\
      b[i] = BASE + i;							\
      reconv_sync ();							\
      (R)[i] = b[31 - i];						\
    }

#pragma acc routine vector
NOINLINE static void
reverse (int *r, int base)
{
  int b[32];
  REVERSE (r, base)
}

int
main (int argc, char **argv)
{
  int r[4][32], b[32];
#pragma acc parallel num_gangs(1) vector_length(32) copyout(r) private(b)
  REVERSE (r[0], 0)
  EXPECT (r[0], 31 - i);

#pragma acc parallel loop worker num_workers(4) vector_length(32) copyout(r)
  for (int w = 0; w < 4; w++)
    {
      int b[32];
      REVERSE (r[w], 100 * w)
    }
  EXPECT (r[3], 331 - i);

#pragma acc parallel loop gang worker num_workers(2) copyout(r)
  for (int w = 0; w < 4; w++)
    reverse (r[w], 100 * w);
  EXPECT (r[2], 231 - i);

  WARP (r)
  for (int i = 0; i < 32; i++)
    {
      int own[4];
#pragma acc loop
      for (int k = 0; k < argc + 3; k++)
	own[k] = i + k;
      r[0][i] = own[argc];
    }
  EXPECT (r[0], i + 1);
  return wrong != 0;
}

/* { dg-final { model-run } } */
/* { dg-final { without-protection { model-run-fails } } } */
