/* Print a kernel as C.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "kernel.h"

#include <stdarg.h>

struct printer
{
  FILE *out;
  const struct kernel *kernel;
  const struct kernel_function *function;
  const struct print_options *options;
  int line, indent;
  /* How many loops made of goto there have been.  */
  int goto_loops;
};

static void print_statement (struct printer *printer,
			     struct statement *statement);
static void put (struct printer *printer, const char *format, ...);

/* Print EXPRESSION, in parentheses if it is an OPERAND and has an operator.
   Arithmetic that could leave the range of an int is unsigned.  */

static void
print_expression (struct printer *printer, const struct expression *expression,
		  bool operand)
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
    put (printer, "%s", variable_names[value]);
  else if (expression->code == EXPR_SLOT)
    put (printer, "(unsigned) p[%d + lane]", SLOTS_START + WARP_SIZE * value);
  else if (expression->code == EXPR_LIKELY)
    put (printer, "__builtin_expect (%e, %d)", expression->left, value);
  else if (operand && expression->right)
    put (printer, "(%e)", expression);
  else
    put (printer, forms[expression->code], expression->left,
	 expression->right);
}

/* Print FORMAT.  Besides %d and %s it has %e for an expression, %o for one
   that is an operand, %f for a function's name, and a newline that indents. */

static void
put (struct printer *printer, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  for (; *format; format++)
    if (*format == '\n')
      {
	fprintf (printer->out, "\n%*s", printer->indent, "");
	printer->line++;
      }
    else if (*format != '%')
      fputc (*format, printer->out);
    else if (*++format == 'd')
      fprintf (printer->out, "%d", va_arg (arguments, int));
    else if (*format == 's')
      fputs (va_arg (arguments, const char *), printer->out);
    else if (*format == 'f')
      {
	int index = va_arg (arguments, const struct kernel_function *)->index;
	fputc ("khgfe"[index], printer -> out);
	fprintf (printer->out, "_%u", printer->kernel->seed);
      }
    else
      print_expression (printer, va_arg (arguments, const struct expression *),
			*format == 'o');
  va_end (arguments);
}

/* Print the collective STATEMENT as an asm.  */

static void
print_asm (struct printer *printer, const struct statement *statement)
{
  const struct kernel *kernel = printer->kernel;
  put (printer, "%sasm %s%s(%s : \"=r\" (%s)",
       kernel->guarded_asm ? "if (ON_GPU) " : "",
       kernel->volatile_asm ? "volatile " : "",
       kernel->inline_asm ? "inline " : "",
       collective_forms[statement->collective].template,
       variable_names[statement->variable]);
  if (statement->value)
    put (printer, " : \"r\" (%e)", statement->value);
  if (statement->index)
    put (printer, ", \"r\" (%e)", statement->index);
  put (printer, ");");
}

/* Print the collective STATEMENT.  */

static void
print_collective (struct printer *printer, const struct statement *statement)
{
  const char *builtin = collective_forms[statement->collective].builtin;
  if (!printer->kernel->builtins || !builtin)
    {
      print_asm (printer, statement);
      return;
    }
  put (printer, "%s = %s (", variable_names[statement->variable], builtin);
  if (statement->value)
    put (printer, "(unsigned) %o", statement->value);
  if (statement->index)
    put (printer, ", %e", statement->index);
  put (printer, ");");
}

/* Print the call STATEMENT.  */

static void
print_call (struct printer *printer, const struct statement *statement)
{
  put (printer, "%s = ", variable_names[statement->variable]);
  if (statement->index)
    put (printer, "%s(%o ? %f : %f)",
	 printer->kernel->opaque_pointers ? "OPAQUE " : "", statement->index,
	 statement->callees[0], statement->callees[1]);
  else
    put (printer, "%f", statement->callees[0]);
  if (statement->value)
    put (printer, " (lane, %o & 7, p);", statement->value);
  else
    put (printer, " (lane, n%s, p);",
	 statement->callees[0] == printer->function ? " - 1" : "");
}

