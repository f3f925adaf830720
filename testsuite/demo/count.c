/* The kernel of `make demo': count the positive numbers in a warp.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdio.h>

/* Return a bit for each lane that is here and has a VALUE above zero.  It is
   an asm so that stock GCC can build it too; the host's assembler takes the
   part before the bar, a comment.  */

#pragma acc routine seq
static unsigned
ballot (int value)
{
  unsigned lanes;
  __asm__ volatile ("{ //|\n\t.reg .pred q; setp.gt.s32 q,%1,0;"
		    " vote.ballot.b32 %0,q; }"
		    : "=r"(lanes)
		    : "r"(value));
  return lanes;
}

/* Print the count that each lane gets, and fail unless all get 22.  */

int
main (void)
{
  int first = 5, total = 0, data[32], counts[32];
  for (int lane = 0; lane < 32; lane++)
    data[lane] = lane % 3;
#pragma acc parallel loop vector vector_length(32) copy(first, total)
  for (int lane = 0; lane < 32; lane++)
    {
      int value = data[lane];
      if (lane == 0)
	value = first;
      unsigned positive = ballot (value);
      if (lane == 0)
	total = __builtin_popcount (positive);
      counts[lane] = __builtin_popcount (positive);
    }

  for (int lane = 0; lane < 32; lane++)
    printf ("%d ", counts[lane]);
  printf ("\n");
  return total != 22;
}
