/* The instructions on integers, bits and predicates, and comparisons.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "lanewise.h"

__extension__ typedef unsigned __int128 double_word;

/* Return a number that orders VALUE, of TYPE, as an unsigned one.  */

INLINE uint64_t
rank (uint64_t value, struct type type)
{
  return (value & type.mask) ^ type.sign;
}

/* Return the product of A and B of TYPE, which has up to 32 bits.  */

INLINE uint64_t
wide_product (struct type type, uint64_t a, uint64_t b)
{
  return extend (a, type) * extend (b, type);
}

/* Return the upper half of the product of A and B of TYPE.  */

INLINE uint64_t
high_product (struct type type, uint64_t a, uint64_t b)
{
  if (type.bits < 64)
    return wide_product (type, a, b) >> type.bits;
  return ((uint64_t) ((double_word) a * b >> 64) - (a & type.sign ? b : 0)
	  - (b & type.sign ? a : 0));
}

/* Return A / B in TYPE.  PTX leaves division by zero to the machine, which
   does not trap.  */

INLINE uint64_t
divide (struct type type, uint64_t a, uint64_t b)
{
  a = extend (a, type);
  b = extend (b, type);
  if (b == 0)
    return UINT64_MAX;
  if (!type.sign)
    return a / b;
  return b == UINT64_MAX ? -a : (uint64_t) ((int64_t) a / (int64_t) b);
}

/* Return VALUE of TYPE shifted right by COUNT, which may be any number.  */

INLINE uint64_t
shift_down (struct type type, uint64_t value, uint32_t count)
{
  uint64_t fill = value & type.sign ? UINT64_MAX : 0;
  return (count > 63 ? 0 : (extend (value, type) ^ fill) >> count) ^ fill;
}

/* Return VALUE shifted left by COUNT, which may be any number.  */

INLINE uint64_t
shift_up (uint64_t value, uint32_t count)
{
  return count > 63 ? 0 : value << count;
}

/* Return the position of the highest bit of VALUE, or -1.  */

INLINE int
top_bit (uint64_t value)
{
  return value ? 63 - __builtin_clzll (value) : -1;
}

/* Return the result of bfind in MODE for VALUE.  */

static uint64_t
find_bit (struct mode mode, uint64_t value)
{
  int top
      = top_bit ((value & mode.type.sign ? ~value : value) & mode.type.mask);
  return (uint64_t) (top >= 0 && HAS (mode, shiftamt)
			 ? mode.type.bits - 1 - top
			 : top);
}

/* Return the lowest BITS of VALUE in reverse.  */

static uint64_t
reverse_bits (uint64_t value, int bits)
{
  uint64_t result = 0;
  for (int i = 0; i < bits; i++)
    result = result << 1 | (value >> i & 1);
  return result;
}

/* Return the LENGTH bits from START on of VALUE, extended as TYPE says.  */

static uint64_t
extract_field (struct type type, uint64_t value, uint8_t start, uint8_t length)
{
  if (length == 0)
    return 0;
  return extend (shift_down (type, value, start),
		 make_type (type.kind, length < 64 ? length : 64));
}

/* Return VALUE with the LENGTH bits from START on taken from FIELD.  */

static uint64_t
insert_field (uint64_t field, uint64_t value, uint8_t start, uint8_t length)
{
  uint64_t place = shift_up (shift_up (1, length) - 1, start);
  return (value & ~place) | (shift_up (field, start) & place);
}

/* Return the 64 bits whose halves are A and, above it, B of IN.  */

INLINE uint64_t
pair (struct sources in)
{
  return in.b << 32 | (uint32_t) in.a;
}

/* Return the bytes, or their signs, that C of IN picks from its pair.  */

static uint64_t
pick_bytes (struct sources in)
{
  uint64_t result = 0;
  for (int i = 0; i < 4; i++)
    {
      uint64_t choice = in.c >> 4 * i;
      uint64_t byte = pair (in) >> 8 * (choice & 7) & 0xff;
      result |= (choice & 8 ? (byte >> 7) * 0xff : byte) << 8 * i;
    }
  return result;
}

/* Return the result of shf in MODE for IN.  */

INLINE uint64_t
funnel (struct mode mode, struct sources in)
{
  uint32_t count = HAS (mode, clamp) && (uint32_t) in.c > 31 ? 32 : in.c & 31;
  return HAS (mode, l) ? pair (in) << count >> 32 : pair (in) >> count;
}

/* Return the function of A, B and C of IN whose truth table is D.  */

static uint64_t
look_up_bits (struct sources in)
{
  uint64_t result = 0;
  for (int i = 0; i < 8; i++)
    if (in.d >> i & 1)
      result |= ((i & 4 ? in.a : ~in.a) & (i & 2 ? in.b : ~in.b)
		 & (i & 1 ? in.c : ~in.c));
  return result;
}

/* Return the value of TYPE that is nearest to VALUE of the type FROM.  */

