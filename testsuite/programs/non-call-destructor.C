// The plugin's volatile asms give a destructor no landing pad, which nvptx
// cannot compile.
// { dg-do link }
// { dg-options "-fnon-call-exceptions" }
// { dg-variants "-O1 -fopenacc" "-O2 -fopenacc" "-O2 -fopenmp" }

#include "check.h"

int destroyed;
#pragma omp declare target to(destroyed)
#pragma acc declare create(destroyed)

struct guard
{
  ~guard () { destroyed = 1; }
};

// The asm is made volatile.
DEVICE NOINLINE static int
vote (int n)
{
  asm ("{ //|\n vote.sync.ballot.b32 %0, 1, -1; }" : "+r"(n));
  return n;
}

static inline void increment (int &n) { n++; }

// In OpenMP an asm holds X in memory.
DEVICE NOINLINE static int
next (int n)
{
  int x = n;
  increment (x);
  return x;
}

// The inner cleanup gets ballast.
DEVICE NOINLINE static int
guarded (int n)
{
  guard outer;
  int all = vote (n);
  guard inner;
  if (n > 3)
    return all;
  return next (n);
}

int
main ()
{
  int r[32];
  WARP (r)
  for (int i = 0; i < 32; i++)
    r[i] = guarded (i);
  EXPECT (r, i > 3 ? -1 : i + 1);
  return wrong != 0;
}

// { dg-final { model-run } }
