/* The reference interpreter: the value of an expression in one lane.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "interpreter.h"

/* Give up RUN, which has undefined behaviour, and return any value.  */

scalar
abandon (struct run *run)
{
  run->steps = MAX_STEPS;
  return 0;
}

/* Return VALUE as TYPE holds it.  Unsigned and narrow types wrap.  The others
   have to stay so small that a sum of 64, in any order, neither overflows nor
   rounds; else RUN is given up.  */

static scalar
fit (struct run *run, enum type type, scalar value)
{
  const struct type_form *form = &type_forms[type];
  int bits = 8 * form->bytes;
  scalar sign = (scalar) 1 << (bits - 1), low = value & (2 * sign - 1);
  if (form->kind == KIND_UNSIGNED)
    return low;
  if (bits < 32)
    return (low ^ sign) - sign;
  scalar limit = (scalar) 1 << (form->kind == KIND_REAL ? 18 : bits - 7);
  return value + limit < 2 * limit ? value : abandon (run);
}

/* Return true if A is less than B, which have TYPE.  */

static bool
is_less (enum type type, scalar a, scalar b)
{
  return type_forms[type].kind == KIND_UNSIGNED ? a < b
						: (int64_t) a < (int64_t) b;
}

/* Return the REDUCTION of A and B, which have TYPE, in RUN.  */

scalar
reduce_pair (struct run *run, enum reduction reduction, enum type type,
	     scalar a, scalar b)
{
  if (reduction == REDUCTION_ADD)
    return fit (run, type, a + b);
  return is_less (type, a, b) == (reduction == REDUCTION_MIN) ? a : b;
}

/* Return the binary operation CODE of A, which has TYPE, and B, in RUN.  */

static scalar
operate (struct run *run, enum expression_code code, enum type type, scalar a,
	 scalar b)
{
  switch (code)
    {
    case EXPR_STRIDED:
      return (a < INPUT_WORDS && a * (b & 3) < INPUT_WORDS
		  ? run->state.memory[a * (b & 3)]
		  : abandon (run));
    case EXPR_DIVIDE:
      return b ? a / b : abandon (run);
    case EXPR_ADD:
      return fit (run, type, a + b);
    case EXPR_SUBTRACT:
      return fit (run, type, a - b);
    case EXPR_MULTIPLY:
      return fit (run, type, a * b);
    case EXPR_XOR:
      return a ^ b;
    case EXPR_SHIFT:
      return a >> b;
    case EXPR_EQUAL:
      return a == b;
    case EXPR_UNEQUAL:
      return a != b;
    case EXPR_LESS:
      return is_less (type, a, b);
    case EXPR_GREATER:
      return is_less (type, b, a);
    case EXPR_AND:
    case EXPR_BOTH:
    case EXPR_AND_THEN:
      return a & b;
    default:
      return a | b;
    }
}

/* Return VALUE, which has TYPE, as a word.  */

static uint32_t
fold_to_word (enum type type, scalar value)
{
  bool wide
      = type_forms[type].bytes == 8 && type_forms[type].kind != KIND_REAL;
  return (uint32_t) (wide ? value ^ value >> 32 : value);
}

/* Return the place of the slot NUMBER of LANE.  */

uint32_t *
slot (const struct activation *self, int number, int lane)
{
  return &self->run->state.memory[SLOTS_START + WARP_SIZE * number + lane];
}

/* Return the value in LANE of EXPRESSION, or 0 if that is null.  */

scalar
evaluate (const struct activation *self, const struct expression *expression,
	  int lane)
{
  if (!expression)
    return 0;
  scalar left = evaluate (self, expression->left, lane);
  enum type type = expression->type;
  switch (expression->code)
    {
    case EXPR_CONSTANT:
      return expression->value;
    case EXPR_VARIABLE:
      return self->variables[lane][expression->value];
    case EXPR_SLOT:
      return *slot (self, (int) expression->value, lane);
    case EXPR_INPUT:
      return self->run->state.memory[left % INPUT_WORDS];
    case EXPR_LOCAL:
      return self->local[lane][left % LOCAL_WORDS];
    case EXPR_LIKELY:
      return left;
    case EXPR_TYPED:
      return fit (self->run, type,
		  (left & kept_bits (type)) * type_forms[type].scale);
    case EXPR_WORD:
      return fold_to_word (expression->left->type, left);
    default:
      return operate (self->run, expression->code, expression->left->type,
		      left, evaluate (self, expression->right, lane));
    }
}
