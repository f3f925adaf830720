/* Print functions, regions and parallel loops as C or C++.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* The words in capitals are macros of warp.h.  */

#include "printer.h"

/* Return true if the current function is printed as a template.  */

static bool
is_template (const struct printer *printer)
{
  return printer->function->is_template
	 && printer->kernel->language == LANGUAGE_CXX;
}

/* Print the name of FUNCTION.  */

void
print_c_name (struct printer *printer, const struct kernel_function *function)
{
  if (printer->odd_names[function->index])
    put (printer, "%s", printer->odd_names[function->index]);
  else
    put (printer, "%f", function);
}

/* Return the first value of NAME in the current function, or null if that does
   not declare NAME by itself.  */

static const char *
first_value (const struct printer *printer, enum variable name)
{
  static const char *const values[VAR_COUNT] = {
    [VAR_ONE] = "1", [VAR_U] = "n", [VAR_A] = "lane", [VAR_B] = "lane >> 2"
  };
  if ((name >= VAR_RX && name <= VAR_V)
      || (name == VAR_X && is_given (printer, name)))
    return NULL;
  if (name == VAR_ONE && is_template (printer))
    return "ONE";
  return values[name] ? values[name] : "0";
}

/* Declare the variables that the current function uses.  */

static void
print_declarations (struct printer *printer)
{
  const struct kernel *kernel = printer->kernel;
  unsigned used = usage_of_function (printer->function).variables;
  put (printer, "\n");
  if (reads_lane_id (kernel, printer->function))
    put (printer, "int lane = %s; ",
	 kernel->has[FEATURE_BUILTINS] ? "reconv_lane_id ()" : "LANE_ID");
  for (enum variable name = VAR_ONE; name < VAR_COUNT; name++)
    if (used & (1u << name) && first_value (printer, name))
      put (printer, "%s %v = %s; ",
	   name < VAR_I ? type_forms[kernel->types[name]].name : "int", name,
	   first_value (printer, name));
  if (kernel->has[FEATURE_RECORDS])
    put (printer, "struct record_%k %sq = { 0 }; ",
	 is_given (printer, VAR_RX) ? "" : "r = { 0 }, ");
  if (used & LOCAL_ARRAY)
    put (printer, "unsigned local[%d] = { 0 };", LOCAL_WORDS);
}

/* Print the variables and the statements of the current function.  */

static void
print_body (struct printer *printer)
{
  print_declarations (printer);
  put (printer, ends_at_label (printer) ? "\nunsigned result;" : "");
  print_statement (printer, printer->function->body);
  put (printer, ends_at_label (printer) ? "\nto%d:;" : "",
       end_label (printer));
}

/* Print the current function as one iteration of its loop.  */

static void
print_iteration (struct printer *printer)
{
  const struct parallel_loop *loop = &printer->function->loop;
  int id = printer->function->index;
  put (printer, "\nint it = it%d", id);
  put (printer, loop->collapsed ? " * %d + jt%d" : "", loop->collapsed, id);
  put (printer, ", lane = it & 31, n = n%d;", id);
  print_body (printer);
  if (printer->kernel->has[FEATURE_WORKERS])
    put (printer,
	 "\n__atomic_fetch_add (p + %d + it, result, __ATOMIC_RELAXED);",
	 SLOTS_START);
  else
    put (printer, "\np[%d + it] = p[%d + it] * 33u + result;", SLOTS_START,
	 SLOTS_START);
  if (loop->survivor == SURVIVOR_WRITER)
    put (printer, "\nif (it == %d) v = result;", loop->writer);
  else if (loop->survivor == SURVIVOR_LAST)
    put (printer, "\nv = result;");
}

/* Print the parallel LOOP.  */

void
print_c_parallel (struct printer *printer, const struct statement *loop)
{
  const struct kernel_function *body = loop->callees[0];
  int id = body->index;
  put (printer, loop->value ? "{ int n%d = %o & 7;" : "{ int n%d = n;", id,
       loop->value);
  print_loop_directive (printer, &body->loop);
  put (printer, "\nfor (int it%d = 0; it%d < %o; it%d++)", id, id, loop->index,
       id);
  if (body->loop.collapsed)
    put (printer, "\nfor (int jt%d = 0; jt%d < %d; jt%d++)", id, id,
	 body->loop.collapsed, id);
  put (printer, " {");
  print_in_place (printer, body, print_iteration);
  put (printer, "\n} }");
}

/* Print the current function as what a region does.  */

static void
print_region_body (struct printer *printer)
{
  put (printer,
       "\nint *p = w + 32, lane = 0, n = p[%d]; %s t = 0; unsigned v = 0;",
       WORD_OF_N, type_forms[printer->kernel->types[VAR_T]].name);
  if (usage_of_kernel (printer->kernel).exchange)
    put (printer,
	 "\nunsigned shared[32] = { 0 }, cell = 0, *to_cell = &cell;");
  print_body (printer);
  put (printer, "\nw[0] = result;");
}

/* Print the kernel, which is a region.  */

static void
print_region (struct printer *printer)
{
  put (printer, "END_DEVICE\nC_NAME void run_%k (int *w) {");
  print_region_directive (printer, "w[:288]", "ARGUMENT");
  put (printer, "\n{");
  print_in_place (printer, printer->kernel->functions, print_region_body);
  put (printer, "\n} }\nBEGIN_DEVICE\n");
}

/* Print the parameters of the current function.  nvptx cannot run a destructor
   for an exception, so with destructors no call may throw.  */

