/* Print expressions as C or C++.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "printer.h"

/* Print the conversion of WORD to TYPE.  */

static void
print_typed (struct printer *printer, enum type type,
	     const struct expression *word)
{
  const struct type_form *form = &type_forms[type];
  put (printer, "(%s) ((%o & %d)", form->name, word, (int) kept_bits (type));
  if (form->kind == KIND_REAL)
    put (printer, type == TYPE_FLOAT ? " * 0.25f" : " * 0.25");
  else if (form->scale > 1)
    put (printer, " * %l", form->scale);
  put (printer, ")");
}

/* Print the conversion of VALUE to a word.  */

static void
print_word (struct printer *printer, const struct expression *value)
{
  const struct type_form *form = &type_forms[value->type];
  if (form->kind == KIND_REAL)
    put (printer, "(unsigned) (int) (%o * 4)", value);
  else if (form->bytes == 8)
    put (printer, "(unsigned) (%o ^ %o >> 32)", value, value);
  else
    put (printer, "(unsigned) %o", value);
}

/* Print the arithmetic EXPRESSION, which is no word.  */

static void
print_arithmetic (struct printer *printer, const struct expression *expression)
{
  const struct type_form *form = &type_forms[expression->type];
  put (printer, form->bytes < 4 ? "(%s) (" : "(", form->name);
  put (printer, "%o %s %o)", expression->left,
       expression->code == EXPR_ADD        ? "+"
       : expression->code == EXPR_SUBTRACT ? "-"
					   : "*",
       expression->right);
}

/* Print EXPRESSION, in parentheses if it is an OPERAND and has an operator.
   Arithmetic on words that could leave the range of an int is unsigned.  */

void
print_c_expression (struct printer *printer,
		    const struct expression *expression, bool operand)
{
  static const char *const forms[]
      = { [EXPR_INPUT] = "p[%o & 63]",
	  [EXPR_LOCAL] = "local[%o & 3]",
	  [EXPR_STRIDED] = "p[%o * (int) (%o & 3)]",
	  [EXPR_DIVIDE] = "%o / %o",
	  [EXPR_ADD] = "%o + %o",
	  [EXPR_SUBTRACT] = "(unsigned) %o - %o",
	  [EXPR_MULTIPLY] = "%o * %ou",
	  [EXPR_AND] = "%o & %o",
	  [EXPR_OR] = "%o | %o",
	  [EXPR_XOR] = "%o ^ %o",
	  [EXPR_SHIFT] = "%o >> %o",
	  [EXPR_EQUAL] = "%o == %o",
	  [EXPR_UNEQUAL] = "%o != %o",
	  [EXPR_LESS] = "%o < %o",
	  [EXPR_GREATER] = "%o > %o",
	  [EXPR_BOTH] = "%o & %o",
	  [EXPR_EITHER] = "%o | %o",
	  [EXPR_AND_THEN] = "%o && %o",
	  [EXPR_OR_ELSE] = "%o || %o" };
  int value = (int) expression->value;
  if (expression->code == EXPR_CONSTANT)
    put (printer, "%d", value);
  else if (expression->code == EXPR_VARIABLE)
    put (printer, "%v", value);
  else if (expression->code == EXPR_SLOT)
    put (printer, "(unsigned) p[%d + lane]", SLOTS_START + WARP_SIZE * value);
  else if (expression->code == EXPR_LIKELY)
    put (printer, "__builtin_expect (%e, %d)", expression->left, value);
  else if (expression->code == EXPR_TYPED)
    print_typed (printer, expression->type, expression->left);
  else if (expression->code == EXPR_WORD)
    print_word (printer, expression->left);
  else if (expression->type != TYPE_WORD)
    print_arithmetic (printer, expression);
  else if (operand && expression->right)
    put (printer, "(%e)", expression);
  else
    put (printer, forms[expression->code], expression->left,
	 expression->right);
}
