/* Generate values and conditions.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* No condition is one that a front end could fold to a constant: that would
   take edges from GCC's unoptimized CFG which the reference's still has.  */

#include "generator.h"

/* Return a random number below LIMIT.  */

int
draw (struct generator *gen, int limit)
{
  return (int) (next_random (&gen->random) % (uint32_t) limit);
}

/* Return true PERCENT times in a hundred.  */

bool
chance (struct generator *gen, int percent)
{
  return draw (gen, 100) < percent;
}

/* Return a new expression: CODE applied to LEFT and RIGHT.  Arithmetic has the
   type of LEFT.  */

struct expression *
operation (struct generator *gen, enum expression_code code,
	   struct expression *left, struct expression *right)
{
  struct expression *node = kernel_allocate (gen->kernel, sizeof *node);
  bool arithmetic = code >= EXPR_ADD && code <= EXPR_MULTIPLY;
  *node = (struct expression){ code, 0, left, right,
			       arithmetic ? left->type : TYPE_WORD };
  return node;
}

/* Return a new expression with CODE and VALUE, on OPERAND if any.  */

static struct expression *
numbered (struct generator *gen, enum expression_code code, int value,
	  struct expression *operand)
{
  struct expression *node = operation (gen, code, operand, NULL);
  node->value = (uint32_t) value;
  return node;
}

/* Return the constant VALUE.  */

struct expression *
constant (struct generator *gen, int value)
{
  return numbered (gen, EXPR_CONSTANT, value, NULL);
}

/* Return the variable NAME.  */

struct expression *
variable (struct generator *gen, enum variable name)
{
  struct expression *node = numbered (gen, EXPR_VARIABLE, (int) name, NULL);
  node->type = gen->kernel->types[name];
  return node;
}

/* Return CODE applied to LEFT and the constant RIGHT.  */

struct expression *
with_constant (struct generator *gen, enum expression_code code,
	       struct expression *left, int right)
{
  return operation (gen, code, left, constant (gen, right));
}

/* Return the word SUM * FACTOR + the variable NAME.  */

struct expression *
mix (struct generator *gen, struct expression *sum, int factor,
     enum variable name)
{
  struct expression *product = with_constant (gen, EXPR_MULTIPLY, sum, factor);
  return operation (gen, EXPR_ADD, product,
		    to_word (gen, variable (gen, name)));
}

/* Return true if the current function may touch memory.  */

bool
has_memory (const struct generator *gen)
{
  return !gen->function->is_const && sees_memory (gen->kernel, gen->function);
}

/* Decide whether the next condition or bound should look uniform.  */

bool
want_uniform (struct generator *gen)
{
  return chance (gen, gen->uniform_share);
}

/* Return a variable, which if UNIFORM is one that does not come straight
   from the lane.  Control flow may make it vary all the same.  */

static struct expression *
random_variable (struct generator *gen, bool uniform)
{
  static const enum variable steady[] = { VAR_N, VAR_N, VAR_U, VAR_U, VAR_M };
  static const enum variable varying[]
      = { VAR_LANE, VAR_LANE, VAR_LANE, VAR_A, VAR_A, VAR_B };
  if (gen->loop_depth > 0 && chance (gen, uniform ? 40 : 10))
    return variable (gen, VAR_I + draw (gen, gen->loop_depth));
  if (gen->sees_survivor && chance (gen, 20))
    return variable (gen, VAR_V);
  if (chance (gen, 5))
    return variable (gen, chance (gen, 50) ? VAR_I : VAR_S);
  return variable (gen, uniform ? steady[draw (gen, COUNT_OF (steady))]
				: varying[draw (gen, COUNT_OF (varying))]);
}

/* Return a variable, a load, or a sum that changes with the iteration.  */

struct expression *
random_term (struct generator *gen, bool uniform)
{
  if ((HAS (gen, TYPES) || gen->sees_total) && chance (gen, 15))
    return to_word (gen, typed_variable (gen, uniform));
  struct expression *term = random_variable (gen, uniform);
  if (gen->loop_depth > 0 && chance (gen, 25) && term->value < VAR_I)
    term = operation (gen, EXPR_ADD, term,
		      variable (gen, VAR_I + draw (gen, gen->loop_depth)));
  if (!has_memory (gen) || chance (gen, 80))
    return term;
  if (gen->loop_depth > 0 && term->code == EXPR_VARIABLE && chance (gen, 30))
    return operation (gen, EXPR_STRIDED,
		      variable (gen, VAR_I + gen->loop_depth - 1), term);
  if (uniform || chance (gen, 60))
    return operation (gen, EXPR_INPUT, term, NULL);
  if (!HAS (gen, REGIONS) && chance (gen, 60))
    return numbered (gen, EXPR_SLOT, draw (gen, 3), NULL);
  return operation (gen, EXPR_LOCAL, random_variable (gen, true), NULL);
}

/* Return a value, which if UNIFORM looks so.  */

