/* A temporary without a clause stays each lane's own, and costs nothing.  */
/* { dg-do link } */
/* { dg-options "-Wall" } */
/* { dg-variants "-O2 -fopenacc" "-O2 -fopenmp" } */

#include "check.h"

#define EACH LANES for (int i = 0; i < 32; i++)

DEVICE NOINLINE static void opaque (void) { __asm__ ("" : : : "memory"); }

int
main (int argc, char **argv)
{
  int r[32], t = 0, k = 0;
  struct
  {
    int a, b, c;
  } s = { 0, 0, 0 };
  REGION (r)
  for (int round = 0; round <= argc; round++)
    {
      EACH
      {
	if (i & 1)
	  t = i;
	else
	  t = -i;
	reconv_sync ();
	opaque ();
	reconv_sync ();
	r[i] = t;
      }
      EACH
      if (r[i] > 0)
	{
	  for (t = k = 0; k <= argc; k++)
	    t += i;
	  opaque ();
	  r[i] += t;
	}
      t = 0;
    }
  EXPECT (r, i & 1 ? 3 * i : -i);

#ifdef _OPENACC
#pragma acc parallel num_gangs(1) vector_length(32) copy(r) private(s)
#else
#pragma omp target map(r) private(s)
#endif
  for (int round = 0; round <= argc; round++)
    EACH
    {
      if (i % 3)
	s.a = i, s.b = round;
      r[i] = 0;
      if (i % 3)
	r[i] = s.a + s.b;
    }
  EXPECT (r, i % 3 ? i + 1 : 0);
  return wrong != 0;
}

/* { dg-final { model-run } } */
/* { dg-final { scan-ptx-not {gang_private_shared|%frame_ar|st\.u32\s+\[%frame} } } */