/* Print the simple STATEMENT, and its probe.  */

static void
print_simple (struct printer *printer, const struct statement *statement)
{
  const struct expression *value = statement->value;
  int number = statement->number;
  if (statement->code == STMT_ASSIGN)
    put (printer, "%s = %e;", variable_names[statement->variable], value);
  else if (statement->code == STMT_COLLECTIVE)
    print_collective (printer, statement);
  else if (statement->code == STMT_CALL)
    print_call (printer, statement);
  else if (statement->code == STMT_SLOT)
    put (printer, "p[%d + lane] = %e;", SLOTS_START + WARP_SIZE * number,
	 value);
  else if (statement->code == STMT_LOCAL)
    put (printer, "local[%o & 3] = %e;", statement->index, value);
  else if (statement->code == STMT_LEADER)
    put (printer, "if (lane == 0) p[%d] = %e;", LEADER_START + number, value);
  else
    put (printer, "__atomic_fetch_add (p + %d, %e, __ATOMIC_RELAXED);",
	 COUNTERS_START + number, value);
  if (printer->options && printer->options->probe)
    printer->options->probe (printer->out, printer->kernel, statement,
			     printer->options->data);
}

/* Print BODY in braces.  */

static void
print_braced (struct printer *printer, struct statement *body)
{
  put (printer, " {");
  printer->indent += 2;
  print_statement (printer, body);
  printer->indent -= 2;
  put (printer, "\n}");
}

/* Print LOOP.  */

static void
print_loop (struct printer *printer, struct statement *loop)
{
  const char *counter = variable_names[loop->start->variable];
  const struct expression *first = loop->start->value;
  int label = printer->goto_loops++;
  if (loop->form == LOOP_FOR)
    {
      put (printer, loop->value ? "for (%s = %e; %e" : "for (%s = %e;",
	   counter, first, loop->value);
      put (printer, "; %s++)", counter);
    }
  else
    put (printer, "%s = %e;\n", counter, first);
  if (loop->form == LOOP_WHILE)
    put (printer, "while (%s++, %e)", counter, loop->value);
  else if (loop->form != LOOP_FOR)
    put (printer, loop->form == LOOP_DO ? "do" : "again%d:", label);
  print_braced (printer, loop->body);
  if (loop->form == LOOP_DO)
    put (printer, " while (%s++, %e);", counter, loop->value);
  else if (loop->form == LOOP_GOTO)
    put (printer, " if (%s++, %e) goto again%d;", counter, loop->value, label);
}

/* Print STATEMENT, starting on a new line.  */

static void
print_statement (struct printer *printer, struct statement *statement)
{
  static const char *const stops[STOP_KINDS]
      = { "trap", "abort", "unreachable" };
  if (statement->code != STMT_BLOCK)
    put (printer, "\n");
  statement->line = printer->line;
  switch (statement->code)
    {
    case STMT_BLOCK:
      for (int i = 0; i < statement->child_count; i++)
	print_statement (printer, statement->children[i]);
      break;
    case STMT_IF:
    case STMT_SWITCH:
      put (printer, "%s (%e)", statement->code == STMT_IF ? "if" : "switch",
	   statement->value);
      print_braced (printer, statement->body);
      if (statement->other)
	{
	  put (printer, " else");
	  print_braced (printer, statement->other);
	}
      break;
    case STMT_LOOP:
      print_loop (printer, statement);
      break;
    case STMT_CASE:
      put (printer, "case %d:;", statement->number);
      break;
    case STMT_DEFAULT:
      put (printer, "default:;");
      break;
    case STMT_LABEL:
      put (printer, "to%d:;", statement->number);
      break;
    case STMT_GOTO:
      put (printer, "goto to%d;", statement->number);
      break;
    case STMT_BREAK:
      put (printer, "break;");
      break;
    case STMT_CONTINUE:
      put (printer, "continue;");
      break;
    case STMT_STOP:
      put (printer, "__builtin_%s ();", stops[statement->number]);
      break;
    case STMT_RETURN:
      put (printer, "return %e;", statement->value);
      break;
    default:
      print_simple (printer, statement);
    }
}

