/* Irreducible cycles, one within the other, that the lanes enter together.  */
/* { dg-do link } */
/* { dg-variants "-O0 -fopenacc" "-O2 -fopenacc" "-O2 -g -fopenmp" } */

#include "../programs/check.h"

/* The blocks that a lane runs from the entry WAY, as a hash.  */
DEVICE NOINLINE static unsigned
trace (int way, int lane)
{
  unsigned hash = 0;
  int i = 0, j = 0;
  if (way == 1)
    goto second;
  if (way == 2)
    goto third;
first:
  hash = hash * 7 + 1, j = 0;
second:
  hash = hash * 7 + 2;
third:
  hash = hash * 7 + 3;
  if (lane & 1)
    hash += (reconv_active_mask () >> reconv_lane_id ()) & 1;
  if (++j < 2)
    goto second;
  if (++i < 3)
    goto first;
  return hash;
}

int
main (int argc, char **argv)
{
  for (int way = 0; way < 3; way++)
    {
      unsigned hashes[32];
      WARP (hashes)
      for (int i = 0; i < 32; i++)
	hashes[i] = trace (way, i);
      EXPECT (hashes, trace (way, i));
    }
  return wrong;
}

/* { dg-final { model-run } } */
/* { dg-final { scan-ptx-not {activemask|vote\.ballot} } } */
