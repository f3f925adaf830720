/* Print modules, procedures, regions and parallel loops as Fortran.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* A kernel is the module main_SEED, and what it has in the other file is the
   module other_SEED.  gfortran has no attributes for inlining, nor weak or
   const functions, so those helpers are plain ones.  */

#include "printer.h"

/* Print the type of the variable NAME.  */

static void
print_type (struct printer *printer, enum variable name)
{
  const struct type_form *form = &type_forms[printer->kernel->types[name]];
  put (printer, form->kind == KIND_REAL ? "real(%d)" : "integer(%d)",
       form->bytes);
}

/* Declare the variable NAME, on a new line.  */

static void
declare (struct printer *printer, enum variable name)
{
  put (printer, "\n");
  print_type (printer, name);
  put (printer, " :: %v", name);
}

/* Declare the variables of the current function.  */

static void
print_declarations (struct printer *printer)
{
  const struct kernel *kernel = printer->kernel;
  put (printer,
       "\ninteger :: result, word, one, s, m, u, a, b, e, i, j, k, l, "
       "local(0:%d)",
       LOCAL_WORDS - 1);
  declare (printer, VAR_X);
  declare (printer, VAR_Y);
  if (kernel->has[FEATURE_RECORDS])
    put (printer, "\ntype(record) :: r, q");
  if (usage_of_function (printer->function).pointer
      && !ends_at_label (printer))
    put (printer, "\nprocedure(helper), pointer :: chosen");
}

/* Give the variables that the current function uses their first values, and
   print its statements.  */

static void
print_statements (struct printer *printer)
{
  static const char *const values[VAR_COUNT] = {
    [VAR_ONE] = "1", [VAR_U] = "n", [VAR_A] = "lane", [VAR_B] = "lane / 4"
  };
  unsigned used = usage_of_function (printer->function).variables;
  put (printer, "\n");
  for (enum variable name = VAR_ONE; name < VAR_COUNT; name++)
    if (used & (1u << name) && (name < VAR_RX || name > VAR_V))
      put (printer, "%v = %s; ", name, values[name] ? values[name] : "0");
  if (printer->kernel->has[FEATURE_RECORDS])
    put (printer, "q = record(0, 0%s); r = q; ",
	 pads_record (printer) ? ", 0" : "");
  put (printer, used & LOCAL_ARRAY ? "local = 0; " : "");
  put (printer, is_given (printer, VAR_X)    ? "x = given"
		: is_given (printer, VAR_RX) ? "r = given"
					     : "");
  print_statement (printer, printer->function->body);
  put (printer, ends_at_label (printer) ? "\n%d continue" : "",
       end_label (printer));
}

/* Print the current function as one iteration of its loop.  */

static void
print_iteration (struct printer *printer)
{
  const struct parallel_loop *loop = &printer->function->loop;
  int id = printer->function->index;
  char place[16];
  snprintf (place, sizeof place, "p(%d + it)", SLOTS_START);
  put (printer, "\ninteger :: it, lane, n");
  print_declarations (printer);
  put (printer, "\nit = it%d", id);
  put (printer, loop->collapsed ? " * %d + jt%d" : "", loop->collapsed, id);
  put (printer, "; lane = iand(it, 31); n = n%d", id);
  print_statements (printer);
  if (printer->kernel->has[FEATURE_WORKERS])
    {
      put (printer, "\nword = result");
      print_fortran_atomic (printer, place);
    }
  else
    put (printer, "\n%s = int(%s * 33_8 + result)", place, place);
  if (loop->survivor == SURVIVOR_WRITER)
    put (printer, "\nif (it == %d) v = result", loop->writer);
  else if (loop->survivor == SURVIVOR_LAST)
    put (printer, "\nv = result");
}

/* Print the parallel LOOP.  */

void
print_fortran_parallel (struct printer *printer, const struct statement *loop)
{
  const struct kernel_function *body = loop->callees[0];
  int id = body->index;
  put (printer, "block\ninteger :: n%d, it%d, jt%d", id, id, id);
  put (printer, loop->value ? "\nn%d = iand(%e, 7)" : "\nn%d = n", id,
       loop->value);
  print_loop_directive (printer, &body->loop);
  put (printer, "\ndo it%d = 0, %o - 1", id, loop->index);
  put (printer, body->loop.collapsed ? "\ndo jt%d = 0, %d" : "", id,
       body->loop.collapsed - 1);
  put (printer, "\nblock");
  print_in_place (printer, body, print_iteration);
  put (printer, body->loop.collapsed ? "\nend block\nend do" : "\nend block");
  put (printer, "\nend do\nend block");
}

/* Print the current function as what a region does.  */

