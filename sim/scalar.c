/* The arithmetic of one lane.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "ptx.h"

#include <math.h>
#include <string.h>

__extension__ typedef __int128 wide_int;
__extension__ typedef unsigned __int128 wide_uint;

/* Return a mask of the low BITS bits.  */

static uint64_t
low_bits (uint64_t bits)
{
  return bits >= 64 ? UINT64_MAX : (UINT64_C (1) << bits) - 1;
}

/* Return the low bits of VALUE that TYPE has, extended to 64.  */

uint64_t
extend (uint64_t value, struct type type)
{
  uint64_t mask = low_bits ((uint64_t) type.bits);
  bool negative = type.kind == 's' && (value & (mask ^ (mask >> 1)));
  return negative ? value | ~mask : value & mask;
}

/* Return the number that BITS stand for in the integer TYPE.  */

static wide_int
to_integer (uint64_t bits, struct type type)
{
  bits = extend (bits, type);
  return type.kind == 's' ? (wide_int) (int64_t) bits : (wide_int) bits;
}

/* Return the number that BITS stand for in the floating-point TYPE.  */

static double
to_real (uint64_t bits, struct type type)
{
  float single;
  double number;
  memcpy (&single, &bits, sizeof single);
  memcpy (&number, &bits, sizeof number);
  return type.bits == 32 ? single : number;
}

/* Return the bits of NUMBER in the floating-point TYPE.  */

uint64_t
from_real (double number, struct type type)
{
  uint64_t bits = 0;
  float single = (float) number;
  if (type.bits == 32)
    memcpy (&bits, &single, sizeof single);
  else
    memcpy (&bits, &number, sizeof number);
  return bits;
}

/* The outcomes of a comparison, by the suffixes that hold for each.  */
#define B SUFFIX_BIT
#define WHEN_ORDERED (B (num))
#define WHEN_UNEQUAL (WHEN_ORDERED | B (ne) | B (neu))
#define WHEN_LESS                                                             \
  (WHEN_UNEQUAL | B (lt) | B (ltu) | B (le) | B (leu) | B (lo) | B (ls))
#define WHEN_GREATER                                                          \
  (WHEN_UNEQUAL | B (gt) | B (gtu) | B (ge) | B (geu) | B (hi) | B (hs))
#define WHEN_EQUAL                                                            \
  (WHEN_ORDERED | B (eq) | B (equ) | B (le) | B (leu) | B (ls) | B (ge)       \
   | B (geu) | B (hs))
#define WHEN_UNORDERED                                                        \
  (B (nan) | B (equ) | B (neu) | B (ltu) | B (leu) | B (gtu) | B (geu))

/* Return the suffixes that hold of A and B, which have TYPE.  */

static uint64_t
relation (uint64_t a, uint64_t b, struct type type)
{
  if (type.kind != 'f')
    {
      wide_int x = to_integer (a, type), y = to_integer (b, type);
      return x < y ? WHEN_LESS : x > y ? WHEN_GREATER : WHEN_EQUAL;
    }
  double x = to_real (a, type), y = to_real (b, type);
  if (isunordered (x, y))
    return WHEN_UNORDERED;
  return x < y ? WHEN_LESS : x > y ? WHEN_GREATER : WHEN_EQUAL;
}

/* Return the result of the set or setp INSN on SOURCES.  */

static uint64_t
compare (const struct instruction *insn, const uint64_t *sources)
{
  bool holds
      = insn->suffixes & relation (sources[0], sources[1], insn->source_type);
  if (HAS (insn, and))
    holds = holds && sources[2];
  else if (HAS (insn, or))
    holds = holds || sources[2];
  else if (HAS (insn, xor))
    holds = holds != (sources[2] != 0);
  if (insn->code == OP_SETP)
    return holds;
  if (insn->type.kind == 'f')
    return from_real (holds, insn->type);
  return extend (holds ? UINT64_MAX : 0, insn->type);
}

/* Return NUMBER as the integer TYPE, which saturates.  */

static uint64_t
saturate (double number, struct type type)
{
  bool is_signed = type.kind == 's';
  uint64_t largest = low_bits ((uint64_t) (type.bits - is_signed));
  double limit = ldexp (1, type.bits - is_signed);
  if (isnan (number))
    return 0;
  if (number >= limit)
    return largest;
  if (number <= (is_signed ? -limit : 0))
    return is_signed ? ~largest : 0;
  return (uint64_t) (wide_int) number;
}

/* Return the result of the cvt INSN on SOURCE.  */