struct expression *
random_value (struct generator *gen, bool uniform)
{
  static const enum expression_code codes[]
      = { EXPR_ADD, EXPR_ADD, EXPR_SUBTRACT, EXPR_AND, EXPR_OR, EXPR_XOR };
  if (chance (gen, 20))
    return constant (gen, draw (gen, 4));
  if (uniform && chance (gen, 5))
    {
      struct expression *lane = variable (gen, VAR_LANE);
      struct expression *sum
	  = operation (gen, EXPR_ADD, lane, random_term (gen, true));
      return operation (gen, EXPR_SUBTRACT, sum, lane);
    }
  struct expression *left = random_term (gen, uniform);
  if (chance (gen, 35))
    return left;
  if (chance (gen, 25))
    {
      enum expression_code code
	  = chance (gen, 50) ? EXPR_MULTIPLY : EXPR_SHIFT;
      return with_constant (gen, code, left, 1 + draw (gen, 5));
    }
  enum expression_code code = codes[draw (gen, COUNT_OF (codes))];
  if (chance (gen, 50))
    return with_constant (gen, code, left, 1 + draw (gen, 7));
  return operation (gen, code, left,
		    random_term (gen, uniform || chance (gen, 50)));
}

/* Return a value that has only the bits of MASK.  */

struct expression *
random_selector (struct generator *gen, int mask)
{
  struct expression *term = random_term (gen, want_uniform (gen));
  if (chance (gen, 20))
    term = with_constant (gen, EXPR_SHIFT, term, 1 + draw (gen, 2));
  return with_constant (gen, EXPR_AND, term, mask);
}

/* Return a small trip count.  */

struct expression *
random_bound (struct generator *gen)
{
  if (chance (gen, 25))
    return constant (gen, 2 + draw (gen, 4));
  if (gen->loop_depth < 2 && want_uniform (gen))
    return variable (gen, VAR_N);
  struct expression *bits = random_selector (gen, chance (gen, 75) ? 3 : 7);
  return chance (gen, 50) ? bits : with_constant (gen, EXPR_ADD, bits, 1);
}

/* Return a comparison of some bits of a value with a constant.  */

static struct expression *
bit_test (struct generator *gen)
{
  int mask = chance (gen, 50) ? 1 : 3;
  struct expression *bits = random_selector (gen, mask);
  enum expression_code code = EXPR_EQUAL + draw (gen, 4);
  bool ordered = code == EXPR_LESS || code == EXPR_GREATER;
  return with_constant (gen, code, bits,
			draw (gen, mask + !ordered) + (code == EXPR_LESS));
}

/* Return one comparison.  */

static struct expression *
comparison (struct generator *gen)
{
  if (HAS (gen, TYPES) && chance (gen, 15))
    return typed_comparison (gen);
  if (chance (gen, 45))
    return bit_test (gen);
  struct expression *left = random_term (gen, want_uniform (gen));
  enum expression_code code = EXPR_EQUAL + draw (gen, 4);
  struct expression *right = random_variable (gen, true);
  if (chance (gen, 25) && !(variables_in (left) & variables_in (right)))
    return operation (gen, code, left, right);
  bool lane = left->code == EXPR_VARIABLE && left->value == VAR_LANE;
  if (code == EXPR_LESS || code == EXPR_GREATER)
    return with_constant (gen, code, left, 1 + draw (gen, lane ? 24 : 7));
  return with_constant (gen, code, left, draw (gen, lane ? 2 : 4));
}

/* Return the condition FIRST, joined by CODE to a new comparison if that is
   about other variables.  */

struct expression *
also_test (struct generator *gen, struct expression *first,
	   enum expression_code code)
{
  struct expression *second = comparison (gen);
  if (variables_in (first) & variables_in (second))
    return first;
  return operation (gen, code, first, second);
}

/* Return a condition, often one that was tested a short while ago.  */

struct expression *
random_condition (struct generator *gen)
{
  int known = (gen->condition_count < CONDITION_POOL ? gen->condition_count
						     : CONDITION_POOL);
  if (known > 0 && chance (gen, 30))
    return gen->conditions[draw (gen, known)];
  struct expression *condition = comparison (gen);
  while (chance (gen, 22))
    condition = also_test (gen, condition, EXPR_BOTH + draw (gen, 4));
  if (condition->code < EXPR_AND_THEN && chance (gen, 12))
    condition = numbered (gen, EXPR_LIKELY, draw (gen, 2), condition);
  gen->conditions[gen->condition_count++ % CONDITION_POOL] = condition;
  return condition;
}

/* Return a comparison by CODE of a small value, which the compiler does not
   know to be small, with a large one.  */

struct expression *
foregone_test (struct generator *gen, enum expression_code code)
{
  struct expression *small = variable (gen, VAR_N);
  if (has_memory (gen) && chance (gen, 60))
    small = operation (gen, EXPR_INPUT, random_variable (gen, false), NULL);
  return with_constant (gen, code, small, 90);
}