static void
print_region_body (struct printer *printer)
{
  bool exchange = usage_of_kernel (printer->kernel).exchange;
  put (printer, "\ninteger :: lane, n, v");
  declare (printer, VAR_T);
  put (printer, exchange ? "\ninteger :: shared(0:31)\ninteger, target :: "
			   "cell\ninteger, pointer :: to_cell"
			 : "");
  print_declarations (printer);
  put (printer, "\nlane = 0; n = p(%d); t = 0; v = 0", WORD_OF_N);
  put (printer, exchange ? "; shared = 0; cell = 0; to_cell => cell" : "");
  print_statements (printer);
  put (printer, "\np(-32) = result");
}

/* Print what a region does to call the current function on each lane.  */

static void
print_calling_loop (struct printer *printer)
{
  static const struct parallel_loop vector = { .schedule = SCHEDULE_VECTOR };
  const struct kernel *kernel = printer->kernel;
  put (printer, "\ninteger :: lane");
  print_loop_directive (printer, &vector);
  put (printer,
       kernel->lanes == ALL_LANES ? "\ndo lane = 0, 31"
				  : "\ndo lane = 0, 3 * p(%d) - 1",
       WORD_OF_N);
  put (printer, "\n  p(lane - 32) = k_%k((lane), (p(%d)), p(0))\nend do",
       WORD_OF_N);
}

/* Print the kernel's region.  It maps a local array, so that its only datum is
   an address, as in C.  */

static void
print_region (struct printer *printer)
{
  const struct kernel *kernel = printer->kernel;
  put (printer, "subroutine run_%k(w) bind(c)\ninteger :: w(-32:255), "
		"p(-32:255)\np = w");
  print_region_directive (printer, "p", "w(255)");
  put (printer, "\nblock");
  print_in_place (printer, kernel->functions,
		  kernel->entry == ENTRY_REGION ? print_region_body
						: print_calling_loop);
  put (printer, "\nend block\n!$%s\nw = p\nend subroutine\n",
       kernel->has[FEATURE_OPENMP] ? "omp end target" : "acc end parallel");
}

/* Return the odd name of the INDEXth function, if it has one and is public. */

static const char *
binding (const struct printer *printer, int index)
{
  return printer->kernel->functions[index].linkage >= LINK_OTHER_FILE
	     ? printer->odd_names[index]
	     : NULL;
}

/* Return true if the helpers are BIND(C).  All are if one is, since a pointer
   may have to take either.  */

static bool
binds_to_c (const struct printer *printer)
{
  for (int i = FIRST_HELPER; i < MAX_FUNCTIONS; i++)
    if (binding (printer, i))
      return printer->function->index >= FIRST_HELPER;
  return false;
}

/* Return the name of the first dummy argument of the current function.  */

static const char *
first_dummy (const struct printer *printer)
{
  return reads_lane_id (printer->kernel, printer->function) ? "given" : "lane";
}

/* Declare the dummy arguments of the current function.  */

static void
print_dummies (struct printer *printer)
{
  const char *passing = printer->kernel->by_value ? "value" : "intent(in)";
  put (printer, "\n  ");
  if (is_given (printer, VAR_RX))
    put (printer, "type(record)");
  else
    print_type (printer, is_given (printer, VAR_X) ? VAR_X : VAR_LANE);
  put (printer, ", %s :: %s\n  integer, %s :: n", passing,
       first_dummy (printer), passing);
  put (printer, *memory_argument (printer) ? "\n  integer :: p(0:255)" : "");
}

/* Print the directive that puts the current procedure on the device.  */

static void
print_routine_directive (struct printer *printer)
{
  put (printer, printer->kernel->has[FEATURE_OPENMP]
		    ? "\n  !$omp declare target"
		    : "\n  !$acc routine seq");
}

/* Print the head of a function like the current one, with PREFIX before its
   name and LABEL as its name in C.  */

static void
print_head (struct printer *printer, const char *prefix, const char *label)
{
  put (printer, "recursive function %s%f(%s, n%s) result(result)", prefix,
       printer->function, first_dummy (printer), memory_argument (printer));
  put (printer, binds_to_c (printer) ? " bind(c, name=\"%s\")" : "",
       label ? label : "");
  print_dummies (printer);
}

/* Print the variables and the statements of the current function.  */

static void
print_body (struct printer *printer)
{
  bool own_lane = reads_lane_id (printer->kernel, printer->function);
  print_declarations (printer);
  put (printer, own_lane ? "\ninteger :: lane\nlane = reconv_lane_id()" : "");
  print_statements (printer);
}

/* Print the INDEXth function, and those that go with it.  */

