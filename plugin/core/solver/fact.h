/* The lattice: what is known of a value across the threads that compute it.
   SPDX-License-Identifier: GPL-3.0-or-later

   With `lane' from 0 to 31 and `u' an unknown uniform int:

     value             unknown bits   varying bits   form
     lane              0x0000001f     0x0000001f     base + 1 * lane
     32 * u            0xffffffe0     none
     32 * u + lane     0xffffffff     0x0000001f     base + 1 * lane
     u + 4 * lane      0xffffffff     0xfffffffc     base + 4 * lane
     p[lane]           0xffffffff     0xffffffff     base + 1 * itself

   The bits prove that the third is below a multiple of 32 in all lanes or in
   none.  The forms prove that it differs from `lane' by a uniform amount.  */

#ifndef RECONV_CORE_SOLVER_FACT_H
#define RECONV_CORE_SOLVER_FACT_H

#include "core/base/axes.h"
#include "core/graph/graph.h"

#ifdef __cplusplus
extern "C" {
#endif

enum
{
  RC_MAX_WIDTH = 64 /* Also the width of all that is not an integer.  */
};

/* A symbol is the lane id, or the id of a value that is read as a signed
   integer, or such an id plus RC_TIMES_LANE for the product of the two.  */
#define RC_LANE_SYMBOL (RC_NONE - 1)
#define RC_TIMES_LANE ((rc_id) 1 << 31)

/* Ways to read bits as an integer.  */
enum
{
  RC_AS_UNSIGNED = 1,
  RC_AS_SIGNED = 2,
  RC_AS_EITHER = RC_AS_UNSIGNED | RC_AS_SIGNED
};

struct rc_fact
{
  uint64_t ones;    /* The bits that are known to be one.  */
  uint64_t unknown; /* The bits that are not known.  */
  uint64_t varying; /* Those of them that may differ among lanes.  */

  /* Unless STRIDE is zero, the value has a form: modulo 2 ** WIDTH, it is
     STRIDE * SYMBOL plus a base that all lanes share.  In the readings EXACT
     that also holds of the integers, so all lanes have wrapped alike.  */
  int32_t stride;
  rc_id symbol;
  uint8_t exact;

  uint8_t width; /* Zero for a value that has not been computed.  */
  rc_axes axes;  /* Holds RC_LANE just if VARYING is not zero.  */
  bool
      own; /* It may be, or be part of, an address in a thread's own memory. */
};

/* The COUNT lowest bits.  */

static inline uint64_t
rc_low_bits (unsigned count)
{
  return count >= RC_MAX_WIDTH ? UINT64_MAX : (UINT64_C (1) << count) - 1;
}

/* The highest of WIDTH bits.  */

static inline uint64_t
rc_sign_bit (unsigned width)
{
  return UINT64_C (1) << (width - 1) % RC_MAX_WIDTH;
}

/* The lowest bit of BITS and all above it.  */

static inline uint64_t
rc_bits_upwards (uint64_t bits)
{
  return bits | -bits;
}

/* BITS with the highest of WIDTH bits copied to all above.  */

static inline uint64_t
rc_sign_extend (uint64_t bits, unsigned width)
{
  return (bits & rc_low_bits (width))
	 | rc_bits_upwards (bits & rc_sign_bit (width));
}

/* Give FACT the form STRIDE * SYMBOL, with EXACT, as far as it can hold it.
   A stride that comes to zero makes it uniform among lanes.  */
void rc_fact_set_form (struct rc_fact *fact, rc_id symbol, int64_t stride,
		       unsigned exact);

/* Let the parts of FACT sharpen each other, and bring it to normal form.  */

static inline void
rc_fact_settle (struct rc_fact *fact)
{
  fact->unknown &= rc_low_bits (fact->width);
  fact->ones &= rc_low_bits (fact->width) & ~fact->unknown;
  fact->varying &= fact->unknown;
  fact->axes = fact->unknown ? fact->axes & ~RC_LANE : 0;
  if (fact->varying)
    fact->axes |= RC_LANE;
  else
    fact->stride = 0;

  if (fact->stride == 0)
    {
      fact->symbol = RC_NONE;
      fact->exact = fact->varying ? 0 : RC_AS_EITHER;
    }
  else if (fact->exact && !(fact->varying & rc_sign_bit (fact->width)))
    fact->exact = RC_AS_EITHER;
}

/* Let FACT differ in any way along AXES.  Its known bits stay.  */

static inline void
rc_fact_taint (struct rc_fact *fact, rc_axes axes)
{
  fact->axes |= axes;
  if (axes & RC_LANE)
    {
      fact->varying = fact->unknown;
      fact->stride = 0;
    }
  rc_fact_settle (fact);
}

/* Declare FACT uniform along AXES.  */

static inline void
rc_fact_clear (struct rc_fact *fact, rc_axes axes)
{
  fact->axes &= (rc_axes) ~axes;
  if (axes & RC_LANE)
    fact->varying = 0;
  rc_fact_settle (fact);
}

/* Any value of WIDTH that differs along AXES.  */

static inline struct rc_fact
rc_fact_unknown (unsigned width, rc_axes axes)
{
  uint64_t all = rc_low_bits (width);
  bool varies = axes & RC_LANE;
  struct rc_fact fact = { 0,
			  all,
			  varies ? all : 0,
			  0,
			  RC_NONE,
			  (uint8_t) (varies ? 0 : RC_AS_EITHER),
			  (uint8_t) width,
			  axes,
			  false };
  return fact;
}

/* The low WIDTH bits of VALUE.  */

static inline struct rc_fact
rc_fact_constant (unsigned width, uint64_t value)
{
  struct rc_fact fact = rc_fact_unknown (width, 0);
  fact.ones = value & fact.unknown;
  fact.unknown = 0;
  return fact;
}

/* The lane id, in WIDTH bits.  */
struct rc_fact rc_fact_lane_id (unsigned width);

/* A or B, by a choice that all threads share.  One may be uncomputed.  */
struct rc_fact rc_fact_either (const struct rc_fact *a,
			       const struct rc_fact *b);

/* The same, but give up on the bits above those that OLD has to give up on,
   so that a loop's counter settles at once.  */
struct rc_fact rc_fact_widen (const struct rc_fact *old,
			      const struct rc_fact *b);

/* A value that is both A and B.  */
struct rc_fact rc_fact_both (const struct rc_fact *a, const struct rc_fact *b);

/* Whether A and B are the same.  */

static inline bool
rc_fact_equal (const struct rc_fact *a, const struct rc_fact *b)
{
  return a->ones == b->ones && a->unknown == b->unknown
	 && a->varying == b->varying && a->stride == b->stride
	 && a->symbol == b->symbol && a->exact == b->exact
	 && a->width == b->width && a->axes == b->axes && a->own == b->own;
}

/* Whether A and B are equal in at most one lane of a warp.  */
bool rc_fact_meet_once (const struct rc_fact *a, const struct rc_fact *b);

#ifdef __cplusplus
}
#endif

#endif
