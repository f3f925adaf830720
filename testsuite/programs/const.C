/* The same for templates, members and the standard spelling.  */
/* { dg-do link } */
/* { dg-variants "-O2 -fopenacc" "-O2 -fopenmp" } */

#include "check.h"

template <typename T>
[[gnu::const]] inline T count (T x) { return reconv_reduce_add (x); }

struct counter
{
  int choose (int i) const { return i < 8 ? later (1) : later (1); }
  [[gnu::pure]] int later (int x) const { return reconv_reduce_add (x); }
};

int
main ()
{
  int r[2][32];
  WARP (r)
  for (int i = 0; i < 32; i++)
    {
      r[0][i] = i < 8 ? count (1.0) : count (1.0);
      r[1][i] = counter ().choose (i);
    }
  EXPECT (r[0], i < 8 ? 8 : 24);
  EXPECT (r[1], i < 8 ? 8 : 24);
  return wrong != 0;
}

/* { dg-final { model-run } } */