static void
print_family (struct printer *printer, int index)
{
  const struct kernel_function *function = printer->function
      = &printer->kernel->functions[index];
  print_head (printer, "", binding (printer, index));
  print_routine_directive (printer);
  print_in_place (printer, function, print_body);
  put (printer, "\nend function\n");
  if (has_base (printer, function))
    {
      print_head (printer, "base_", NULL);
      print_routine_directive (printer);
      put (printer,
	   "\n  !$omp declare variant (%f) match (device = { arch (nvptx) })"
	   "\n  integer :: result\n  result = 1\nend function\n",
	   function);
    }
  if (function->host_caller)
    {
      print_head (printer, "host_", NULL);
      put (printer,
	   "\n  integer :: result\n  result = %f(%s, n%s)\nend function\n",
	   function, first_dummy (printer), memory_argument (printer));
    }
}

/* Print the shuffle of a whole structure, field by field: a TRANSFER to an
   array would call malloc.  Adding 0 widens a narrow integer.  */

static void
print_record_shuffle (struct printer *printer)
{
  put (printer, "subroutine shuffle_record(r, n)\n  type(record) :: r\n  "
		"integer, value :: n");
  print_routine_directive (printer);
  put (printer,
       "\n  %v = reconv_shuffle_xor(%v + 0, n)\n  %v = reconv_shuffle_xor(%v "
       "+ 0, n)\nend subroutine\n",
       VAR_RX, VAR_RX, VAR_RY, VAR_RY);
}

/* Print the helpers that are in the OTHER file, or those that are not.  */

static void
print_helpers (struct printer *printer, bool other)
{
  put (printer, "contains\n");
  if (usage_of_kernel (printer->kernel).record_shuffle)
    print_record_shuffle (printer);
  for (int index = MAX_FUNCTIONS - 1; index >= FIRST_HELPER; index--)
    if (is_needed (printer, index)
	&& (printer->kernel->functions[index].linkage >= LINK_OTHER_FILE)
	       == other)
      print_family (printer, index);
}

/* Print the module of the other file.  */

static void
print_other_module (struct printer *printer)
{
  put (printer, "module other_%k\nuse reconv\nimplicit none\n");
  if (printer->kernel->has[FEATURE_RECORDS])
    {
      put (printer, "type, bind(c) :: record");
      declare (printer, VAR_X);
      declare (printer, VAR_Y);
      put (printer, pads_record (printer) ? "\ninteger(8) :: more" : "");
      put (printer, "\nend type\n");
    }
  put (printer, usage_of_kernel (printer->kernel).record_shuffle
		    ? "private :: shuffle_record\n"
		    : "");
  print_helpers (printer, true);
  put (printer, "end module\n");
}

/* Print the interface that pointers to helpers have.  */

static void
print_interface (struct printer *printer)
{
  printer->function = &printer->kernel->functions[FIRST_HELPER];
  put (printer,
       "abstract interface\ninteger function helper(%s, n%s)%s\n  import",
       first_dummy (printer), memory_argument (printer),
       binds_to_c (printer) ? " bind(c)" : "");
  print_dummies (printer);
  put (printer, "\nend function\nend interface\n");
}

/* Return true if the kernel has anything in the other file.  */

static bool
has_other_module (const struct printer *printer)
{
  for (int i = FIRST_HELPER; i < MAX_FUNCTIONS; i++)
    if (is_needed (printer, i)
	&& printer->kernel->functions[i].linkage >= LINK_OTHER_FILE)
      return true;
  return printer->kernel->has[FEATURE_RECORDS];
}

/* Say which procedures of the main module are public.  */

static void
print_access (struct printer *printer)
{
  put (printer, "private\npublic :: run_%k");
  for (int i = 0; i < MAX_FUNCTIONS; i++)
    {
      const struct kernel_function *function = &printer->kernel->functions[i];
      if (is_needed (printer, i) && function->host_caller
	  && function->linkage < LINK_OTHER_FILE)
	put (printer, ", host_%f", function);
      if (is_needed (printer, i) && has_base (printer, function))
	put (printer, ", %f, base_%f", function, function);
    }
  put (printer, "\n");
}

/* Print the kernel and its helpers.  */

void
print_fortran_kernel (struct printer *printer)
{
  bool other = has_other_module (printer);
  if (other)
    {
      switch_to (printer, printer->listing->other);
      print_other_module (printer);
    }
  switch_to (printer, printer->listing->main);
  put (printer, "module main_%k\nuse reconv\n");
  put (printer, other ? "use other_%k\nimplicit none\n" : "implicit none\n");
  print_access (printer);
  if (usage_of_kernel (printer->kernel).pointer)
    print_interface (printer);
  print_helpers (printer, false);
  if (printer->kernel->entry != ENTRY_REGION)
    print_family (printer, 0);
  print_region (printer);
  put (printer, "end module\n");
}