static uint64_t
convert (const struct instruction *insn, uint64_t source)
{
  struct type from = insn->source_type, to = insn->type;
  if (from.kind != 'f')
    {
      wide_int integer = to_integer (source, from);
      if (to.kind != 'f')
	return extend ((uint64_t) integer, to);
      return from_real (to.bits == 32 ? (float) integer : (double) integer,
			to);
    }
  double number = to_real (source, from);
  if (HAS (insn, rzi))
    number = trunc (number);
  else if (HAS (insn, rni))
    number = nearbyint (number);
  else if (HAS (insn, rmi))
    number = floor (number);
  else if (HAS (insn, rpi))
    number = ceil (number);
  return to.kind == 'f' ? from_real (number, to) : saturate (number, to);
}

/* Return the result of INSN on the floating-point SOURCES.  A double holds
   enough bits to round a float's result once more without harm, except in a
   fused multiply-add.  */

static double
compute_real (struct model *model, const struct instruction *insn,
	      const uint64_t *sources)
{
  double a = to_real (sources[0], insn->type);
  double b = to_real (sources[1], insn->type);
  double c = to_real (sources[2], insn->type);
  switch (insn->code)
    {
    case OP_ABS:
      return fabs (a);
    case OP_ADD:
      return a + b;
    case OP_COPYSIGN:
      return copysign (b, a);
    case OP_DIV:
      return a / b;
    case OP_FMA:
    case OP_MAD:
      return (insn->type.bits == 32 ? fmaf ((float) a, (float) b, (float) c)
				    : fma (a, b, c));
    case OP_MAX:
      return fmax (a, b);
    case OP_MIN:
      return fmin (a, b);
    case OP_MUL:
      return a * b;
    case OP_NEG:
      return -a;
    case OP_RCP:
      return 1 / a;
    case OP_SQRT:
      return sqrt (a);
    case OP_SUB:
      return a - b;
    default:
      fault (model, "unknown floating-point instruction");
    }
}

/* Return the result of the mul or mad INSN: A * B + C.  */

static uint64_t
multiply (const struct instruction *insn, wide_int a, wide_int b, uint64_t c)
{
  struct type type = insn->type;
  wide_uint product = (wide_uint) a * (wide_uint) b;
  if (HAS (insn, hi))
    product >>= type.bits;
  if (HAS (insn, wide))
    type.bits *= 2;
  return extend ((uint64_t) product + c, type);
}

/* Return the result of bfe: LENGTH bits of VALUE from START on.  */

static uint64_t
extract_field (wide_int value, struct type type, int start, int length)
{
  if (length == 0)
    return 0;
  type.bits = length < 64 ? length : 64;
  return extend ((uint64_t) (value >> (start < 64 ? start : 64)), type);
}

/* Return the result of bfi on SOURCES.  */

static uint64_t
insert_field (const uint64_t *sources)
{
  uint64_t start = sources[2] & 0xff;
  if (start >= 64)
    return sources[1];
  uint64_t field = low_bits (sources[3] & 0xff) << start;
  return (sources[1] & ~field) | ((sources[0] << start) & field);
}

/* Return the result of prmt: the bytes of PAIR that SELECTOR picks.  */

static uint64_t
permute_bytes (uint64_t pair, uint64_t selector)
{
  uint64_t result = 0;
  for (int i = 0; i < 4; i++, selector >>= 4)
    {
      uint64_t byte = (pair >> (8 * (selector & 7))) & 0xff;
      if (selector & 8)
	byte = byte & 0x80 ? 0xff : 0;
      result |= byte << (8 * i);
    }
  return result;
}

/* Return the result of the shf INSN, which shifts PAIR by AMOUNT.  */

static uint64_t
funnel_shift (const struct instruction *insn, uint64_t pair, uint32_t amount)
{
  if (!HAS (insn, clamp))
    amount &= 31;
  else if (amount > 32)
    amount = 32;
  return HAS (insn, l) ? (pair << amount) >> 32 : pair >> amount;
}

/* Return the low BITS bits of VALUE in reverse order.  */

static uint64_t
reverse_bits (uint64_t value, int bits)
{
  uint64_t result = 0;
  for (int i = 0; i < bits; i++)
    result = result << 1 | ((value >> i) & 1);
  return result;
}

/* Return the number of bits that VALUE needs.  */

static int
bit_width (uint64_t value)
{
  return value ? 64 - __builtin_clzll (value) : 0;
}

/* Return the result of the bfind INSN on VALUE.  */

