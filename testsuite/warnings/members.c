/* Member masks that leave out their own lane, or name one that is not there.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-variants "-O0" "-O2" } */

#include "collectives.h"

#define LANE reconv_lane_id ()
#define SYNC(MASK)                                                            \
  __asm__ volatile ("{ //|\n bar.warp.sync %0; }" : : "r"(MASK) : "memory")

KERNEL
by_position (int *p)
{
  int x = p[LANE];
  MASKED_SHUFFLE (x, 0xffU << (LANE & 24));
  MASKED_SHUFFLE (x, 0xffU << LANE % 4 * 8); /* { dg-warning "the member mask of 'shfl' may leave out the lane that runs it" } */
  /* { dg-note "for example, that of lane 1" "" { target *-*-* } .-1 } */
  SYNC (0xffff); /* { dg-warning "the member mask of 'bar.warp' may leave out" } */
  if (LANE < 8)
    {
      SYNC (0xff);
      SYNC (0xffff); /* { dg-warning "the member mask of 'bar.warp' may name a lane that does not arrive" } */
      /* { dg-note "for example, lane 0 waits for lane 8" "" { target *-*-* } .-1 } */
    }
  if (LANE < 7)
    MASKED_SHUFFLE (x, 0x7f); /* { dg-warning "'shfl' may read a lane that does not take part" } */
  p[LANE] = x;
}

KERNEL
by_vote (int *p, unsigned given)
{
  unsigned odd = reconv_ballot (p[LANE] & 1);
  if (p[LANE] & 1)
    {
      SYNC (odd);
      SYNC (reconv_active_mask ());
      SYNC (given);
      if (p[LANE] & 2)
	SYNC (odd); /* { dg-warning "may name a lane" } */
    }
  else
    SYNC (odd); /* { dg-warning "may leave out" } */
}

/* All lanes learn who is elected, and one is.  */
KERNEL
elected (int *p)
{
  int who, me;
  __asm__ volatile ("{ //|\n .reg .pred me; elect.sync %0%|me, -1;"
		    " selp.u32 %1, 1, 0, me; }"
		    : "=r"(who), "=r"(me));
  if (who == 0)
    SYNC (-1);
  if (me)
    SYNC (-1); /* { dg-warning "'bar.warp' needs the whole warp" } */
}
