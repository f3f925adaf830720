/* Lanes read the head of a queue while others append to it.  */
/* { dg-do link } */
/* { dg-options "-fopenacc" } */
/* { dg-variants "-O1" "-O2" } */

#include <reconv.h>
int main (void)
{
  int d[4][64] = { 0 };
#pragma acc parallel loop gang worker copy(d)
  for (int w = 0; w < 4; w++)
    {
      int q[64];
      q[0] = 0;
#pragma acc loop vector
      for (int i = 0; i < 32; i++)
	for (int head = 0, tail = 1; head < tail;)
	  {
	    int u = q[head++] & 63, v = i < 2 ? 2 * u + 1 + i : 64;
	    unsigned fresh = reconv_ballot (v < 64 && tail < 64);
	    if (fresh >> i & 1)
	      d[w][v] = d[w][u] + 1, q[tail + i & 63] = v;
	    tail += __builtin_popcount (fresh);
	    reconv_sync ();
	  }
    }
  return d[0][63] != 6;
}

/* { dg-final { model-run } } */
/* { dg-final { without-protection { model-run-fails -rules early } } } */
