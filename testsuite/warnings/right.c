/* The usual right idioms get no warning, nor does code with no witness.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-variants "-O0" "-O2" "-O3" } */

#include "collectives.h"

KERNEL
guarded_load (int *p, int n)
{
  int lane = reconv_lane_id (), x = 0;
  if (lane < n)
    x = p[lane];
  for (int i = 0; i < 5; i++)
    SHUFFLE (x);
  if (lane == 0)
    *p = x;
}

KERNEL
loop_on_a_vote (int *p)
{
  int x = p[reconv_lane_id ()];
  while (reconv_any (x > 0))
    {
      SHUFFLE (x);
      x--;
    }
}

KERNEL
whole_strides (int *p, int n)
{
  for (int i = reconv_lane_id (); i < 32 * n; i += 32)
    SHUFFLE (p[i]);
}

KERNEL
after_a_divergent_loop (int *p, int x)
{
  for (int i = 0; i < reconv_lane_id (); i++)
    if (p[i] == x)
      break;
  SHUFFLE (x);
}

KERNEL
own_masks (int x)
{
  int lane = reconv_lane_id ();
  unsigned odd = reconv_ballot (lane & 1);
  if (lane & 1)
    MASKED_SHUFFLE (x, odd);
  if (lane < 16)
    MASKED_SHUFFLE (x, 0xffff);
  if (lane < 8)
    reconv_sync ();
}

KERNEL
uniform_conditions (int *p, int x)
{
  if (x > 3 && p[x])
    BARRIER ();
  if (reconv_broadcast (p[reconv_lane_id ()]))
    SHUFFLE (x);
  if (reconv_assume_uniform (reconv_lane_id () < x))
    SHUFFLE (x);
}

KERNEL
check_and_abort (int *p, int x)
{
  if (p[reconv_lane_id ()] < 0)
    __builtin_abort ();
  SHUFFLE (x);
}

int elsewhere (void);

void
no_witness (int x)
{
  if (x || elsewhere ())
    SHUFFLE (x);
}

/* { dg-final { scan-compiler-output-not {reconv} } } */
