// A structure that each iteration sets and copies is each lane's own.
// { dg-do link }
// { dg-variants "-O0 -fopenacc" "-O2 -fopenacc" "-O2 -fopenmp" }

#include "check.h"

struct pair { int a; float b; };

int
main ()
{
  int r[32];
  REGION (r)
  {
    pair t;
    LANES
    for (int i = 0; i < 32; i++)
      {
	t.a = i, t.b = 1;
	r[i] = reconv_shuffle_xor (t, 1).a;
      }
  }
  EXPECT (r, i ^ 1);
  return wrong;
}

// { dg-final { model-run } }
