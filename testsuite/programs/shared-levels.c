/* An OpenACC variable is shared by just the threads that need it.  */
/* { dg-do link } */
/* { dg-options "-fopenacc" } */
/* { dg-variants "-O0" "-O2" } */

#include "check.h"

#define EACH LANES for (int i = 0; i < 32; i++)
#define WORKERS PRAGMA (acc loop worker) for (int w = 0; w < 4; w++)
#define GANG(...)							\
  PRAGMA (acc parallel num_gangs (1) num_workers (4) vector_length (32)	\
	  copy (r) __VA_ARGS__)

#pragma acc routine vector
NOINLINE static void
add (int *p, int amount)
{
  EACH
  if (i == 7)
    *p += amount;
}

DEVICE NOINLINE static void put (int *p, int value) { *p = value; }

int
main (int argc, char **argv)
{
  int r[4][32], x = 0, b[4], t[2];

  /* Only worker loops write these.  */
  GANG (private (x, b))
  {
    WORKERS
    {
      b[w] = 10 * w;
      if (w == 2)
	x = 3;
    }
    WORKERS EACH r[w][i] = x + b[3 - w];
  }
  EXPECT (r[1], 23);

  /* A lane of one worker, and a reduction by one worker.  */
  GANG ()
  {
    int lane = 0, sum = 0;
    WORKERS
    {
      EACH
      if (w == 1 && i == 9)
	lane += 5;
      if (w == 3)
#pragma acc loop vector reduction(+ : sum)
	for (int i = 0; i < 32; i++)
	  sum += i;
    }
    WORKERS EACH r[w][i] = lane + sum;
  }
  EXPECT (r[0], 501);

  /* Each worker's own, though no clause says so.  */
  GANG ()
  WORKERS
  {
    x = w;
    EACH
    if (i == 5)
      x += 10;
    int seen = x;
    EACH r[w][i] = seen;
  }
  EXPECT (r[2], 12);

  /* Written through their address.  */
  GANG ()
  WORKERS
  {
    int y = 0;
    x = w;
    add (&x, 100);
    EACH
    if (i == 3)
      put (&y, 10 * w);
    int seen = x + y;
    EACH r[w][i] = seen;
  }
  EXPECT (r[1], 111);
  EXPECT (r[3], 133);

  /* Written through pointers that were set before the loop; one of them leads
     to a scratch array.  */
  GANG ()
  WORKERS
  {
    int y = 0, z = 1, cells[32], scratch[2];
    int *p = &y, *q = &z, *row = cells, *own = scratch;
    EACH
    {
      own[0] = i;
      own[1] = w;
      reconv_active_mask ();
      if (i == 6)
	*p = 1000 * w;
      if (i == 20)
	put (q, 300);
      row[i] = own[argc - 1] + own[argc];
    }
    EACH r[w][i] = y + z + cells[31 - i];
  }
  EXPECT (r[2], 2333 - i);

  /* An array is scratch in two loops, and shared by one between them.  */
  GANG (private (t))
  {
    EACH
    {
      for (int k = 0; k <= argc; k++)
	t[k] = i + k;
      reconv_active_mask ();
      r[0][i] = t[argc];
    }
    EACH
    if (i < 2)
      t[i] = 50 * i;
    int seen = t[argc];
    EACH
    {
#pragma acc loop seq
      for (int k = 0; k <= argc; k++)
	t[k] = i * k;
      r[0][i] += seen + t[argc];
    }
  }
  EXPECT (r[0], 2 * i + 51);
  return wrong != 0;
}

/* { dg-final { model-run } } */
/* { dg-final { without-protection { model-run-fails -rules early } } } */