static uint64_t
saturate (uint64_t value, struct type from, struct type type)
{
  uint64_t highest = type.mask ^ type.sign;
  value = extend (value, from);
  if (value & from.sign)
    return type.sign && value >= ~highest ? value : type.sign ? ~highest : 0;
  return value < highest ? value : highest;
}

/* Return true if A and B compare as MODE asks.  */

INLINE bool
holds (struct mode mode, uint64_t a, uint64_t b)
{
  if (mode.source.kind == 'f')
    return mode.relations & relate_reals (mode, a, b);
  a = rank (a, mode.source);
  b = rank (b, mode.source);
  return mode.relations >> ((a >= b) + (a > b)) & 1;
}

#define TYPE (mode.type)
#define LONG make_type ('s', 64)

/* clang-format off */
LANEWISE (sum, in.a + in.b)
LANEWISE (difference, in.a - in.b)
LANEWISE (sum_sat, saturate (extend (in.a, TYPE) + extend (in.b, TYPE), LONG, TYPE))
LANEWISE (difference_sat, saturate (extend (in.a, TYPE) - extend (in.b, TYPE), LONG, TYPE))
LANEWISE (vadd, in.a + in.b + in.c)
LANEWISE (vsub, in.a - in.b + in.c)
LANEWISE (negation, -in.a)
LANEWISE (absolute, in.a & TYPE.sign ? -in.a : in.a)
LANEWISE (mul_lo, in.a * in.b)
LANEWISE (mul_hi, high_product (TYPE, in.a, in.b))
LANEWISE (mul_wide, wide_product (TYPE, in.a, in.b))
LANEWISE (mad_lo, in.a * in.b + in.c)
LANEWISE (mad_hi, high_product (TYPE, in.a, in.b) + in.c)
LANEWISE (mad_wide, wide_product (TYPE, in.a, in.b) + in.c)
LANEWISE (quotient, divide (TYPE, in.a, in.b))
LANEWISE (modulus, in.a - divide (TYPE, in.a, in.b) * in.b)
LANEWISE (least, rank (in.a, TYPE) < rank (in.b, TYPE) ? in.a : in.b)
LANEWISE (most, rank (in.a, TYPE) > rank (in.b, TYPE) ? in.a : in.b)
LANEWISE (both, in.a & in.b)
LANEWISE (either, in.a | in.b)
LANEWISE (differing, in.a ^ in.b)
LANEWISE (inverse, ~in.a)
LANEWISE (cnot, !(in.a & TYPE.mask))
LANEWISE (lop3, look_up_bits (in))
LANEWISE (shl, shift_up (in.a, (uint32_t) in.b))
LANEWISE (shr, shift_down (TYPE, in.a, (uint32_t) in.b))
LANEWISE (shf, funnel (mode, in))
LANEWISE (popc, (uint64_t) __builtin_popcountll (in.a & TYPE.mask))
LANEWISE (clz, (uint64_t) (TYPE.bits - 1 - top_bit (in.a & TYPE.mask)))
LANEWISE (bfind, find_bit (mode, in.a))
LANEWISE (brev, reverse_bits (in.a, TYPE.bits))
LANEWISE (bfe, extract_field (TYPE, in.a, (uint8_t) in.b, (uint8_t) in.c))
LANEWISE (bfi, insert_field (in.a, in.b, (uint8_t) in.c, (uint8_t) in.d))
LANEWISE (prmt, pick_bytes (in))
LANEWISE (cvt, extend (extend (in.a, mode.source), TYPE))
LANEWISE (cvt_sat, saturate (in.a, mode.source, TYPE))
LANEWISE (selp, in.b ^ ((in.a ^ in.b) & -(in.c & 1)))
LANEWISE (comparison, holds (mode, in.a, in.b))
/* clang-format on */

/* Return the operation that a suffix in MODE names, on the old value A and on
   B; or A if it names none.  */

uint64_t
combine (struct mode mode, uint64_t a, uint64_t b)
{
  struct sources in = { .a = a, .b = b };
  if (HAS (mode, add))
    return TYPE.kind == 'f' ? add_reals (mode, a, b) : sum (mode, in);
  if (HAS (mode, min) || HAS (mode, max))
    return HAS (mode, min) ? least (mode, in) : most (mode, in);
  if (HAS (mode, inc))
    return rank (a, TYPE) >= rank (b, TYPE) ? 0 : a + 1;
  if (HAS (mode, dec))
    return rank (a - 1, TYPE) >= rank (b, TYPE) ? b : a - 1;
  if (HAS (mode, exch))
    return b;
  return (HAS (mode, and)   ? both (mode, in)
	  : HAS (mode, or)  ? either (mode, in)
	  : HAS (mode, xor) ? differing (mode, in)
			    : a);
}

/* Run set, or setp with all that it can have: a predicate to combine with,
   and a second result for the opposite comparison.  */

