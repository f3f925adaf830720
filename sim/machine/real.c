/* The instructions on floating-point numbers.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* All are computed in double.  For the basic operations that gives the
   correctly rounded result in the narrower types too.  An approximate
   instruction gives the C library's result, which is within its bounds.  */

#include "lanewise.h"

#include <fenv.h>
#include <float.h>
#include <math.h>
#include <string.h>

enum
{
  HALF_FRACTION = 10,
  HALF_MIN_EXPONENT = -14,
  HALF_INFINITY = 0x7c00,
  HALF_SIGN = 0x8000
};

/* Return the number that BITS are as an f16.  */

static double
from_half (uint64_t bits)
{
  int exponent = (int) (bits >> HALF_FRACTION & 31);
  int fraction = (int) (bits % (1 << HALF_FRACTION));
  double size
      = (exponent == 31 ? (fraction ? NAN : INFINITY)
	 : exponent ? ldexp (fraction + (1 << HALF_FRACTION), exponent - 25)
		    : ldexp (fraction, HALF_MIN_EXPONENT - HALF_FRACTION));
  return bits & HALF_SIGN ? -size : size;
}

/* Return NUMBER as an f16, in the current rounding mode.  */

static uint64_t
to_half (double number)
{
  uint64_t sign = signbit (number) ? HALF_SIGN : 0;
  if (!isfinite (number))
    return isnan (number) ? HALF_SIGN - 1 : sign | HALF_INFINITY;
  int exponent = ilogb (fmax (fabs (number), ldexp (1, HALF_MIN_EXPONENT)));
  uint64_t bits
      = (((uint64_t) (exponent - HALF_MIN_EXPONENT) << HALF_FRACTION)
	 + (uint64_t) fabs (rint (ldexp (number, HALF_FRACTION - exponent))));
  if (bits < HALF_INFINITY)
    return sign | bits;
  bool outward = fabs (rint (copysign (0.75, number))) == 1;
  return sign | (outward ? HALF_INFINITY : HALF_INFINITY - 1);
}

/* Return the number that BITS are in the type of WIDTH.  */

inline __attribute__ ((always_inline)) double
to_real (uint64_t bits, int width)
{
  uint32_t word = (uint32_t) bits;
  float single;
  double number;
  memcpy (&single, &word, sizeof single);
  memcpy (&number, &bits, sizeof number);
  return width == 64 ? number : width == 32 ? single : from_half (bits);
}

/* Return NUMBER in the type of WIDTH.  Only an f64 keeps a NaN's payload.  */

inline __attribute__ ((always_inline)) uint64_t
from_real (double number, int width)
{
  float single = (float) number;
  uint32_t word;
  uint64_t bits;
  memcpy (&word, &single, sizeof word);
  memcpy (&bits, &number, sizeof bits);
  if (width == 32)
    return isnan (single) ? INT32_MAX : word;
  return width == 64 ? bits : to_half (number);
}

/* Return the smallest normal number of the type of WIDTH.  */

static double
least_normal (int width)
{
  return (width == 64   ? DBL_MIN
	  : width == 32 ? FLT_MIN
			: ldexp (1, HALF_MIN_EXPONENT));
}

/* Return BITS of TYPE, or a zero if they are subnormal and MODE flushes.  */

static uint64_t
flushed (struct mode mode, uint64_t bits, struct type type)
{
  if (HAS (mode, ftz) && type.bits < 64
      && fabs (to_real (bits, type.bits)) < least_normal (type.bits))
    return bits & ~(type.mask >> 1);
  return bits;
}

/* Return the number that an instruction in MODE sees in the source BITS.  */

static double
operand (struct mode mode, uint64_t bits)
{
  return to_real (flushed (mode, bits, mode.source), mode.source.bits);
}

/* Return the bits with which an instruction in MODE gives NUMBER.  */

static uint64_t
outcome (struct mode mode, double number)
{
  if (HAS (mode, sat))
    number = number > 0 ? fmin (number, 1) : 0;
  return flushed (mode, from_real (number, mode.type.bits), mode.type);
}

/* Return how A compares with B in MODE.  */

unsigned
relate_reals (struct mode mode, uint64_t a, uint64_t b)
{
  double x = operand (mode, a), y = operand (mode, b);
  return x < y ? LESS : x == y ? EQUAL : x > y ? GREATER : UNORDERED;
}

/* Return the atomic sum of A and B in MODE.  */

uint64_t
add_reals (struct mode mode, uint64_t a, uint64_t b)
{
  return outcome (mode, operand (mode, a) + operand (mode, b));
}

/* Run INSN with the handler RUN, in the rounding mode that it asks for.  */

