/* What integer operations make of the facts on their operands.
   SPDX-License-Identifier: GPL-3.0-or-later

   Each function starts from `blend', which knows nothing but the axes, and
   then works out the known bits, the varying bits and the form.  */

#include "core/solver/transfer.h"

/* Any result of WIDTH bits that A and B determine.  */

static struct rc_fact
blend (unsigned width, const struct rc_fact *a, const struct rc_fact *b)
{
  struct rc_fact fact = rc_fact_unknown (width, a->axes | b->axes);
  fact.own = (a->own || b->own) && width > 1;
  return fact;
}

/* The bits of A that may be one, which is its greatest unsigned value.  */

static uint64_t
possible (const struct rc_fact *a)
{
  return a->ones | a->unknown;
}

/* The highest bit of BITS and all below it.  */

static uint64_t
bits_downwards (uint64_t bits)
{
  return bits ? UINT64_MAX >> __builtin_clzll (bits) : 0;
}

/* Whether A may have its highest bit set.  */

static bool
maybe_negative_p (const struct rc_fact *a)
{
  return possible (a) & rc_sign_bit (a->width);
}

/* Whether A is a constant that is a power of two.  */

static bool
power_of_two_p (const struct rc_fact *a)
{
  return !a->unknown && __builtin_popcountll (a->ones) == 1;
}

/* Whether the sum of A and B has a form.  Then *SYMBOL is its symbol.  */

static bool
common_symbol (const struct rc_fact *a, const struct rc_fact *b, rc_id *symbol)
{
  *symbol = a->varying ? a->symbol : b->symbol;
  return *symbol != RC_NONE && (!b->varying || b->symbol == *symbol);
}

/* Whether the highest bit of each of A, B and C is uniform among lanes.  */

static bool
uniform_signs_p (const struct rc_fact *a, const struct rc_fact *b,
		 const struct rc_fact *c)
{
  return !((a->varying | b->varying | c->varying) & rc_sign_bit (a->width));
}

/* The bits of A + B + CARRY, with no form.  */

static struct rc_fact
add_bits (const struct rc_fact *a, const struct rc_fact *b, bool carry)
{
  struct rc_fact sum = blend (a->width, a, b);
  if ((a->unknown | b->unknown) == sum.unknown
      && (a->varying | b->varying) == sum.varying)
    return sum;

  uint64_t least = a->ones + b->ones + carry;
  uint64_t most = possible (a) + possible (b) + carry;
  uint64_t least_carries = least ^ a->ones ^ b->ones;
  uint64_t open_carries = least_carries ^ most ^ possible (a) ^ possible (b);
  sum.ones = least;
  sum.unknown = a->unknown | b->unknown | open_carries;

  /* A varying bit reaches as far as the carries above it are open.  */
  uint64_t starts = (a->varying | b->varying) << 1 & open_carries;
  uint64_t reached = ((starts + open_carries) ^ open_carries) & open_carries;
  sum.varying = a->varying | b->varying | starts | reached;
  rc_fact_settle (&sum);
  return sum;
}

/* A + B, or A - B if SUBTRACT, for an operation with FLAGS.  */

static struct rc_fact
add (const struct rc_fact *a, const struct rc_fact *b, bool subtract,
     unsigned flags)
{
  struct rc_fact addend = *b;
  if (subtract)
    addend.ones = ~possible (b) & rc_low_bits (b->width);
  struct rc_fact sum = add_bits (a, &addend, subtract);
  if (flags & RC_NO_OVERFLOW && !maybe_negative_p (a)
      && !maybe_negative_p (&addend))
    {
      sum.unknown &= ~rc_sign_bit (sum.width);
      sum.ones &= ~rc_sign_bit (sum.width);
      rc_fact_settle (&sum);
    }
  if (flags & RC_POINTER)
    sum.own = a->own;

  rc_id symbol;
  if (!common_symbol (a, b, &symbol))
    return sum;
  unsigned exact = a->exact & b->exact;
  if (flags & RC_POINTER && symbol == RC_LANE_SYMBOL
      && sum.width == RC_MAX_WIDTH)
    exact = RC_AS_UNSIGNED;
  else if (!uniform_signs_p (a, b, &sum))
    exact &= flags & RC_NO_OVERFLOW ? RC_AS_SIGNED : 0;
  int64_t stride = subtract ? -(int64_t) b->stride : b->stride;
  rc_fact_set_form (&sum, symbol, a->stride + stride, exact);
  return sum;
}

