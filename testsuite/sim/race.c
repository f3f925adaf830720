/* Print the order in which four groups of lanes get past a branch.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdio.h>

int
main (void)
{
  int next = 0, order[32];
#pragma acc parallel loop vector vector_length(32) copy(next, order)
  for (int lane = 0; lane < 32; lane++)
    {
      for (volatile int i = 0; i < lane % 4; i++)
	continue;
      order[__atomic_fetch_add (&next, 1, __ATOMIC_RELAXED)] = lane;
    }
  for (int i = 0; i < 32; i++)
    printf ("%d ", order[i]);
  printf ("\n");
  return 0;
}
