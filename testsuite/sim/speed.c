/* The kernels by which `make bench-simulator' measures speed.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdlib.h>
#include <string.h>

enum
{
  SIZE = 256,
  REPEATS = 4
};

static double a[SIZE][SIZE], b[SIZE][SIZE], c[SIZE][SIZE];

/* Multiply matrices: loads and floating point, on whole warps.  */

static void
multiply (void)
{
#pragma acc parallel loop gang vector collapse(2) copyin(a, b) copyout(c)
  for (int i = 0; i < SIZE; i++)
    for (int j = 0; j < SIZE; j++)
      {
	double sum = 0;
	for (int k = 0; k < SIZE; k++)
	  sum += a[i][k] * b[k][j];
	c[i][j] = sum;
      }
}

/* Return a hash of START that takes ROUNDS.  */

#pragma acc routine seq
static unsigned
scramble (unsigned start, int rounds)
{
  for (int i = 0; i < rounds; i++)
    start = (start ^ start >> 15) * 0x2c1b3c6d + (unsigned) i;
  return start;
}

/* Integers in registers, on whole warps.  */

static void
hash (void)
{
#pragma acc parallel loop gang vector collapse(2) copyout(c)
  for (int i = 0; i < SIZE; i++)
    for (int j = 0; j < SIZE; j++)
      c[i][j] = scramble ((unsigned) (i + j), 2 * SIZE);
}

/* The same on one lane, as when all lanes have parted.  */

static void
hash_alone (void)
{
#pragma acc parallel num_gangs(1) copyout(c)
  c[0][0] = scramble (1, 32 * SIZE * SIZE);
}

/* Run the kernel that ARGV names.  */

int
main (int argc, char **argv)
{
  const char *name = argv[argc - 1];
  for (int i = 0; i < REPEATS; i++)
    (strcmp (name, "multiply") == 0 ? multiply
     : strcmp (name, "hash") == 0   ? hash
				    : hash_alone) ();
  return EXIT_SUCCESS;
}
