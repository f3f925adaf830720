/* All threads get the right state at a fork, and a join waits for them.  */
/* { dg-do link } */
/* { dg-options "-fopenacc" } */
/* { dg-variants "-O0" "-O2" } */

#include "check.h"

#pragma acc routine worker
NOINLINE static void
add (int (*r)[32], const int *amount)
{
  int zeros[4];
  for (volatile int k = 0; k < 4; k++)
    zeros[k] = 0;
#pragma acc loop worker
  for (int w = 0; w < 8; w++)
    LANES
    for (int i = 0; i < 32; i++)
      r[w][i] += amount[i & 3] + zeros[i & 3];
}

int
main (int argc, char **argv)
{
  int r[8][32] = { 0 }, amount[4] = { 1, 2, 3, 4 };
#ifndef ONLY_JOIN
#pragma acc parallel num_gangs(1) num_workers(8) copy(r) firstprivate(amount)
  for (int round = 0; round < 10; round++)
    add (r, amount);
  for (int w = 0; w < 8; w++)
    EXPECT (r[w], 10 * (i % 4 + 1));
#endif

#ifndef ONLY_CALL
  REGION (r)
  {
    LANES
    for (int i = 0; i < 32; i++)
      if (i == argc + 2)
	for (int k = 0; k <= 500 * argc; k++)
	  ((volatile int *) r[0])[i] = k;
    r[1][0] = r[0][3];
  }
  wrong += r[1][0] != 500;
#endif

#if !defined ONLY_CALL && !defined ONLY_JOIN
  typedef int pair __attribute__ ((vector_size (8)));
  REGION (r)
  {
    pair p = { r[1][0], argc };
    __int128 wide = (__int128) r[1][0] << 64 | argc;
    LANES
    for (int i = 0; i < 32; i++)
      {
	*(pair *) &r[2 + i / 16][2 * (i % 16)] = p;
	r[4][i] = wide >> (i + 40);
      }
  }
  EXPECT (r[3], i % 2 ? 1 : 500);
  EXPECT (r[4], (int) (((__int128) 500 << 64) >> (i + 40)));
#endif
  return wrong != 0;
}

/* { dg-final { model-run } } */
/* { dg-final { with-options "-O2 -DONLY_CALL" { without-protection { model-run-fails } } } } */
/* { dg-final { with-options -DONLY_JOIN { without-protection { model-run-fails } } } } */