static uint64_t
find_top_bit (const struct instruction *insn, wide_int value)
{
  int width = bit_width ((uint64_t) (value < 0 ? ~value : value));
  if (width == 0)
    return UINT32_MAX;
  return (uint64_t) (HAS (insn, shiftamt) ? insn->type.bits - width
					  : width - 1);
}

/* Return the result of the integer INSN on SOURCES, not yet truncated.  */

static wide_int
compute_integer (struct model *model, const struct instruction *insn,
		 const uint64_t *sources)
{
  struct type type = insn->type;
  wide_int a = to_integer (sources[0], type),
	   b = to_integer (sources[1], type);
  uint32_t shift = (uint32_t) sources[1] < 64 ? (uint32_t) sources[1] : 64;
  uint64_t pair = sources[1] << 32 | (uint32_t) sources[0];
  switch (insn->code)
    {
    case OP_ABS:
      return a < 0 ? -a : a;
    case OP_ADD:
      return a + b;
    case OP_AND:
      return a & b;
    case OP_BFE:
      return extract_field (a, type, (uint8_t) sources[1],
			    (uint8_t) sources[2]);
    case OP_BFI:
      return insert_field (sources);
    case OP_BFIND:
      return find_top_bit (insn, a);
    case OP_BREV:
      return reverse_bits (sources[0], type.bits);
    case OP_CLZ:
      return type.bits - bit_width ((uint64_t) a);
    case OP_CNOT:
      return !a;
    case OP_DIV:
      return b ? a / b : -1;
    case OP_MAX:
      return a > b ? a : b;
    case OP_MIN:
      return a < b ? a : b;
    case OP_NEG:
      return -a;
    case OP_NOT:
      return ~a;
    case OP_OR:
      return a | b;
    case OP_POPC:
      return __builtin_popcountll ((uint64_t) a);
    case OP_PRMT:
      return permute_bytes (pair, sources[2]);
    case OP_REM:
      return b ? a % b : -1;
    case OP_SHF:
      return funnel_shift (insn, pair, (uint32_t) sources[2]);
    case OP_SHL:
      return (wide_int) ((wide_uint) a << shift);
    case OP_SHR:
      return a >> shift;
    case OP_SUB:
      return a - b;
    case OP_VADD:
      return a + b + (HAS (insn, add) ? sources[2] : 0);
    case OP_VSUB:
      return a - b + (HAS (insn, add) ? sources[2] : 0);
    case OP_XOR:
      return a ^ b;
    default:
      fault (model, "unknown integer instruction");
    }
}

/* Return the result of the scalar INSN on its four SOURCES; those that it
   lacks are 0.  */

uint64_t
compute (struct model *model, const struct instruction *insn,
	 const uint64_t *sources)
{
  struct type type = insn->type;
  if (insn->code == OP_SET || insn->code == OP_SETP)
    return compare (insn, sources);
  if (insn->code == OP_SELP)
    return extend (sources[sources[2] ? 0 : 1], type);
  if (insn->code == OP_CVT)
    return convert (insn, sources[0]);
  if (insn->code == OP_CVTA)
    return sources[0];
  if (type.kind == 'f')
    return from_real (compute_real (model, insn, sources), type);
  if (insn->code == OP_MUL || insn->code == OP_MAD)
    return multiply (insn, to_integer (sources[0], type),
		     to_integer (sources[1], type), sources[2]);
  return extend ((uint64_t) compute_integer (model, insn, sources), type);
}

/* Return A and B combined by the suffix of INSN, an atomic or a redux.  */

uint64_t
combine (struct model *model, const struct instruction *insn, uint64_t a,
	 uint64_t b)
{
  static const struct
  {
    uint64_t suffix;
    enum opcode code;
  } operations[]
      = { { B (add), OP_ADD }, { B (and), OP_AND }, { B (max), OP_MAX },
	  { B (min), OP_MIN }, { B (or), OP_OR },   { B (xor), OP_XOR } };
  for (int i = 0; i < COUNT_OF (operations); i++)
    if (insn->suffixes & operations[i].suffix)
      {
	struct instruction plain
	    = { .code = operations[i].code, .type = insn->type };
	return compute (model, &plain, (uint64_t[4]){ a, b });
      }
  if (HAS (insn, exch))
    return b;
  if (HAS (insn, inc))
    return a >= b ? 0 : a + 1;
  if (HAS (insn, dec))
    return a == 0 || a > b ? b : a - 1;
  fault (model, "unknown reduction");
}
