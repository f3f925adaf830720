// Lanes share what a reference stands for, and the result of a function.
// { dg-do link }
// { dg-variants "-O0 -fopenacc" "-O2 -fopenacc" "-O2 -fopenmp" }

#include "check.h"

#define EACH LANES for (int i = 0; i < 32; i++)

#ifdef _OPENACC
#define ROUTINE PRAGMA (acc routine vector)
#define PRIVATE(X) PRAGMA (acc parallel num_gangs (1) copy (r[:32]) private (X))
#else
#define ROUTINE
#define PRIVATE(X) PRAGMA (omp target map (r[:32]) private (X))
#endif

ROUTINE static void
bump (int &n)
{
  EACH
  if (i == 3)
    n += 40;
}

struct triple
{
  long v[3];
};

ROUTINE NOINLINE static triple
gather (int base)
{
  triple t;
  EACH
  if (i < 3)
    t.v[i] = base + i;
  return t;
}

ROUTINE NOINLINE static int
through_parameter (int n)
{
  bump (n);
  return n;
}

static void
run (int *r, int &x, int (&b)[2])
{
  PRIVATE (x)
  {
    EACH
    {
      x = i;
      reconv_sync ();
      r[i] = x;
    }
    x = 1;
    EACH
    if (i == 5)
      x += 1;
    EACH r[i] += x;
  }
  EXPECT (r, i + 2);

  PRIVATE (x)
  {
    x = 2;
    bump (x);
    int more = through_parameter (1);
    EACH r[i] = x + more;
  }
  EXPECT (r, 83);

  PRIVATE (b)
  {
    EACH
    if (i == 4 || i == 5)
      b[i - 4] = i;
    triple t = gather (10);
    long sum = t.v[0] + t.v[1] + t.v[2];
    EACH r[i] = b[0] * b[1] + sum;
  }
  EXPECT (r, 53);
}

int
main ()
{
  int r[32], x, b[2];
  run (r, x, b);
  return wrong != 0;
}

// { dg-final { model-run } }
// { dg-final { without-protection { model-run-fails -rules early } } }
