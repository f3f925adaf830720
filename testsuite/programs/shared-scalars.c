/* The iterations of a loop share a scalar if a value has to get from one lane
   to another, whatever else is done with it.  */
/* { dg-do link } */
/* { dg-variants "-O0 -fopenacc" "-O2 -fopenacc" "-Og -fopenmp" "-O3 -g -fopenmp" } */

#include "check.h"

#define EACH LANES for (int i = 0; i < 32; i++)

#ifdef _OPENACC
#define ROUTINE PRAGMA (acc routine vector)
#define SUM(X) PRAGMA (acc loop vector reduction (+ : X))
#define ANY_LOOP PRAGMA (acc loop auto)
#else
#define ROUTINE
#define SUM(X) PRAGMA (omp simd reduction (+ : X))
#define ANY_LOOP PRAGMA (omp loop bind (thread))
#endif

ROUTINE NOINLINE static double
parameter (double x, int at)
{
  EACH
  if (i == at)
    x *= 2;
  return x;
}

DEVICE NOINLINE static int
synchronized (int x)
{
  reconv_sync ();
  return x;
}

struct pair
{
  long low, high, unused;
};

ROUTINE NOINLINE static long
structure (struct pair p)
{
  EACH
  if (i == 3)
    p.low += 1;
  else if (i == 9)
    p.high += 2;
  return p.low + p.high;
}

ROUTINE NOINLINE static int
recursive (int depth)
{
  int x = 0;
  EACH
  if (i == depth)
    x = depth;
  return depth ? x + recursive (depth - 1) * x : 1;
}

int
main (int argc, char **argv)
{
  int r[32];

  /* Updated by one iteration, read back by one, and set by many.  */
  REGION (r)
  {
    int n = 1, back = 0, found = 0;
    _Complex float z = 1;
    EACH
    {
      r[i] = 0;
      if (i == 3)
	n += 1, z *= 3;
      if (i == 5)
	back = 7, r[i] = back - 7;
      if (!found && i > 20)
	found = 1;
    }
    EACH r[i] += n + 10 * back + 100 * found + 1000 * (int) __real__ z;
  }
  EXPECT (r, 3172);

  /* Written in turn.  */
  REGION (r)
  {
    unsigned char x = 0;
    EACH
    {
      for (int k = 0; k < argc + 3; k++)
	{
	  if (i == 2 * k + 1)
	    x = 2 * x + i;
	  reconv_sync ();
	}
      r[i] = x;
    }
  }
  EXPECT (r, 37);

  /* Reduced by one loop, a temporary of the next, and shared by a third.  */
  REGION (r)
  {
    int x = 0;
    SUM (x)
    for (int i = 0; i < 32; i++)
      x += i;
    int sum = x;
    EACH
    {
      x = 2 * i;
      reconv_sync ();
      reconv_sync ();
      r[i] = x;
    }
    x = 0;
    EACH
    if (i == 9)
      x += sum;
    EACH r[i] += x;
  }
  EXPECT (r, 2 * i + 496);

  /* A temporary that is set and read under the same condition.  */
  REGION (r)
  {
    int t;
    for (int round = 0; round <= argc; round++)
      EACH
      {
	if (i % 3)
	  t = synchronized (i + round);
	r[i] = 0;
	reconv_sync ();
	if (i % 3)
	  r[i] = t;
      }
  }
  EXPECT (r, i % 3 ? i + 1 : 0);

  REGION (r)
  {
    int x = 0;
    ANY_LOOP
    for (int i = 0; i < 32; i++)
      if (i == 4)
	x += 5;
    struct pair p = { 10, 20 };
    int y = parameter (21, 6) + structure (p) + recursive (argc + 2);
    EACH r[i] = x + y;
  }
  EXPECT (r, 5 + 42 + 33 + 21);
  return wrong != 0;
}

/* { dg-final { model-run } } */
/* { dg-final { without-protection { model-run-fails -rules early } } } */
