/* A collective on a path out of a divergent loop, and its look-alikes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-variants "-O0" "-O2" "-O2 -g" } */

#include "collectives.h"

static inline unsigned
helper (void)
{
  return reconv_active_mask ();
}

KERNEL
for_loop (int *p, int n)
{
  int lane = reconv_lane_id ();
  for (int i = 0; i < n; i++)
    if (p[i] == lane) /* { dg-note "the lanes part at this branch" } */
      {
	p[lane] = reconv_ballot (lane & 1); /* { dg-warning {'reconv_ballot' is on a path out of a loop, so lanes from different iterations meet at it \[reconv-divergent\]} } */
	break;
      }
}

KERNEL
endless_loop (int *p)
{
  int i = reconv_lane_id ();
  for (;;)
    {
      if (p[i] == 0)
	{
	  p[i] = reconv_reduce_add (i); /* { dg-warning "path out of a loop" } */
	  break;
	}
      i = p[i];
    }
}

KERNEL
nested_condition (int *p, int n)
{
  int lane = reconv_lane_id (), i = 0;
  for (; i < n; i++)
    if (p[i] == lane)
      if (n & 1)
	{
	  p[lane] = reconv_active_mask (); /* { dg-warning "path out of a loop" } */
	  return;
	}
}

KERNEL
uniform_break (int *p, int n)
{
  for (int i = 0; i < reconv_lane_id (); i++)
    if (i == n)
      {
	p[0] = reconv_active_mask ();
	break;
      }
}

KERNEL
after_return (int *p, int n)
{
  int lane = reconv_lane_id ();
  for (int i = 0; i < lane; i++)
    if (p[i] == lane)
      return;
  p[lane] = reconv_active_mask ();
}

KERNEL
after_do_loop (int *p, int n)
{
  int i = reconv_lane_id ();
  do
    if (p[i] == n)
      return;
  while (++i < n);
  p[i] = helper ();
}

KERNEL
after_only_break (int *p)
{
  int i = reconv_lane_id ();
  for (;;)
    {
      if (p[i] < 0)
	return;
      if (p[i] == 0)
	{
	  p[i] = 1;
	  break;
	}
      i = p[i];
    }
  p[i] = helper ();
}

KERNEL
while_loop (int *p, int n)
{
  int lane = reconv_lane_id (), i = 0;
  while (i < n)
    {
      i++;
      if (p[i] == lane)
	{
	  lane = reconv_ballot (lane & 1); /* { dg-warning "path out of a loop" } */
	  break;
	}
    }
  p[i] = lane;
}

KERNEL
through_a_call (int *p, int n)
{
  for (int i = 0; i < n; i++)
    if (p[i] == reconv_lane_id ())
      {
	p[i] = helper (); /* { dg-warning "path out of a loop" } */
	break;
      }
}

static __attribute__ ((noinline)) int
my_lane (void)
{
  return reconv_lane_id ();
}

KERNEL
no_collective (int *p, int n)
{
  for (int i = 0; i < n; i++)
    if (p[i] == my_lane ())
      {
	p[i] = my_lane ();
	break;
      }
}

static inline int
search (int *p, int n, int key)
{
  for (int i = 0; i < n; i++)
    if (p[i] == key)
      return reconv_reduce_min (i); /* { dg-warning "path out of a loop" } */
  return -1;
}

static inline int
search_then_vote (int *p, int i)
{
  for (;;)
    {
      if (p[i] < 0)
	return 0;
      if (p[++i] == 0)
	break;
    }
  return reconv_ballot (i & 1);
}

KERNEL
searches (int *p, int n)
{
  int lane = reconv_lane_id ();
  p[lane] = search (p, n, lane) + search_then_vote (p, lane);
}
