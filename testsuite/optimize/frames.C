// Variables in memory reach the vector loops that read them: from the frame of
// lane 0, from each lane's own, and from the memory of the gang.
// { dg-do link }
// { dg-variants "-O2 -fopenacc" "-O3 -g -fopenacc" }

#include "../programs/check.h"

struct pair
{
  short low, high;
  int step;
};

DEVICE NOINLINE static void
fill (pair &p, int i)
{
  p = { short (i), short (2 * i), 3 };
}

DEVICE NOINLINE static int
pick (const pair &p, int j)
{
  return (j % 2 ? p.high : p.low) + p.step;
}

DEVICE __attribute__ ((noipa, const)) int *
same (int *p)
{
  return p;
}

int
main (int argc, char **)
{
  int sent[32], copied[32], shared[32], carried[32] = {};
#pragma acc parallel loop gang worker num_gangs (2) num_workers (2) copy (sent, copied)
  for (int i = 0; i < 32; i++)
    {
      pair p;
      int table[8];
      fill (p, i);
      for (int k = 0; k < 8; k++)
	table[k] = i * k;
#pragma acc loop vector
      for (int j = 0; j < 32; j++)
	{
	  int own[40];
	  for (int k = 0; k < 40; k++)
	    own[k] = j + k;
	  if (j == 31)
	    sent[i] = pick (p, j) + own[argc];
	  if (j == 13)
	    copied[i] = table[j % 8 + argc];
	}
    }

#pragma acc parallel loop gang num_gangs (2) copy (shared)
  for (int i = 0; i < 32; i++)
    {
      int table[4];
      for (int k = 0; k < 4; k++)
	table[(k + argc) % 4] = i + k;
#pragma acc loop vector
      for (int j = 0; j < 32; j++)
	if (j == 22)
	  shared[i] = table[(j + argc) % 4];
    }

  /* One loop alone touches it, but reads what lane 0 wrote the time before.  */
#pragma acc parallel loop worker num_workers (2) copy (carried)
  for (int i = 0; i < 32; i++)
    {
      int pair[2], *p = same (pair);
      for (int k = 0; k < argc + 2; k++)
#pragma acc loop vector
	for (int j = 0; j < 32; j++)
	  if (j == 0)
	    p[k & 1] = k + i;
	  else if (j == 9 && k > 0)
	    carried[i] += p[~k & 1];
    }
  EXPECT (carried, 2 * i + 1);
  EXPECT (sent, 2 * i + 35);
  EXPECT (copied, 6 * i);
  EXPECT (shared, i + 2);
  return wrong;
}

// { dg-final { model-run } }
// { dg-final { scan-ptx-not {ld\.u8} } }
// { dg-final { with-options -fopt-info { scan-compiler-output-times {optimized: vector-single code runs on all lanes} 3 } } }