static void
print_parameters (struct printer *printer)
{
  const struct kernel *kernel = printer->kernel;
  if (is_given (printer, VAR_X))
    put (printer, " (%s x", type_forms[kernel->types[VAR_X]].name);
  else if (is_given (printer, VAR_RX))
    put (printer, " (struct record_%k r");
  else
    put (printer, reads_lane_id (kernel, printer->function) ? " (int unused"
							    : " (int lane");
  put (printer, sees_memory (kernel, printer->function) ? ", int n, int *p)"
							: ", int n)");
  if (kernel->language == LANGUAGE_CXX && kernel->has[FEATURE_DESTRUCTORS])
    put (printer, " noexcept");
}

/* Print the head of the current function, with the linkage in WORDS.  One that
   is always inlined, and that the host calls too, has no directive.  */

static void
print_head (struct printer *printer, const char *words)
{
  const struct kernel *kernel = printer->kernel;
  const struct kernel_function *function = printer->function;
  bool inlined = function->index == 0
		     ? kernel->entry == ENTRY_INLINED
		     : function->linkage == LINK_ALWAYS_INLINE;
  if (!(inlined && function->host_caller))
    put (printer, kernel->has[FEATURE_HOST_CALLERS] ? "SHARED " : "ROUTINE ");
  put (printer, is_template (printer) ? "template <unsigned ONE> %s" : "%s",
       words);
  if (function->is_const)
    put (printer, kernel->has[FEATURE_BARE_CONST] ? "BARE_CONST " : "CONST ");
  put (printer, "unsigned ");
  print_c_name (printer, function);
  print_parameters (printer);
}

/* Print the current function, with the linkage in WORDS, and with REST after
   its head or else its body.  */

static void
print_function (struct printer *printer, const char *words, const char *rest)
{
  int index = printer->function->index;
  bool c_name = (printer->kernel->language == LANGUAGE_CXX
		 && (index == 0 || printer->odd_names[index]));
  put (printer, c_name ? "extern \"C\" { " : "");
  print_head (printer, words);
  put (printer, "%s", rest ? rest : " {");
  if (!rest)
    {
      print_in_place (printer, printer->function, print_body);
      put (printer, "\n}");
    }
  put (printer, c_name ? " }\n" : "\n");
}

/* Print the base function of which the current one is a variant.  */

static void
print_base (struct printer *printer)
{
  put (printer, "#pragma omp declare variant (");
  print_c_name (printer, printer->function);
  put (printer, ") match (device = { arch (nvptx) })\nunsigned base_%f",
       printer->function);
  print_parameters (printer);
  put (printer, " { return 1; }\n");
}

/* Print a function of the host that calls the current one.  */

static void
print_host_caller (struct printer *printer)
{
  put (printer, "END_DEVICE\nunsigned host_%f", printer->function);
  print_parameters (printer);
  put (printer, " { return ");
  print_c_name (printer, printer->function);
  put (printer, "%s (%s, n%s); }\nBEGIN_DEVICE\n",
       is_template (printer) ? "<1>" : "",
       is_given (printer, VAR_X)    ? "x"
       : is_given (printer, VAR_RX) ? "r"
				    : "lane",
       memory_argument (printer));
}

/* Print the current function, and those that go with it.  */

static void
print_family (struct printer *printer)
{
  static const char *const entries[] = { [ENTRY_CALLED] = "CALLED ",
					 [ENTRY_INLINED] = "INLINE ",
					 [ENTRY_KERNEL] = "KERNEL " };
  static const char *const linkages[]
      = { [LINK_ALWAYS_INLINE] = "INLINE ", [LINK_STATIC] = "static ",
	  [LINK_NO_INLINE] = "NO_INLINE ",  [LINK_VARIANT] = "VARIANT ",
	  [LINK_OTHER_FILE] = "extern ",    [LINK_WEAK] = "extern " };
  const struct kernel_function *function = printer->function;
  if (function->linkage == LINK_WEAK)
    print_function (printer, "WEAK ", " { return 1; }");
  else if (function->linkage == LINK_OTHER_FILE)
    print_function (printer, "extern ", ";");
  if (function->linkage >= LINK_OTHER_FILE)
    switch_to (printer, printer->listing->other);
  print_function (printer,
		  function->index == 0 ? entries[printer->kernel->entry]
				       : linkages[function->linkage],
		  NULL);
  if (function->linkage >= LINK_OTHER_FILE)
    switch_to (printer, printer->listing->main);
  if (has_base (printer, function))
    print_base (printer);
  if (function->host_caller)
    print_host_caller (printer);
}

/* Define the kernel's structure in OUT, and its shuffle if that is used.  */

static void
print_record (struct printer *printer, FILE *out)
{
  const enum type *types = printer->kernel->types;
  switch_to (printer, out);
  put (printer, "struct record_%k { %s x; %s y; %s};\n",
       type_forms[types[VAR_X]].name, type_forms[types[VAR_Y]].name,
       pads_record (printer) ? "long more; " : "");
  if (usage_of_kernel (printer->kernel).record_shuffle)
    put (printer, "RECORD_SHUFFLE (shuffle_%k, struct record_%k)\n");
}

/* Print the kernel and its helpers.  */

void
print_c_kernel (struct printer *printer)
{
  const struct kernel *kernel = printer->kernel;
  if (kernel->has[FEATURE_RECORDS])
    {
      if (printer->listing->other != printer->listing->main)
	print_record (printer, printer->listing->other);
      print_record (printer, printer->listing->main);
    }
  switch_to (printer, printer->listing->main);
  for (int index = MAX_FUNCTIONS - 1; index >= FIRST_HELPER; index--)
    if (is_needed (printer, index))
      {
	printer->function = &kernel->functions[index];
	print_family (printer);
      }
  printer->function = kernel->functions;
  if (kernel->entry == ENTRY_REGION)
    print_region (printer);
  else
    print_family (printer);
}
