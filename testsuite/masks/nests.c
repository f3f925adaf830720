/* ptxas 13 makes one loop of the first nest, and leaves a reconvergence out of
   the second.  With masks neither matters.  */
/* { dg-do link } */
/* { dg-options "-O2 -fopenacc -foffload-options=-misa=sm_80" } */

#include "../programs/check.h"

DEVICE __attribute__ ((reconv_kernel, noinline)) unsigned
merged (unsigned n)
{
  unsigned count = 0, state = reconv_lane_id ();
  for (unsigned i = 0; i < n; i++)
    do
      count += reconv_reduce_add (1), state = state * 5 + 1;
    while (state & 4);
  return count;
}

DEVICE NOINLINE static unsigned peers (unsigned x) { return reconv_active_mask () + x; }

DEVICE __attribute__ ((reconv_kernel, noinline)) unsigned
parted (unsigned stop, unsigned inner, unsigned outer)
{
  unsigned lane = reconv_lane_id (), seen = 0;
  for (unsigned i = 0; i < outer; i++)
    {
      if (lane & 1)
	{
	  if (stop & 1)
	    return 0;
	}
      else
	for (unsigned j = 0; j < inner; j++)
	  stop = reconv_ballot (lane < 16) | reconv_ballot (lane >= 16);
      seen = peers (lane);
    }
  return seen - lane;
}

int
main (int argc, char **argv)
{
  unsigned counts[32], masks[32];
  WARP (counts, masks)
  for (int i = 0; i < 32; i++)
    {
      counts[i] = merged (argc + 6);
      masks[i] = parted (argc - 1, argc, argc + 2);
    }
  EXPECT (masks, ~0u);
  return wrong || counts[0] != 256;
}

/* { dg-final { model-run } } */
/* { dg-final { with-options -fplugin-arg-reconv-disable=masks { model-run-fails } } } */
