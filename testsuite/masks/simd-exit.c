/* The lanes that leave a simd loop first do not end it for the others.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenmp" } */

static int wrong;

__attribute__ ((noinline)) static void add (int *to) { __atomic_fetch_add (to, 1, __ATOMIC_RELAXED); }

int
main (int argc, char **argv)
{
  int counts[32] = { 0 };
#pragma omp target simd map(counts)
  for (int i = 0; i < 32; i++)
    for (int j = 0; j < i * argc; j++)
      add (&counts[i]);
  for (int i = 0; i < 32; i++)
    wrong += counts[i] != i;
  return wrong;
}

/* { dg-final { model-run } } */
/* { dg-final { without-plugin { model-run-fails } } } */
