/* Print expressions as Fortran.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* Fortran has no unsigned integers, so a word is an integer of 4 bytes.  What
   could overflow is computed in 8 bytes, and gfortran keeps the low ones.  */

#include "printer.h"

/* Return true if the word EXPRESSION is sure to be far below 2 ** 31.  */

bool
is_small (const struct expression *expression)
{
  switch (expression->code)
    {
    case EXPR_CONSTANT:
    case EXPR_INPUT:
    case EXPR_STRIDED:
      return true;
    case EXPR_VARIABLE:
      return expression->value <= VAR_ONE || expression->value >= VAR_I;
    case EXPR_AND:
      return is_small (expression->left) || is_small (expression->right);
    case EXPR_ADD:
    case EXPR_OR:
    case EXPR_XOR:
    case EXPR_SHIFT:
      return is_small (expression->left) && is_small (expression->right);
    default:
      return false;
    }
}

/* Print the conversion of WORD to TYPE.  */

static void
print_typed (struct printer *printer, enum type type,
	     const struct expression *word)
{
  const struct type_form *form = &type_forms[type];
  int mask = (int) kept_bits (type);
  if (form->kind == KIND_REAL)
    put (printer, "(iand(%e, %d) * 0.25_%d)", word, mask, form->bytes);
  else
    put (printer, "int(iand(%e, %d) * %l_8, %d)", word, mask, form->scale,
	 form->bytes);
}

/* Print the conversion of VALUE to a word.  */

static void
print_word (struct printer *printer, const struct expression *value)
{
  const struct type_form *form = &type_forms[value->type];
  if (form->kind == KIND_REAL)
    put (printer, "int(%o * 4)", value);
  else if (form->bytes == 8)
    put (printer, "int(ieor(%e, shiftr(%e, 32)))", value, value);
  else
    put (printer, "int(%e)", value);
}

/* Print the sum, difference or product EXPRESSION.  */

static void
print_arithmetic (struct printer *printer, const struct expression *expression)
{
  const char *sign = expression->code == EXPR_ADD        ? "+"
		     : expression->code == EXPR_SUBTRACT ? "-"
							 : "*";
  int bytes = type_forms[expression->type].bytes;
  bool wraps
      = (expression->type == TYPE_WORD
	     ? !is_small (expression->left) || !is_small (expression->right)
	     : bytes < 4);
  put (printer, wraps ? "int(int(%e, 8) %s %o, %d)" : "(%o %s %o)",
       expression->left, sign, expression->right, bytes);
}

/* Return the format of the operation EXPRESSION, for its two operands.  */

static const char *
format_of (const struct expression *expression)
{
  static const char *const forms[]
      = { [EXPR_INPUT] = "p(iand(%e, 63))",
	  [EXPR_LOCAL] = "local(iand(%e, 3))",
	  [EXPR_STRIDED] = "p(%o * iand(%e, 3))",
	  [EXPR_LIKELY] = "%o",
	  [EXPR_DIVIDE]
	  = "int(ibits(int(%e, 8), 0, 32) / ibits(int(%e, 8), 0, 32))",
	  [EXPR_AND] = "iand(%e, %e)",
	  [EXPR_OR] = "ior(%e, %e)",
	  [EXPR_XOR] = "ieor(%e, %e)",
	  [EXPR_SHIFT] = "shiftr(%e, %e)",
	  [EXPR_EQUAL] = "%o == %o",
	  [EXPR_UNEQUAL] = "%o /= %o",
	  [EXPR_LESS] = "%o < %o",
	  [EXPR_GREATER] = "%o > %o",
	  [EXPR_BOTH] = "iand(merge(1, 0, %e), merge(1, 0, %e)) /= 0",
	  [EXPR_EITHER] = "ior(merge(1, 0, %e), merge(1, 0, %e)) /= 0",
	  [EXPR_AND_THEN] = "%o .and. %o",
	  [EXPR_OR_ELSE] = "%o .or. %o" };
  enum expression_code code = expression->code;
  if ((code == EXPR_LESS || code == EXPR_GREATER)
      && expression->left->type == TYPE_WORD
      && !(is_small (expression->left) && is_small (expression->right)))
    return code == EXPR_LESS ? "blt(%e, %e)" : "bgt(%e, %e)";
  return forms[code];
}

/* Print EXPRESSION, in parentheses if it is an OPERAND and has an operator. */

void
print_fortran_expression (struct printer *printer,
			  const struct expression *expression, bool operand)
{
  enum expression_code code = expression->code;
  int value = (int) expression->value;
  if (code == EXPR_CONSTANT)
    put (printer, "%d", value);
  else if (code == EXPR_VARIABLE)
    put (printer, "%v", value);
  else if (code == EXPR_SLOT)
    put (printer, "p(%d + lane)", SLOTS_START + WARP_SIZE * value);
  else if (code == EXPR_TYPED)
    print_typed (printer, expression->type, expression->left);
  else if (code == EXPR_WORD)
    print_word (printer, expression->left);
  else if (code >= EXPR_ADD && code <= EXPR_MULTIPLY)
    print_arithmetic (printer, expression);
  else if (operand && code >= EXPR_EQUAL)
    put (printer, "(%e)", expression);
  else
    put (printer, format_of (expression), expression->left, expression->right);
}