static void
run_set (struct frame *frame, const struct instruction *insn, lane_mask lanes)
{
  struct mode mode = insn->mode;
  uint64_t yes = TYPE.kind == 'f' ? from_real (1, TYPE.bits) : UINT64_MAX;
  if (insn->form->operands[0] == 'D')
    yes = 1;
  FOR_EACH_LANE (lane, lanes)
    {
      bool truth = holds (mode, values_of (frame, insn->sources[0])[lane],
			  values_of (frame, insn->sources[1])[lane]);
      uint64_t other = values_of (frame, insn->sources[2])[lane];
      for (int i = 0; i < insn->result_count; i++)
	frame->registers[insn->results[i]][lane]
	    = combine (mode, truth ^ i, other) & 1 ? yes : 0;
    }
}

/* Run setp with two sources.  */

static void
run_setp (struct frame *frame, const struct instruction *insn, lane_mask lanes)
{
  (insn->result_count == 1 ? run_comparison : run_set) (frame, insn, lanes);
}

#define RELATION                                                              \
  "ftz : eq ne lt le gt ge lo ls hi hs equ neu ltu leu gtu geu num nan"

const struct form integer_forms[]
    = { { "add", "", "us", "dss", ROLE_COMPUTE, run_sum },
	{ "sub", "", "us", "dss", ROLE_COMPUTE, run_difference },
	{ "add.sat", "", "s", "dss", ROLE_COMPUTE, run_sum_sat },
	{ "sub.sat", "", "s", "dss", ROLE_COMPUTE, run_difference_sat },
	{ "vadd.add", "", "us us us", "dsss", ROLE_COMPUTE, run_vadd },
	{ "vsub.add", "", "us us us", "dsss", ROLE_COMPUTE, run_vsub },
	{ "neg", "", "s", "ds", ROLE_COMPUTE, run_negation },
	{ "abs", "", "s", "ds", ROLE_COMPUTE, run_absolute },
	{ "mul.lo", "", "us", "dss", ROLE_PRODUCT, run_mul_lo },
	{ "mul.hi", "", "us", "dss", ROLE_PRODUCT, run_mul_hi },
	{ "mul.wide", "", "us", "dss", ROLE_PRODUCT, run_mul_wide },
	{ "mad.lo", "", "us", "dsss", ROLE_PRODUCT, run_mad_lo },
	{ "mad.hi", "", "us", "dsss", ROLE_PRODUCT, run_mad_hi },
	{ "mad.wide", "", "us", "dsss", ROLE_PRODUCT, run_mad_wide },
	{ "div", "", "us", "dss", ROLE_COMPUTE, run_quotient },
	{ "rem", "", "us", "dss", ROLE_COMPUTE, run_modulus },
	{ "min", "", "us", "dss", ROLE_COMPUTE, run_least },
	{ "max", "", "us", "dss", ROLE_COMPUTE, run_most },
	{ "and", "", "bp", "dss", ROLE_PRODUCT, run_both },
	{ "or", "", "bp", "dss", ROLE_UNION, run_either },
	{ "xor", "", "bp", "dss", ROLE_COMPUTE, run_differing },
	{ "not", "", "bp", "ds", ROLE_COMPUTE, run_inverse },
	{ "cnot", "", "b", "ds", ROLE_COMPUTE, run_cnot },
	{ "lop3", "", "b", "dssss", ROLE_COMPUTE, run_lop3 },
	{ "shl", "", "b", "dss", ROLE_COMPUTE, run_shl },
	{ "shr", "", "bus", "dss", ROLE_COMPUTE, run_shr },
	{ "shf.l", ": wrap clamp", "b", "dsss", ROLE_COMPUTE, run_shf },
	{ "shf.r", ": wrap clamp", "b", "dsss", ROLE_COMPUTE, run_shf },
	{ "popc", "", "b", "ds", ROLE_COMPUTE, run_popc },
	{ "clz", "", "b", "ds", ROLE_COMPUTE, run_clz },
	{ "bfind", "shiftamt", "us", "ds", ROLE_COMPUTE, run_bfind },
	{ "brev", "", "b", "ds", ROLE_COMPUTE, run_brev },
	{ "bfe", "", "us", "dsss", ROLE_COMPUTE, run_bfe },
	{ "bfi", "", "b", "dssss", ROLE_COMPUTE, run_bfi },
	{ "prmt", "", "b", "dsss", ROLE_COMPUTE, run_prmt },
	{ "cvt", "", "us us", "ds", ROLE_COMPUTE, run_cvt },
	{ "cvt.sat", "", "us us", "ds", ROLE_COMPUTE, run_cvt_sat },
	{ "selp", "", "busf", "dsss", ROLE_SELECT, run_selp },
	{ "setp", RELATION, "busf", "Dss", ROLE_COMPUTE, run_setp },
	{ "setp.and", RELATION, "busf", "Dsss", ROLE_COMPUTE, run_set },
	{ "setp.or", RELATION, "busf", "Dsss", ROLE_COMPUTE, run_set },
	{ "setp.xor", RELATION, "busf", "Dsss", ROLE_COMPUTE, run_set },
	{ "set", "and or xor " RELATION, "usf busf", "dsso", ROLE_COMPUTE,
	  run_set },
	{ 0 } };