/* The number of low bits of A that are known to be zero.  */

static unsigned
trailing_zeros (const struct rc_fact *a)
{
  return (unsigned) __builtin_ctzll (possible (a) | rc_sign_bit (a->width));
}

/* The bits of A * B, with no form.  */

static struct rc_fact
multiply_bits (const struct rc_fact *a, const struct rc_fact *b)
{
  struct rc_fact product = blend (a->width, a, b);
  product.ones = a->ones * b->ones;
  product.unknown
      = a->unknown << trailing_zeros (b) | b->unknown << trailing_zeros (a);
  product.varying
      = a->varying << trailing_zeros (b) | b->varying << trailing_zeros (a);
  if (!power_of_two_p (b))
    {
      uint64_t most;
      product.unknown = rc_bits_upwards (product.unknown);
      product.varying = rc_bits_upwards (product.varying);
      if (!__builtin_mul_overflow (possible (a), possible (b), &most))
	product.unknown &= bits_downwards (most);
    }
  rc_fact_settle (&product);
  return product;
}

/* A * B, for an operation with FLAGS.  If only one is constant, B is.  */

static struct rc_fact
multiply (const struct rc_fact *a, const struct rc_fact *b, unsigned flags)
{
  struct rc_fact product = multiply_bits (a, b);
  int64_t factor = (int64_t) rc_sign_extend (b->ones, b->width);
  int64_t stride;
  if (b->unknown || !a->stride
      || __builtin_mul_overflow (a->stride, factor, &stride))
    return product;

  /* No lane wraps if the product is small.  All wrap alike if a shift drops
     only bits that they share.  */
  uint64_t most;
  uint64_t bound = power_of_two_p (b) ? a->varying : possible (a);
  bool alike = !__builtin_mul_overflow (bound, b->ones, &most)
	       && most < rc_sign_bit (a->width);
  unsigned exact = a->exact;
  if (!alike)
    exact &= flags & RC_NO_OVERFLOW ? RC_AS_SIGNED : 0;
  rc_fact_set_form (&product, a->symbol, stride, exact);
  return product;
}

/* Give RESULT the form of A if B, a bitwise operand, leaves the bits KEPT of A
   as they are, and so only changes its base.  */

static void
keep_form (struct rc_fact *result, const struct rc_fact *a,
	   const struct rc_fact *b, uint64_t kept)
{
  if (!a->stride || b->varying || a->varying & ~kept)
    return;
  /* Each reading gives the sign bit a weight, and the rest are uniform.  */
  rc_fact_set_form (result, a->symbol, a->stride, a->exact);
}

/* A & B, A | B or A ^ B, as OP says.  */

static struct rc_fact
bitwise (enum rc_op op, const struct rc_fact *a, const struct rc_fact *b)
{
  if (op != RC_OP_AND && !(possible (a) & possible (b)))
    return add (a, b, false, 0);

  struct rc_fact result = blend (a->width, a, b);
  result.unknown = a->unknown | b->unknown;
  result.varying = a->varying | b->varying;
  if (op == RC_OP_AND)
    {
      result.ones = a->ones & b->ones;
      result.unknown &= possible (a) & possible (b);
    }
  else if (op == RC_OP_OR)
    {
      result.ones = a->ones | b->ones;
      result.unknown &= ~result.ones;
    }
  else
    result.ones = a->ones ^ b->ones;
  rc_fact_settle (&result);
  keep_form (&result, a, b, op == RC_OP_AND ? b->ones : ~possible (b));
  keep_form (&result, b, a, op == RC_OP_AND ? a->ones : ~possible (a));
  return result;
}

/* The BITS of A, shifted right by COUNT.  */

static uint64_t
shift_bits (const struct rc_fact *a, uint64_t bits, unsigned count,
	    bool is_signed)
{
  uint64_t fill = ~(rc_low_bits (a->width) >> count);
  bool negative = is_signed && bits & rc_sign_bit (a->width);
  return bits >> count | (negative ? fill : 0);
}

/* A >> B.  */

static struct rc_fact
shift_right (const struct rc_fact *a, const struct rc_fact *b, bool is_signed)
{
  struct rc_fact result = blend (a->width, a, b);
  if (!b->unknown && b->ones < a->width)
    {
      unsigned count = (unsigned) b->ones;
      result.ones = shift_bits (a, a->ones, count, is_signed);
      result.unknown = shift_bits (a, a->unknown, count, is_signed);
      result.varying = shift_bits (a, a->varying, count, is_signed);
    }
  else if (!is_signed || !maybe_negative_p (a))
    result.unknown = bits_downwards (possible (a));
  rc_fact_settle (&result);
  return result;
}

