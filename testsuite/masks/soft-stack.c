/* Lanes that have parted in a simd loop do not overwrite each other's frames.  */
/* { dg-do link } */
/* { dg-variants "-O1 -fopenmp" "-O2 -g -fopenmp -DOUTSIDE" } */

static int wrong;

__attribute__ ((noinline)) static int
inner (int x)
{
  volatile int a[8];
  for (int i = 0; i < 8; i++)
    a[i] = x;
  return a[x & 7];
}

__attribute__ ((noinline)) static int
outer (int x)
{
  volatile int a[8];
  int sum = 0;
  for (int i = 0; i < 8; i++)
    a[i] = x + i;
  for (int i = 0; i < x % 5; i++)
    sum += inner (-1);
  for (int i = 0; i < 8; i++)
    sum += a[i];
  return sum;
}

int
main (void)
{
  int r[257];
#pragma omp target map(r)
  {
#ifdef OUTSIDE
    r[256] = outer (3);
#endif
#pragma omp simd
    for (int i = 0; i < 256; i++)
      for (int j = 0; j <= i % 3; j++)
	r[i] = outer (i);
  }
  for (int i = 0; i < 256; i++)
    wrong += r[i] != outer (i);
  return wrong != 0;
}

/* { dg-final { model-run } } */
/* { dg-final { without-plugin { model-run-fails } } } */
