/* Print the Fortran module `reconv', from the table of builtins.
   SPDX-License-Identifier: MIT

   Each builtin is a generic interface with a body for every type.  The bodies
   are written out because gfortran 12 drops VALUE from the second use of a
   `procedure(iface), bind(c)'.

   The module holds no code.  The plugin replaces each call, and the names are
   chosen for the linker's message about one that is left.  */

#include <stdbool.h>
#include <stdio.h>

#define COUNT(ARRAY) (sizeof (ARRAY) / sizeof *(ARRAY))

/* The words of the table.  Those for an argument are sets of types.  */
enum word
{
  WORD_nothing = 1,
  WORD_predicate = 2,
  WORD_integer = 4,
  WORD_real = 8,
  WORD_complex = 16,
  WORD_short = 32,
  WORD_number = WORD_integer | WORD_real,
  WORD_summand = WORD_number | WORD_complex,
  WORD_scalar = WORD_number | WORD_predicate,
  WORD_value = WORD_summand | WORD_predicate | WORD_short,
  WORD_ordering = 64,
  WORD_count,
  WORD_mask,
  WORD_truth,
  WORD_same,
  WORD_tile,
  WORD_lane,
  WORD_thread
};

static const struct builtin
{
  const char *name;
  enum word result, operand, rest;
} builtins[] = {
#define RECONV_BUILTIN(NAME, RESULT, OPERAND, REST, YIELD)                    \
  { #NAME, WORD_##RESULT, WORD_##OPERAND, WORD_##REST },
#include "reconv-builtins.def"
};

/* The first stands for no argument.  */
static const struct type
{
  const char *tag, *name;
  enum word word;
} types[] = {
  { "", NULL, WORD_nothing },
  { "i1_", "integer(c_int8_t)", WORD_short },
  { "i2_", "integer(c_int16_t)", WORD_short },
  { "i4_", "integer(c_int32_t)", WORD_integer },
  { "i8_", "integer(c_int64_t)", WORD_integer },
  { "r4_", "real(c_float)", WORD_real },
  { "r8_", "real(c_double)", WORD_real },
  { "c4_", "complex(c_float_complex)", WORD_complex },
  { "c8_", "complex(c_double_complex)", WORD_complex },
  { "l1_", "logical(1)", WORD_predicate },
  { "l2_", "logical(2)", WORD_predicate },
  { "l4_", "logical(4)", WORD_predicate },
  { "l8_", "logical(8)", WORD_predicate },
};

/* The places of the arguments that a builtin may have.  */
enum
{
  OPERAND,
  SOURCE,
  WIDTH,
  N_PLACES
};

/* The types that BUILTIN takes at PLACE.  */

static unsigned
types_at (const struct builtin *builtin, int place)
{
  enum word rest = builtin->rest;
  if (place == OPERAND)
    return builtin->operand;
  if (place == SOURCE)
    return rest == WORD_lane || rest == WORD_thread ? WORD_integer
						    : WORD_nothing;
  return WORD_nothing
	 | (rest == WORD_lane || rest == WORD_tile ? WORD_integer : 0);
}

/* The type of BUILTIN's result on an OPERAND, or null if it has none.  */

static const char *
result_of (const struct builtin *builtin, const struct type *operand)
{
  switch (builtin->result)
    {
    case WORD_count:
    case WORD_mask:
      return "integer(c_int32_t)";
    case WORD_truth:
      return "logical";
    case WORD_same:
      return operand->name;
    default:
      return NULL;
    }
}

/* Print the body of BUILTIN's interface for ARGUMENTS, by place.  The standard
   does not let C take most kinds of logical, so those go to a procedure of the
   module, which is never defined.  */

static void
print_body (const struct builtin *builtin, const struct type **arguments)
{
  const char *keywords[N_PLACES]
      = { "x", builtin->rest == WORD_thread ? "thread" : "lane", "width" };
  const char *result = result_of (builtin, arguments[OPERAND]);
  const char *kind = result ? "function" : "subroutine";
  bool for_c = arguments[OPERAND]->word != WORD_predicate;
  char name[64];
  snprintf (name, sizeof name, "%s__%s%s%sneeds_fplugin_reconv", builtin->name,
	    arguments[OPERAND]->tag, arguments[SOURCE]->tag,
	    arguments[WIDTH]->tag);

  printf ("    %s%s %s(", for_c ? "" : "module ", kind, name);
  for (int place = 0; place < N_PLACES; place++)
    if (arguments[place]->name)
      printf ("%s%s", place ? ", " : "", keywords[place]);
  printf (")%s", result ? " result(y)" : "");
  if (for_c)
    printf (" &\n      bind(c, name='__reconv_%s')\n      import", name);
  printf ("\n");
  for (int place = 0; place < N_PLACES; place++)
    if (arguments[place]->name)
      printf ("      %s, value :: %s\n", arguments[place]->name,
	      keywords[place]);
  if (result)
    printf ("      %s :: y\n", result);
  printf ("    end %s\n", kind);
}

/* Print a body of BUILTIN for each choice of ARGUMENTS from PLACE on.  */

static void
print_bodies (const struct builtin *builtin, const struct type **arguments,
	      int place)
{
  if (place == N_PLACES)
    print_body (builtin, arguments);
  else
    for (size_t i = 0; i < COUNT (types); i++)
      if (types_at (builtin, place) & types[i].word)
	{
	  arguments[place] = &types[i];
	  print_bodies (builtin, arguments, place + 1);
	}
}

/* Print the generic interface of BUILTIN.  */

static void
print_interface (const struct builtin *builtin)
{
  printf ("\n  public :: reconv_%s\n  interface reconv_%s\n", builtin->name,
	  builtin->name);
  const struct type *arguments[N_PLACES];
  print_bodies (builtin, arguments, 0);
  printf ("  end interface\n");
}

int
main (void)
{
  printf ("! Warp collectives for OpenACC and OpenMP; reconv.h describes "
	  "them.\n"
	  "! SPDX-License-Identifier: MIT\n"
	  "! Generated from reconv-builtins.def.\n"
	  "module reconv\n"
	  "  use, intrinsic :: iso_c_binding\n"
	  "  implicit none\n"
	  "  private\n");
  for (size_t i = 0; i < COUNT (builtins); i++)
    print_interface (&builtins[i]);
  printf ("end module\n");
  return fclose (stdout) != 0;
}