/* Add what STATEMENT mentions to the set of variables at DATA.  */

static void
note_variables (struct statement *statement, void *data)
{
  unsigned *used = data;
  *used |= variables_in (statement->value) | variables_in (statement->index);
  if (statement->code <= STMT_CALL)
    *used |= 1u << statement->variable;
  if (statement->code == STMT_LOCAL)
    *used |= 1u << VAR_COUNT;
}

/* Declare the variables that the current function uses.  */

static void
print_declarations (struct printer *printer)
{
  static const char *const first_values[VAR_COUNT] = {
    [VAR_ONE] = "1", [VAR_U] = "n", [VAR_A] = "lane", [VAR_B] = "lane >> 2"
  };
  unsigned used = 0;
  visit_statements (printer->function->body, note_variables, &used);
  put (printer, "\n ");
  if (printer->function->index == 0 && printer->kernel->entry == ENTRY_KERNEL)
    put (printer, " int lane = %s;",
	 printer->kernel->builtins ? "reconv_lane_id ()" : "LANE_ID");
  for (int name = VAR_ONE; name < VAR_COUNT; name++)
    if (used & (1u << name))
      put (printer, " %s %s = %s;", name < VAR_I ? "unsigned" : "int",
	   variable_names[name],
	   first_values[name] ? first_values[name] : "0");
  if (used & (1u << VAR_COUNT))
    put (printer, " unsigned local[%d] = { 0 };", LOCAL_WORDS);
}

/* Print the head of the current function.  */

static void
print_head (struct printer *printer)
{
  static const char *const entries[] = { [ENTRY_CALLED] = "CALLED",
					 [ENTRY_INLINED] = "INLINE",
					 [ENTRY_KERNEL] = "KERNEL" };
  static const char *const linkages[] = { [LINK_ALWAYS_INLINE] = "INLINE",
					  [LINK_STATIC] = "STATIC",
					  [LINK_NO_INLINE] = "NO_INLINE",
					  [LINK_OTHER_FILE] = "EXTERN" };
  const struct kernel_function *function = printer->function;
  enum entry entry = printer->kernel->entry;
  bool top = function->index == 0;
  put (printer, "%s %sunsigned %f (int %s, int n, int *p)",
       top ? entries[entry] : linkages[function->linkage],
       function->is_const ? "CONST " : "", function,
       top && entry == ENTRY_KERNEL ? "unused" : "lane");
}

/* Go on printing to OUT, where the next line gets the next number.  */

static void
switch_to (struct printer *printer, FILE *out)
{
  printer->out = out;
  fprintf (out, "#line %d \"seed-%u.c\"\n", printer->line,
	   printer->kernel->seed);
}

/* See kernel.h.  */

void
print_kernel (FILE *out, FILE *other, struct kernel *kernel,
	      const struct print_options *options)
{
  struct printer printer = { .kernel = kernel, .options = options, .line = 1 };
  unsigned needed = reachable_functions (kernel);
  switch_to (&printer, out);
  for (int index = kernel->function_count - 1; index >= 0; index--)
    {
      if (!(needed & (1u << index)))
	continue;
      printer.function = &kernel->functions[index];
      bool apart
	  = printer.function->linkage == LINK_OTHER_FILE && other != out;
      if (apart)
	{
	  print_head (&printer);
	  put (&printer, ";\n");
	  switch_to (&printer, other);
	}
      print_head (&printer);
      put (&printer, " {");
      print_declarations (&printer);
      printer.indent = 2;
      print_statement (&printer, printer.function->body);
      printer.indent = 0;
      put (&printer, "\n}\n");
      if (apart)
	switch_to (&printer, out);
    }
}
