/* What the ordinary programs share: inputs, a clock and a check.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "harness.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* Return the number in the environment's variable NAME, or 1.  */

static int
setting (const char *name)
{
  const char *text = getenv (name);
  long value = text ? strtol (text, NULL, 10) : 1;
  return value > 1 ? value : 1;
}

int
scaled (int size)
{
  return size * setting ("ORDINARY_SCALE");
}

static double
microseconds (void)
{
  struct timespec now;
  clock_gettime (CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e6 + now.tv_nsec / 1e3;
}

bool
again (void)
{
  static int rounds;
  static double start, least = INFINITY;
  if (rounds > 0)
    least = fmin (least, microseconds () - start);
  if (rounds++ == setting ("ORDINARY_ROUNDS"))
    {
      printf ("microseconds=%.0f\n", least);
      return false;
    }
  start = microseconds ();
  return true;
}

double
noise (void)
{
  static uint64_t state = 1;
  state = state * 6364136223846793005u + 1442695040888963407u;
  return (state >> 40) / 0x1p24;
}

static void *
allocate (size_t count, size_t size)
{
  void *array = calloc (count, size);
  if (!array)
    {
      perror ("calloc");
      exit (EXIT_FAILURE);
    }
  return array;
}

double *
doubles (int count)
{
  double *array = allocate (count, sizeof *array);
  for (int i = 0; i < count; i++)
    array[i] = noise ();
  return array;
}

float *
floats (int count)
{
  float *array = allocate (count, sizeof *array);
  for (int i = 0; i < count; i++)
    array[i] = noise ();
  return array;
}

int *
integers (int count, int limit)
{
  int *array = allocate (count, sizeof *array);
  for (int i = 0; i < count; i++)
    array[i] = noise () * limit;
  return array;
}

static void
expect_within (double got, double wanted, double tolerance)
{
  if (fabs (got - wanted) <= tolerance * fmax (1, fabs (wanted)))
    return;
  fprintf (stderr, "wrong result: %.17g for %.17g\n", got, wanted);
  exit (EXIT_FAILURE);
}

void
expect (double got, double wanted)
{
  expect_within (got, wanted, 1e-10);
}

void
expect_float (float got, float wanted)
{
  expect_within (got, wanted, 1e-5);
}