/* A << B.  */

static struct rc_fact
shift_left (const struct rc_fact *a, const struct rc_fact *b)
{
  if (!b->unknown && b->ones < a->width)
    {
      struct rc_fact factor
	  = rc_fact_constant (a->width, UINT64_C (1) << b->ones);
      return multiply (a, &factor, 0);
    }
  struct rc_fact result = blend (a->width, a, b);
  result.unknown = rc_bits_upwards (possible (a));
  if (!b->varying)
    result.varying = rc_bits_upwards (a->varying);
  rc_fact_settle (&result);
  return result;
}

/* A / B, or A % B if REMAINDER, rounded towards zero.  FLAGS are those of the
   operation.  */

static struct rc_fact
divide (const struct rc_fact *a, const struct rc_fact *b, bool remainder,
	unsigned flags)
{
  bool is_signed = flags & RC_SIGNED;
  struct rc_fact result = blend (a->width, a, b);
  if (b->unknown || !b->ones || (is_signed && maybe_negative_p (b)))
    return result;
  if (remainder && power_of_two_p (b) && !(possible (a) & (b->ones - 1)))
    return rc_fact_constant (a->width, 0);
  if (is_signed && maybe_negative_p (a))
    {
      if (flags & RC_OF_INDEX && !remainder
	  && !(a->varying >> trailing_zeros (b)))
	rc_fact_clear (&result, RC_LANE);
      return result;
    }

  struct rc_fact count = rc_fact_constant (a->width, trailing_zeros (b));
  struct rc_fact mask = rc_fact_constant (a->width, b->ones - 1);
  if (power_of_two_p (b))
    return remainder ? bitwise (RC_OP_AND, a, &mask)
		     : shift_right (a, &count, false);
  if (remainder && possible (a) < b->ones)
    return *a;

  if (!a->unknown)
    return rc_fact_constant (a->width, remainder ? a->ones % b->ones
						 : a->ones / b->ones);
  result.unknown
      = bits_downwards (remainder ? mask.ones : possible (a) / b->ones);
  if (!remainder && !(a->varying >> count.ones))
    result.varying = 0;
  rc_fact_settle (&result);
  return result;
}

/* Whether A and B are the same multiple of the same symbol, plus bases.  */

static bool
same_form_p (const struct rc_fact *a, const struct rc_fact *b)
{
  return a->stride && a->stride == b->stride && a->symbol == b->symbol;
}

/* A truth value of WIDTH bits that A and B determine, and that is uniform
   among lanes if UNIFORM.  */

static struct rc_fact
truth (unsigned width, const struct rc_fact *a, const struct rc_fact *b,
       bool uniform)
{
  struct rc_fact result = { .unknown = 1, .width = (uint8_t) width };
  rc_fact_taint (&result, (a->axes | b->axes) & (uniform ? ~RC_LANE : ~0));
  return result;
}

/* A == B, in WIDTH bits.  */

static struct rc_fact
equal (unsigned width, const struct rc_fact *a, const struct rc_fact *b)
{
  if ((a->ones ^ b->ones) & ~(a->unknown | b->unknown))
    return rc_fact_constant (width, 0);
  if (!a->unknown && !b->unknown)
    return rc_fact_constant (width, 1);
  return truth (width, a, b, same_form_p (a, b));
}

/* A < B, in WIDTH bits.  */

static struct rc_fact
less (unsigned width, const struct rc_fact *a, const struct rc_fact *b,
      bool is_signed)
{
  /* With the sign bits flipped, the signed order is the unsigned one.  */
  uint64_t flip = is_signed ? rc_sign_bit (a->width) : 0;
  uint64_t least_a = (a->ones ^ flip) & ~a->unknown;
  uint64_t least_b = (b->ones ^ flip) & ~b->unknown;
  if ((least_a | a->unknown) < least_b)
    return rc_fact_constant (width, 1);
  if (least_a >= (least_b | b->unknown))
    return rc_fact_constant (width, 0);

  /* The low bits do not count if they cannot make A the lesser.  */
  uint64_t low = bits_downwards (a->varying | b->varying);
  bool aligned = (least_a & low) >= ((least_b | b->unknown) & low);
  unsigned reading = is_signed ? RC_AS_SIGNED : RC_AS_UNSIGNED;
  bool parallel = same_form_p (a, b) && a->exact & b->exact & reading;
  return truth (width, a, b, aligned || parallel);
}

