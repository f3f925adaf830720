/* The state of the printers, and what each language has to provide.
   SPDX-License-Identifier: GPL-3.0-or-later */

#ifndef GEN_PRINTER_H
#define GEN_PRINTER_H

#include "kernel.h"

/* Where a break or a continue goes: to LABEL, or if that is 0 to where the
   language takes it.  If there is a cleanup at LABEL, WAY is noted first.  */
struct jump_target
{
  int label;
  enum way_out way;
};

/* A program in progress.  */
struct listing
{
  /* Its two files, which may be the same.  */
  FILE *main, *other;
  bool assertions;
  /* The lines that kernels with assertions have taken.  */
  int lines;
  /* The odd names that it has given away.  Each goes to one function.  */
  VECTOR (const char *) names;
};

struct printer
{
  const struct syntax *syntax;
  struct listing *listing;
  /* The one of its files that is being written.  */
  FILE *out;
  struct kernel *kernel;
  /* The functions that it needs, and the odd names that they have got.  */
  unsigned needed;
  const char *odd_names[MAX_FUNCTIONS];
  int line, indent;
  int label_count;

  const struct kernel_function *function;
  struct jump_target on_break, on_continue;
};

struct syntax
{
  /* Of a source file; of a directive; of a line marker; between a structure
     and its field; a loop, in an OpenMP directive.  */
  const char *suffix, *sentinel, *marker, *selector, *loop;
  /* If an OPERAND has an operator, it needs parentheses.  */
  void (*expression) (struct printer *, const struct expression *,
		      bool operand);
  /* Any statement but a block.  It starts on the current line.  */
  void (*statement) (struct printer *, struct statement *);
  /* The assertions after a simple statement, on its line.  */
  void (*assertions) (struct printer *, const struct statement *);
  void (*kernel) (struct printer *);
};

/* In print.c.  */
extern const struct syntax syntaxes[LANGUAGE_COUNT];
void put (struct printer *printer, const char *format, ...);
void switch_to (struct printer *printer, FILE *out);
int new_label (struct printer *printer);
int source_label (const struct printer *printer, int number);
int end_label (const struct printer *printer);
bool ends_at_label (const struct printer *printer);
void print_statement (struct printer *printer, struct statement *statement);
void print_indented (struct printer *printer, struct statement *statement);
void print_region_directive (struct printer *printer, const char *data,
			     const char *workers);
void print_loop_directive (struct printer *printer,
			   const struct parallel_loop *loop);
void print_in_place (struct printer *printer,
		     const struct kernel_function *function,
		     void (*print) (struct printer *));
void print_into (struct listing *listing, struct kernel *kernel);

/* In usage.c.  */
struct usage
{
  /* A set of variables, as from variables_in.  */
  unsigned variables;
  bool exchange, record_shuffle, pointer;
};

struct usage usage_of_function (const struct kernel_function *function);
struct usage usage_of_kernel (struct kernel *kernel);
bool is_needed (const struct printer *printer, int index);
bool has_base (const struct printer *printer,
	       const struct kernel_function *function);
const char *memory_argument (const struct printer *printer);
bool pads_record (const struct printer *printer);
bool is_given (const struct printer *printer, enum variable name);

/* In c-expressions.c, c-statements.c and c-functions.c, which print C++ too.
 */
void print_c_expression (struct printer *printer,
			 const struct expression *expression, bool operand);
void print_c_statement (struct printer *printer, struct statement *statement);
void print_c_assertions (struct printer *printer,
			 const struct statement *statement);
void print_c_name (struct printer *printer,
		   const struct kernel_function *function);
void print_c_parallel (struct printer *printer, const struct statement *loop);
void print_c_kernel (struct printer *printer);

/* In fortran-expressions.c, fortran-statements.c and fortran-units.c.  */
bool is_small (const struct expression *expression);
void print_fortran_expression (struct printer *printer,
			       const struct expression *expression,
			       bool operand);
void print_fortran_statement (struct printer *printer,
			      struct statement *statement);
void print_fortran_assertions (struct printer *printer,
			       const struct statement *statement);
void print_fortran_atomic (struct printer *printer, const char *place);
void print_fortran_parallel (struct printer *printer,
			     const struct statement *loop);
void print_fortran_kernel (struct printer *printer);

#endif
