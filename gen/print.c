/* Print a kernel: what is the same in all languages.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "printer.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum
{
  /* Each function has a range of labels; those of the printer come after.  */
  LABELS_OF_FUNCTION = 20,
  FIRST_NEW_LABEL = MAX_FUNCTIONS * LABELS_OF_FUNCTION
};

const struct syntax syntaxes[LANGUAGE_COUNT]
    = { { "c", "#pragma ", "#line", ".", "for", print_c_expression,
	  print_c_statement, print_c_assertions, print_c_kernel },
	{ "cc", "#pragma ", "#line", ".", "for", print_c_expression,
	  print_c_statement, print_c_assertions, print_c_kernel },
	{ "f90", "!$", "#", "%", "do", print_fortran_expression,
	  print_fortran_statement, print_fortran_assertions,
	  print_fortran_kernel } };

/* Print the variable NAME.  */

static void
print_variable (struct printer *printer, enum variable name)
{
  for (const char *c = variable_names[name]; *c; c++)
    fputc (*c == '.' ? *printer->syntax->selector : *c, printer->out);
}

/* Print the next of ARGUMENTS by the CONVERSION of put.  */

static void
convert (struct printer *printer, char conversion, va_list *arguments)
{
  if (conversion == 'd')
    fprintf (printer->out, "%d", va_arg (*arguments, int));
  else if (conversion == 'l')
    fprintf (printer->out, "%llu",
	     (unsigned long long) va_arg (*arguments, uint64_t));
  else if (conversion == 's')
    fputs (va_arg (*arguments, const char *), printer->out);
  else if (conversion == 'v')
    print_variable (printer, va_arg (*arguments, enum variable));
  else if (conversion == 'k')
    fprintf (printer->out, "%u", printer->kernel->seed);
  else if (conversion == 'f')
    {
      int index = va_arg (*arguments, const struct kernel_function *)->index;
      put (printer, index == 0              ? "k_%k"
		    : index == FIRST_HELPER ? "h_%k"
					    : "g_%k");
    }
  else
    printer->syntax->expression (
	printer, va_arg (*arguments, const struct expression *),
	conversion == 'o');
}

/* Print FORMAT.  Besides %d and %s it has %l for a uint64_t, %e for an
   expression, %o for one that is an operand, %v for a variable, %f for a
   function's usual name, %k for the seed, and a newline that indents.  */

void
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
    else if (*format == '%')
      convert (printer, *++format, &arguments);
    else
      fputc (*format, printer->out);
  va_end (arguments);
}

/* Go on printing to OUT, where the next line gets the next number.  */

void
switch_to (struct printer *printer, FILE *out)
{
  printer->out = out;
  if (printer->listing->main != printer->listing->other)
    fprintf (out, "%s %d \"seed-%u.%s\"\n", printer->syntax->marker,
	     printer->line, printer->kernel->seed, printer->syntax->suffix);
}

/* Return a label that the kernel does not have yet.  */

int
new_label (struct printer *printer)
{
  return FIRST_NEW_LABEL + printer->label_count++;
}

/* Return what the label NUMBER of the current function is printed as.  */

int
source_label (const struct printer *printer, int number)
{
  return printer->function->index * LABELS_OF_FUNCTION + number + 1;
}

/* Return the label at the end of the current function.  */

int
end_label (const struct printer *printer)
{
  return source_label (printer, MAX_LABELS);
}

/* Return true if the current function is only a block in the text, so that a
   return sets the variable `result' and goes to the end_label.  */

bool
ends_at_label (const struct printer *printer)
{
  return printer->kernel->entry == ENTRY_REGION
	 && printer->function->index < FIRST_HELPER;
}

/* Print STATEMENT, starting on a new line.  */

void
print_statement (struct printer *printer, struct statement *statement)
{
  if (statement->code == STMT_BLOCK)
    {
      bool lambda
	  = statement->lambda && printer->kernel->language == LANGUAGE_CXX;
      put (printer, lambda ? "\nLAMBDA {" : "");
      printer->indent += 2 * lambda;
      for (int i = 0; i < statement->child_count; i++)
	print_statement (printer, statement->children[i]);
      printer->indent -= 2 * lambda;
      put (printer, lambda ? "\n} ();" : "");
      return;
    }
  put (printer, "\n");
  printer->syntax->statement (printer, statement);
  statement->line = printer->line;
  if (printer->listing->assertions && statement->code < STMT_BLOCK
      && statement->seen.executed)
    printer->syntax->assertions (printer, statement);
}