/* The opposite of the truth value A.  */

static struct rc_fact
negation (struct rc_fact a)
{
  a.ones ^= 1 & ~a.unknown;
  return a;
}

struct rc_fact
rc_transfer_select (const struct rc_fact *condition, const struct rc_fact *a,
		    const struct rc_fact *b)
{
  if (condition->ones || !condition->unknown)
    return condition->ones ? *a : *b;
  struct rc_fact result = rc_fact_either (a, b);
  rc_fact_taint (&result, condition->axes);
  return result;
}

/* The greater of A and B if GREATER, and otherwise the lesser.  */

static struct rc_fact
extremum (const struct rc_fact *a, const struct rc_fact *b, bool greater,
	  bool is_signed)
{
  /* Either of the two is right when they are equal.  */
  struct rc_fact test = less (1, a, b, is_signed);
  struct rc_fact other = negation (less (1, b, a, is_signed));
  if (!other.unknown || (test.varying && !other.varying))
    test = other;
  return rc_transfer_select (&test, greater ? b : a, greater ? a : b);
}

struct rc_fact
rc_transfer_convert (const struct rc_fact *a, unsigned width, bool is_signed)
{
  struct rc_fact result = *a;
  result.width = (uint8_t) width;
  result.stride = 0;
  if (is_signed)
    {
      result.ones = rc_sign_extend (a->ones, a->width);
      result.unknown = rc_sign_extend (a->unknown, a->width);
      result.varying = rc_sign_extend (a->varying, a->width);
    }
  rc_fact_settle (&result);

  unsigned exact = a->exact;
  if (width > a->width)
    exact &= is_signed ? RC_AS_SIGNED : RC_AS_UNSIGNED;
  else if (width < a->width && a->varying >= rc_sign_bit (width))
    exact = 0;
  if (a->stride && (exact || width <= a->width))
    rc_fact_set_form (&result, a->symbol, a->stride, exact);
  return result;
}

/* The fact on VALUE, a comparison of A and B.  */

static struct rc_fact
compare (const struct rc_value *value, const struct rc_fact *a,
	 const struct rc_fact *b)
{
  bool is_signed = value->flags & RC_SIGNED;
  switch (value->op)
    {
    case RC_OP_EQ:
      return equal (value->width, a, b);
    case RC_OP_NE:
      return negation (equal (value->width, a, b));
    case RC_OP_LT:
      return less (value->width, a, b, is_signed);
    default:
      return negation (less (value->width, b, a, is_signed));
    }
}

/* The fact on VALUE, a binary operation on A and B.  */

static struct rc_fact
binary (const struct rc_value *value, const struct rc_fact *a,
	const struct rc_fact *b)
{
  enum rc_op op = (enum rc_op) value->op;
  bool is_signed = value->flags & RC_SIGNED;
  bool shift = op == RC_OP_SHL || op == RC_OP_SHR;
  if ((!shift && a->width != b->width)
      || (op < RC_OP_EQ && a->width != value->width))
    return blend (value->width, a, b);

  switch (op)
    {
    case RC_OP_ADD:
    case RC_OP_SUB:
      return add (a, b, op == RC_OP_SUB, value->flags);
    case RC_OP_MUL:
      return a->unknown ? multiply (a, b, value->flags)
			: multiply (b, a, value->flags);
    case RC_OP_DIV:
    case RC_OP_MOD:
      return divide (a, b, op == RC_OP_MOD, value->flags);
    case RC_OP_AND:
    case RC_OP_OR:
    case RC_OP_XOR:
      return bitwise (op, a, b);
    case RC_OP_SHL:
      return shift_left (a, b);
    case RC_OP_SHR:
      return shift_right (a, b, is_signed);
    case RC_OP_MIN:
    case RC_OP_MAX:
      return extremum (a, b, op == RC_OP_MAX, is_signed);
    default:
      return compare (value, a, b);
    }
}

/* With all calls inlined, the facts on the way stay in registers.  */

__attribute__ ((flatten)) void
rc_transfer_binary (const struct rc_value *value, const struct rc_fact *a,
		    const struct rc_fact *b, struct rc_fact *result)
{
  *result = binary (value, a, b);
}