static void
run_rounded (struct frame *frame, const struct instruction *insn,
	     lane_mask lanes, handler *run)
{
  struct mode mode = insn->mode;
  int direction = (HAS (mode, rz) || HAS (mode, rzi)   ? FE_TOWARDZERO
		   : HAS (mode, rm) || HAS (mode, rmi) ? FE_DOWNWARD
		   : HAS (mode, rp) || HAS (mode, rpi) ? FE_UPWARD
						       : FE_TONEAREST);
  if (direction != FE_TONEAREST)
    fesetround (direction);
  run (frame, insn, lanes);
  if (direction != FE_TONEAREST)
    fesetround (FE_TONEAREST);
}

/* Return true if MODE is the usual one, for numbers of WIDTH.  */

INLINE bool
is_plain (struct mode mode, int width)
{
  return mode.type.bits == width && mode.suffixes == 0;
}

/* Define run_NAME, whose VALUE is in terms of MODE and the numbers A, B and C.
   The usual modes get loops of their own.  */
#define REAL(NAME, VALUE)                                                     \
  INLINE double NAME (UNUSED struct mode mode, double a, UNUSED double b,     \
		      UNUSED double c)                                        \
  {                                                                           \
    return VALUE;                                                             \
  }                                                                           \
  PLAIN_REAL (NAME, 32)                                                       \
  PLAIN_REAL (NAME, 64)                                                       \
  LANEWISE (NAME##_any, outcome (mode, NAME (mode, operand (mode, in.a),      \
					     operand (mode, in.b),            \
					     operand (mode, in.c))))          \
  static void run_##NAME (struct frame *frame,                                \
			  const struct instruction *insn, lane_mask lanes)    \
  {                                                                           \
    if (is_plain (insn->mode, 64))                                            \
      run_##NAME##_64 (frame, insn, lanes);                                   \
    else if (is_plain (insn->mode, 32))                                       \
      run_##NAME##_32 (frame, insn, lanes);                                   \
    else                                                                      \
      run_rounded (frame, insn, lanes, run_##NAME##_any);                     \
  }

#define PLAIN_REAL(NAME, WIDTH)                                               \
  LANEWISE (NAME##_##WIDTH,                                                   \
	    from_real (NAME (mode, to_real (in.a, WIDTH),                     \
			     to_real (in.b, WIDTH), to_real (in.c, WIDTH)),   \
		       WIDTH))

/* Return the lesser of A and B in MODE, or the GREATEST.  A NaN loses to a
   number, and -0 is less than +0.  */

INLINE double
extreme (struct mode mode, double a, double b, bool greatest)
{
  if (isnan (a) || isnan (b))
    return HAS (mode, NaN) ? NAN : isnan (a) ? b : a;
  return (a == b ? signbit (a) != 0 : a < b) != greatest ? a : b;
}

/* clang-format off */
REAL (sum, a + b)
REAL (difference, a - b)
REAL (product, a * b)
REAL (fused, mode.type.bits == 32 ? fmaf ((float) a, (float) b, (float) c) : fma (a, b, c))
REAL (quotient, a / b)
REAL (reciprocal, 1 / a)
REAL (root, sqrt (a))
REAL (reciprocal_root, 1 / sqrt (a))
REAL (least, extreme (mode, a, b, false))
REAL (most, extreme (mode, a, b, true))
REAL (sine, sin (a))
REAL (cosine, cos (a))
REAL (hyperbolic_tangent, tanh (a))
REAL (power, exp2 (a))
REAL (logarithm, log2 (a))
/* clang-format on */

/* Return true if BITS are of the class that testp in MODE asks about.  Zero
   counts as normal.  */

static bool
in_class (struct mode mode, uint64_t bits)
{
  double size = fabs (to_real (bits, mode.type.bits));
  bool subnormal = size > 0 && size < least_normal (mode.type.bits);
  if (isnan (size))
    return HAS (mode, notanumber);
  if (HAS (mode, number) || HAS (mode, notanumber))
    return HAS (mode, number);
  if (HAS (mode, finite) || HAS (mode, infinite))
    return HAS (mode, finite) == (size < INFINITY);
  return HAS (mode, normal) ? !subnormal && size < INFINITY : subnormal;
}

/* Return the integer BITS as cvt in MODE makes it a real.  */

static uint64_t
integer_to_real (struct mode mode, uint64_t bits)
{
  bits = extend (bits, mode.source);
  if (mode.type.bits == 32)
    return outcome (mode,
		    mode.source.sign ? (float) (int64_t) bits : (float) bits);
  return outcome (mode,
		  mode.source.sign ? (double) (int64_t) bits : (double) bits);
}

/* Return the source BITS, made whole if cvt in MODE says so.  */

static double
whole (struct mode mode, uint64_t bits)
{
  double number = operand (mode, bits);
  return (HAS (mode, rni)   ? rint (number)
	  : HAS (mode, rzi) ? trunc (number)
	  : HAS (mode, rmi) ? floor (number)
	  : HAS (mode, rpi) ? ceil (number)
			    : number);
}

/* Return the real BITS as cvt in MODE makes it an integer.  It saturates.  A
   NaN gives 0, or the top bit if either type has 64.  */

static uint64_t
real_to_integer (struct mode mode, uint64_t bits)
{
  struct type type = mode.type;
  uint64_t highest = type.mask ^ type.sign;
  double number = whole (mode, bits);
  if (isnan (number))
    return (type.bits == 64 || mode.source.bits == 64
		? extend (~(type.mask >> 1), type)
		: 0);
  if (number >= (double) highest)
    return highest;
  if (number <= -(double) type.sign)
    return -type.sign;
  return number < 0 ? (uint64_t) (int64_t) number : (uint64_t) number;
}

#define MAGNITUDE (mode.type.mask >> 1)

/* clang-format off */
LANEWISE (negation, flushed (mode, in.a, mode.type) ^ ~MAGNITUDE)
LANEWISE (absolute, flushed (mode, in.a, mode.type) & MAGNITUDE)
LANEWISE (with_sign, (in.a & ~MAGNITUDE) | (in.b & MAGNITUDE))
LANEWISE (testp, in_class (mode, in.a))
LANEWISE (to_integer, real_to_integer (mode, in.a))
LANEWISE (to_whole, outcome (mode, whole (mode, in.a)))
LANEWISE (conversion, mode.source.kind == 'f' ? outcome (mode, operand (mode, in.a)) : integer_to_real (mode, in.a))
/* clang-format on */

/* Run a cvt to a real that does not make it whole.  */

static void
run_to_real (struct frame *frame, const struct instruction *insn,
	     lane_mask lanes)
{
  run_rounded (frame, insn, lanes, run_conversion);
}

#define ROUNDING "ftz sat rn rz rm rp"
#define TO_WHOLE "ftz sat : rni rzi rmi rpi"

const struct form real_forms[] = {
  { "add", ROUNDING, "f", "dss", ROLE_COMPUTE, run_sum },
  { "sub", ROUNDING, "f", "dss", ROLE_COMPUTE, run_difference },
  { "mul", ROUNDING, "f", "dss", ROLE_COMPUTE, run_product },
  { "fma", ROUNDING, "f", "dsss", ROLE_COMPUTE, run_fused },
  { "mad", ROUNDING, "f", "dsss", ROLE_COMPUTE, run_fused },
  { "div", "approx full " ROUNDING, "f", "dss", ROLE_COMPUTE, run_quotient },
  { "rcp", "approx " ROUNDING, "f", "ds", ROLE_COMPUTE, run_reciprocal },
  { "sqrt", "approx " ROUNDING, "f", "ds", ROLE_COMPUTE, run_root },
  { "rsqrt.approx", "ftz", "f", "ds", ROLE_COMPUTE, run_reciprocal_root },
  { "sin.approx", "ftz", "f", "ds", ROLE_COMPUTE, run_sine },
  { "cos.approx", "ftz", "f", "ds", ROLE_COMPUTE, run_cosine },
  { "tanh.approx", "", "f", "ds", ROLE_COMPUTE, run_hyperbolic_tangent },
  { "ex2.approx", "ftz", "f", "ds", ROLE_COMPUTE, run_power },
  { "lg2.approx", "ftz", "f", "ds", ROLE_COMPUTE, run_logarithm },
  { "min", "ftz NaN", "f", "dss", ROLE_COMPUTE, run_least },
  { "max", "ftz NaN", "f", "dss", ROLE_COMPUTE, run_most },
  { "neg", "ftz", "f", "ds", ROLE_COMPUTE, run_negation },
  { "abs", "ftz", "f", "ds", ROLE_COMPUTE, run_absolute },
  { "copysign", "", "f", "dss", ROLE_COMPUTE, run_with_sign },
  { "testp", ": finite infinite number notanumber normal subnormal", "f", "ds",
    ROLE_COMPUTE, run_testp },
  { "cvt", TO_WHOLE, "us f", "ds", ROLE_COMPUTE, run_to_integer },
  { "cvt", TO_WHOLE, "f f", "ds", ROLE_COMPUTE, run_to_whole },
  { "cvt", ROUNDING, "f usf", "ds", ROLE_COMPUTE, run_to_real },
  { 0 }
};