/* Print STATEMENT one level further in.  */

void
print_indented (struct printer *printer, struct statement *statement)
{
  printer->indent += 2;
  print_statement (printer, statement);
  printer->indent -= 2;
}

/* Print the directive of a region that works on DATA.  Its number of WORKERS,
   if it has several, is known only at run time, so that the code is also right
   on the model's one warp.  */

void
print_region_directive (struct printer *printer, const char *data,
			const char *workers)
{
  put (printer, "\n%s", printer->syntax->sentinel);
  if (printer->kernel->has[FEATURE_OPENMP])
    put (printer, "omp target map (%s)", data);
  else
    put (printer,
	 "acc parallel num_gangs (1) num_workers (%s) vector_length (32) copy "
	 "(%s)",
	 printer->kernel->has[FEATURE_WORKERS] ? workers : "1", data);
}

/* Print the directive of LOOP, if it has one.  Threads would cut an OpenMP
   loop with lanes into pieces that are not whole warps, so it has one.  */

void
print_loop_directive (struct printer *printer,
		      const struct parallel_loop *loop)
{
  static const char *const levels[]
      = { "seq", "worker", "vector", "worker vector" };
  static const char *const operators[] = { NULL, "+", "min", "max" };
  bool openmp = printer->kernel->has[FEATURE_OPENMP];
  if (openmp && loop->schedule == SCHEDULE_SEQ)
    return;
  put (printer, "\n%s", printer->syntax->sentinel);
  if (!openmp)
    put (printer, "acc loop %s", levels[loop->schedule]);
  else if (loop->schedule == SCHEDULE_VECTOR)
    put (printer, "omp simd");
  else if (loop->schedule == SCHEDULE_WORKER)
    put (printer, "omp parallel %s num_threads (%d)", printer->syntax->loop,
	 1 + printer->kernel->has[FEATURE_WORKERS]);
  else
    put (printer, "omp parallel %s simd num_threads (1)",
	 printer->syntax->loop);
  if (loop->collapsed)
    put (printer, " collapse (2)");
  if (loop->reduction)
    put (printer, " reduction (%s : t)", operators[loop->reduction]);
  if (loop->survivor == SURVIVOR_LAST)
    put (printer, " lastprivate (v)");
}

/* Let PRINT print FUNCTION, one level further in.  */

void
print_in_place (struct printer *printer,
		const struct kernel_function *function,
		void (*print) (struct printer *))
{
  struct printer inner = *printer;
  inner.function = function;
  inner.on_break = inner.on_continue = (struct jump_target){ 0 };
  inner.indent += 2;
  print (&inner);
  printer->line = inner.line;
  printer->label_count = inner.label_count;
}

/* Return NAME, which may be null, unless LISTING has given it away.  */

static const char *
take_name (struct listing *listing, const char *name)
{
  for (int i = 0; name && i < listing->names.length; i++)
    if (strcmp (listing->names.items[i], name) == 0)
      return NULL;
  if (name)
    PUSH (listing->names, name);
  return name;
}

/* Add KERNEL to LISTING.  */

void
print_into (struct listing *listing, struct kernel *kernel)
{
  struct printer printer = { .syntax = &syntaxes[kernel->language],
			     .listing = listing,
			     .kernel = kernel,
			     .needed = reachable_functions (kernel),
			     .line = listing->lines + 1 };
  for (int i = FIRST_HELPER; i < MAX_FUNCTIONS; i++)
    if (is_needed (&printer, i))
      printer.odd_names[i]
	  = take_name (listing, kernel->functions[i].odd_name);
  printer.syntax->kernel (&printer);
  if (listing->assertions)
    listing->lines = printer.line;
}

/* See kernel.h.  */

void
print_kernel (FILE *out, struct kernel *kernel)
{
  struct listing listing = { .main = out, .other = out };
  print_into (&listing, kernel);
  free (listing.names.items);
}
