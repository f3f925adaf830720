// A destructor on a path to a break runs in its iteration.
// { dg-do link }
// { dg-variants "-O1 -fopenacc" "-O2 -fopenmp" }

#include "../programs/check.h"

struct witness
{
  unsigned *place;
  __attribute__ ((always_inline)) ~witness () { *place = reconv_active_mask (); }
};

DEVICE NOINLINE static void
search (unsigned *place, int key)
{
  for (int i = 0;; i++)
    if (i == key)
      {
	witness w{ place };
	break;
      }
}

int
main ()
{
  unsigned seen[32];
  WARP (seen)
  for (int lane = 0; lane < 32; lane++)
    search (&seen[lane], lane % 4);
  EXPECT (seen, 0x11111111u << i % 4);
  return wrong;
}

// { dg-final { model-run } }
// { dg-final { without-protection { model-run-fails } } }
