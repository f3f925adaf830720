/* The lattice: what is known of a value across the threads that compute it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "core/solver/fact.h"

void
rc_fact_set_form (struct rc_fact *fact, rc_id symbol, int64_t stride,
		  unsigned exact)
{
  int64_t reduced = (int64_t) rc_sign_extend ((uint64_t) stride, fact->width);
  fact->varying &= rc_bits_upwards ((uint64_t) reduced);
  fact->stride = reduced == (int32_t) reduced ? (int32_t) reduced : 0;
  fact->symbol = symbol;
  fact->exact = reduced == stride ? (uint8_t) exact : 0;
  rc_fact_settle (fact);
}

struct rc_fact
rc_fact_lane_id (unsigned width)
{
  struct rc_fact fact = { .unknown = RC_WARP_SIZE - 1,
			  .varying = RC_WARP_SIZE - 1,
			  .width = (uint8_t) width };
  rc_fact_set_form (&fact, RC_LANE_SYMBOL, 1,
		    width > RC_LANE_BITS ? RC_AS_EITHER : 0);
  return fact;
}

struct rc_fact
rc_fact_either (const struct rc_fact *a, const struct rc_fact *b)
{
  if (!a->width || !b->width)
    return a->width ? *a : *b;

  struct rc_fact fact = *a;
  fact.unknown |= b->unknown | (a->ones ^ b->ones);
  fact.varying |= b->varying;
  fact.axes |= b->axes;
  fact.own |= b->own;
  fact.exact &= b->exact;
  if (a->stride != b->stride || a->symbol != b->symbol)
    fact.stride = 0;
  rc_fact_settle (&fact);
  return fact;
}

struct rc_fact
rc_fact_widen (const struct rc_fact *old, const struct rc_fact *b)
{
  struct rc_fact fact = rc_fact_either (old, b);
  if (!old->width)
    return fact;

  /* A counter that cannot overflow keeps its sign.  */
  uint64_t magnitude = rc_low_bits (fact.width) >> 1;
  fact.unknown |= rc_bits_upwards (fact.unknown & ~old->unknown) & magnitude;
  fact.varying |= rc_bits_upwards (fact.varying & ~old->varying) & magnitude;
  rc_fact_settle (&fact);
  return fact;
}

struct rc_fact
rc_fact_both (const struct rc_fact *a, const struct rc_fact *b)
{
  struct rc_fact fact = *a;
  fact.ones |= b->ones & a->unknown;
  fact.unknown &= b->unknown;
  fact.varying &= b->varying;
  fact.axes &= b->axes;
  fact.own |= b->own;
  rc_fact_settle (&fact);
  return fact;
}

/* Whether FACT is a uniform base plus a multiple of the lane id.  */

static bool
linear_in_lane_p (const struct rc_fact *fact)
{
  return !fact->varying || fact->symbol == RC_LANE_SYMBOL;
}

bool
rc_fact_meet_once (const struct rc_fact *a, const struct rc_fact *b)
{
  /* Two lanes are at most 31 apart, which has at most four factors of 2.  */
  uint64_t gap = (uint64_t) ((int64_t) a->stride - b->stride);
  return linear_in_lane_p (a) && linear_in_lane_p (b)
	 && (gap << (RC_LANE_BITS - 1) & rc_low_bits (a->width)) != 0;
}
