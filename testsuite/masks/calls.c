/* A callee has the lanes that call it: directly, through a pointer, or from
   itself.  */
/* { dg-do link } */
/* { dg-variants "-O0 -fopenacc" "-O2 -fopenacc" "-O2 -fopenmp" "-O2 -fopenacc -foffload-options=-misa=sm_80" } */

#include "../programs/check.h"

/* The plugin has a register called `others', which must not upset ptxas.  */
DEVICE NOINLINE static unsigned peers (int x) { return reconv_active_mask (); }
DEVICE NOINLINE static unsigned others (int x) { return ~reconv_active_mask (); }
DEVICE NOINLINE static unsigned plain (int x) { return x; }

/* Count the lanes at each depth, on the way down and up again.  */
DEVICE NOINLINE static unsigned
descend (int depth)
{
  unsigned below = depth > 0 ? descend (depth - 1) : 0;
  return below + reconv_reduce_add (1);
}

int
main (int argc, char **argv)
{
  unsigned direct[32], chosen[32], depths[32], tail[32];
  int n = argc + 39;
  REGION (direct, chosen, depths, tail)
  {
    LANES
    for (int i = 0; i < n; i++)
      if (i < 32)
	{
	  int steps = 0;
	  while (steps < i % 3)
	    steps += plain (1);
	  direct[i] = i & 1 ? peers (steps) : peers (1) >> 1;
	  unsigned (*volatile f) (int) = steps == 0 ? peers : steps == 1 ? others : plain;
	  chosen[i] = f (7);
	  depths[i] = descend (i % 4);
	}
      else
	tail[i - 32] = peers (0);
  }
  EXPECT (direct, i & 1 ? 0xaaaaaaaa : 0x2aaaaaaa);
  EXPECT (chosen, i % 3 == 0 ? 0x49249249u : i % 3 == 1 ? ~0x92492492u : 7);
  EXPECT (depths, i % 4 == 0 ? 32 : i % 4 == 1 ? 56 : i % 4 == 2 ? 72 : 80);
  return wrong || tail[7] != 0xff;
}

/* { dg-final { model-run } } */
/* { dg-final { scan-ptx-not {activemask|vote\.ballot} } } */
/* { dg-final { with-options -fplugin-arg-reconv-disable=masks { model-run-fails } } } */
