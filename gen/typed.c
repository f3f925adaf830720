/* Generate what involves narrow, wide and floating types, and structures.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "generator.h"

/* Return a type other than a word.  Fortran has no unsigned ones.  */

static enum type
random_type (struct generator *gen)
{
  enum type type = (chance (gen, 30) ? TYPE_FLOAT + draw (gen, 2)
				     : 1 + draw (gen, TYPE_COUNT - 1));
  return type
	 - (gen->kernel->language == LANGUAGE_FORTRAN
	    && type_forms[type].kind == KIND_UNSIGNED);
}

/* Choose the types of the kernel's variables, and what its helpers take.  */

void
choose_types (struct generator *gen)
{
  struct kernel *kernel = gen->kernel;
  enum type *types = kernel->types;
  types[VAR_X] = types[VAR_Y] = types[VAR_T] = TYPE_INT32;
  if (HAS (gen, TYPES))
    {
      types[VAR_X] = random_type (gen);
      types[VAR_Y] = chance (gen, 30) ? types[VAR_X] : random_type (gen);
      if (chance (gen, 70))
	kernel->signature
	    = (HAS (gen, RECORDS) && chance (gen, 50) ? SIGNATURE_RECORD
						      : SIGNATURE_SCALAR);
    }
  types[VAR_RX] = types[VAR_QX] = types[VAR_X];
  types[VAR_RY] = types[VAR_QY] = types[VAR_Y];
  if (type_forms[types[VAR_X]].bytes >= 4)
    types[VAR_T] = types[VAR_X];
}

/* Return WORD as a value of TYPE.  */

struct expression *
to_type (struct generator *gen, enum type type, struct expression *word)
{
  struct expression *node = operation (gen, EXPR_TYPED, word, NULL);
  node->type = type;
  return node;
}

/* Return VALUE, of any type, as a word.  */

struct expression *
to_word (struct generator *gen, struct expression *value)
{
  return value->type == TYPE_WORD ? value
				  : operation (gen, EXPR_WORD, value, NULL);
}

/* Return X or Y, or a field of R or Q: one that looks UNIFORM, or not.  */

static enum variable
typed_place (struct generator *gen, bool uniform)
{
  int pair = HAS (gen, RECORDS) ? draw (gen, 3) : 0;
  return VAR_X + 2 * pair + !uniform;
}

/* Return a variable that is no word, which if UNIFORM looks so.  */

struct expression *
typed_variable (struct generator *gen, bool uniform)
{
  if (gen->sees_total && (!HAS (gen, TYPES) || chance (gen, 40)))
    return variable (gen, VAR_T);
  return variable (gen, typed_place (gen, uniform));
}

/* Return a variable of TYPE, or a converted word.  */

static struct expression *
typed_term (struct generator *gen, enum type type, bool uniform)
{
  struct expression *term = typed_variable (gen, uniform);
  if (term->type == type && chance (gen, 75))
    return term;
  return to_type (gen, type, random_term (gen, uniform));
}

/* Return a value of TYPE, which if UNIFORM looks so.  */

struct expression *
typed_value (struct generator *gen, enum type type, bool uniform)
{
  struct expression *left = typed_term (gen, type, uniform);
  if (chance (gen, 50))
    return left;
  if (chance (gen, 20))
    left = with_constant (gen, EXPR_MULTIPLY, left, 2 + draw (gen, 2));
  enum expression_code code = chance (gen, 50) ? EXPR_ADD : EXPR_SUBTRACT;
  return operation (gen, code, left,
		    typed_term (gen, type, uniform || chance (gen, 50)));
}

/* Return a comparison of a variable that is no word.  */

struct expression *
typed_comparison (struct generator *gen)
{
  static const enum variable others[] = { VAR_N, VAR_U, VAR_M, VAR_A };
  struct expression *left = typed_variable (gen, want_uniform (gen));
  struct expression *right
      = variable (gen, others[draw (gen, COUNT_OF (others))]);
  enum expression_code code = EXPR_EQUAL + draw (gen, 4);
  return operation (gen, code, left, to_type (gen, left->type, right));
}

/* Return an assignment of such a variable, or of a whole structure.  */

struct statement *
typed_statement (struct generator *gen)
{
  if (HAS (gen, RECORDS) && chance (gen, 25))
    {
      struct statement *copy = statement (gen, STMT_COPY, NULL);
      copy->variable = chance (gen, 50) ? VAR_RX : VAR_QX;
      return copy;
    }
  bool uniform = chance (gen, 50);
  enum variable name = typed_place (gen, uniform);
  return assign (gen, name,
		 typed_value (gen, gen->kernel->types[name], uniform));
}

/* Return a shuffle or a reduction that sets such a variable, or all of R.  */

struct statement *
typed_collective (struct generator *gen)
{
  struct statement *node = statement (gen, STMT_COLLECTIVE, NULL);
  node->whole_record = HAS (gen, RECORDS) && chance (gen, 25);
  if (node->whole_record)
    {
      node->collective = COLLECTIVE_SHUFFLE_XOR;
      node->variable = VAR_RX;
      node->value = variable (gen, VAR_RX);
    }
  else
    {
      node->collective
	  = COLLECTIVE_BROADCAST
	    + draw (gen, COLLECTIVE_FULL_SHUFFLE - COLLECTIVE_BROADCAST);
      node->variable = typed_place (gen, chance (gen, 50));
      node->value = typed_value (gen, gen->kernel->types[node->variable],
				 want_uniform (gen));
    }
  if (collective_forms[node->collective].operand_count > 1)
    node->index = constant (gen, 1 << draw (gen, 5));
  return node;
}
