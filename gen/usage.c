/* Find what the text of a function needs to have declared.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "printer.h"

/* Add what STATEMENT mentions to the usage at DATA.  */

static void
note_usage (struct statement *statement, void *data)
{
  struct usage *usage = data;
  enum statement_code code = statement->code;
  usage->variables
      |= (variables_in (statement->value) | variables_in (statement->index)
	  | variables_in (statement->guard)
	  | variables_in (statement->argument));
  if (code <= STMT_CALL)
    usage->variables |= 1u << statement->variable;
  if (code == STMT_LOCAL)
    usage->variables |= LOCAL_ARRAY;
  if (code == STMT_LOOP && statement->other)
    usage->variables |= 1u << VAR_E;
  usage->exchange |= code == STMT_EXCHANGE;
  usage->record_shuffle |= statement->whole_record;
  usage->pointer
      |= code == STMT_CALL && statement->index && !statement->direct;
}

/* Return what FUNCTION uses, outside its parallel loops.  */

struct usage
usage_of_function (const struct kernel_function *function)
{
  struct usage usage = { 0 };
  visit_statements (function->body, note_usage, &usage);
  return usage;
}

/* Return what any function of KERNEL uses.  */

struct usage
usage_of_kernel (struct kernel *kernel)
{
  struct usage usage = { 0 };
  visit_kernel (kernel, note_usage, &usage);
  return usage;
}

/* Return true if the INDEXth function has to be printed.  */

bool
is_needed (const struct printer *printer, int index)
{
  return printer->needed & (1u << index);
}

/* Return true if NAME, which is X or the first field of R, is a parameter of
   the current function.  */

bool
is_given (const struct printer *printer, enum variable name)
{
  return (printer->function->index >= FIRST_HELPER
	  && printer->kernel->signature
		 == (name == VAR_X ? SIGNATURE_SCALAR : SIGNATURE_RECORD));
}

/* Return true if FUNCTION is printed as the variant of a base function.  */

bool
has_base (const struct printer *printer,
	  const struct kernel_function *function)
{
  return function->linkage == LINK_VARIANT
	 && printer->kernel->has[FEATURE_OPENMP];
}

/* Return what ends the list of the current function's parameters.  */

const char *
memory_argument (const struct printer *printer)
{
  return sees_memory (printer->kernel, printer->function) ? ", p" : "";
}

/* Return true if the kernel's structure gets a third field.  GCC 12 crashes on
   one of 16 bytes that is live where OpenACC's lanes fork.  */

bool
pads_record (const struct printer *printer)
{
  const struct kernel *kernel = printer->kernel;
  return (kernel->entry == ENTRY_REGION && !kernel->has[FEATURE_OPENMP]
	  && (type_forms[kernel->types[VAR_X]].bytes == 8
	      || type_forms[kernel->types[VAR_Y]].bytes == 8));
}
