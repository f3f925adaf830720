/* Each warp of a gang has its own masks.  */
/* { dg-do link } */
/* { dg-variants "-O0 -fopenacc" "-O2 -fopenacc" } */

#include "../programs/check.h"

DEVICE NOINLINE static int count (void) { return reconv_reduce_add (1); }

int
main (int argc, char **argv)
{
  int counts[6][200], n = argc + 199;
#pragma acc parallel loop gang worker num_gangs(2) num_workers(3) vector_length(64) copy(counts)
  for (int row = 0; row < 6; row++)
#pragma acc loop vector
    for (int i = 0; i < n; i++)
      if (i % 32 <= row + i / 32)
	counts[row][i] = count ();

  for (int row = 0; row < 6; row++)
    for (int i = 0; i < n; i += 32)
      {
	int expected = row + i / 32 + 1;
	wrong += counts[row][i] != (i == 192 && expected > 8 ? 8 : expected);
      }
  return wrong;
}

/* { dg-final { model-run } } */
