/* A recursive function whose only collective has been folded is no collective,
   so a call to it may be dropped.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc" } */

#include "../programs/check.h"

DEVICE NOINLINE unsigned
descend (int lane, int n) noexcept
{
  unsigned m = reconv_reduce_min (1u);
  if (n > 0)
    m = descend (lane, n - 1);
  return lane;
}

int
main (int argc, char **argv)
{
  unsigned out[32];
  WARP (out)
  for (int lane = 0; lane < 32; lane++)
    out[lane] = lane % 3 ? descend (lane, argc) : lane;
  EXPECT (out, i);
  return wrong;
}

/* { dg-final { model-run } } */
