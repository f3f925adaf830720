/* Side effects between vector loops happen once, and all lanes learn their
   results.  A builtin there sees one lane.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -fplugin-arg-reconv-warn=off" } */
/* { dg-variants "-DWORKERS=1" "-DWORKERS=4 -g" } */

#include "../programs/check.h"

DEVICE NOINLINE static int
bump (int *counter)
{
  return *counter += reconv_reduce_add (2);
}

#pragma acc routine vector
NOINLINE static double
sum_of (const int *p, int n)
{
  double sum = 0;
#pragma acc loop vector reduction (+ : sum)
  for (int j = 0; j < n; j++)
    sum += p[j];
  return sum;
}

int
main (int argc, char **argv)
{
  int tickets = 0, out[32][40] = { 0 }, calls[32] = { 0 }, lanes[32], seen[32];
  int steps[32] = { 0 }, product[32], last[32];
#pragma acc parallel loop gang worker num_gangs (2) num_workers (WORKERS) \
  copy (tickets, out, calls, lanes, seen, steps, product, last)
  for (int i = 0; i < 32; i++)
    {
      int ticket, power = 1;
#pragma acc atomic capture
      ticket = tickets++;
      int n = bump (&calls[i]) + 36, k = 0;
      lanes[i] = reconv_active_mask () + reconv_lane_id ();
      do
	k = ((volatile int *) steps)[i]++;
      while (k < i);
      if (k != i)
	__builtin_abort ();

#pragma acc loop vector reduction (* : power)
      for (int j = 0; j < n; j++)
	{
	  out[ticket][j] += j + k - i;
	  power *= j % 16 ? 1 : 3;
	}
      int sum = sum_of (out[ticket], n);
#pragma acc loop vector
      for (int j = 0; j < n; j++)
	if (j == 33)
	  seen[i] = sum, product[i] = power;
    }
  EXPECT (calls, 2);
  EXPECT (lanes, 1);
  EXPECT (steps, i + 1);
  EXPECT (seen, 37 * 38 / 2);
  EXPECT (product, 27);
  return wrong || tickets != 32;
}

/* { dg-final { model-run } } */
/* { dg-final { with-options -fopt-info { scan-compiler-output {effects.c:31:\d+: optimized: vector-single code runs on all lanes; forks removed: 2} } } } */
