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

/* The words of the table.  Those for an operand are sets of its types.  */
enum word
{
  WORD_nothing = 0,
  WORD_predicate = 1,
  WORD_number = 2,
  WORD_scalar = WORD_predicate | WORD_number,
  WORD_lane = 4,
  WORD_ordering = 8,
  WORD_count,
  WORD_mask,
  WORD_truth,
  WORD_same
};

static const struct builtin
{
  const char *name;
  enum word result, operand, second;
} builtins[] = {
#define RECONV_BUILTIN(NAME, RESULT, OPERAND, SECOND, YIELD)                  \
  { #NAME, WORD_##RESULT, WORD_##OPERAND, WORD_##SECOND },
#include "reconv-builtins.def"
};

/* The first stands for no argument.  */
static const struct type
{
  const char *tag, *name;
  unsigned words; /* Those that include it.  */
} types[] = {
  { "", NULL, WORD_nothing },
  { "i4_", "integer(c_int32_t)", WORD_number | WORD_lane },
  { "i8_", "integer(c_int64_t)", WORD_number | WORD_lane },
  { "r4_", "real(c_float)", WORD_number },
  { "r8_", "real(c_double)", WORD_number },
  { "l4_", "logical(4)", WORD_predicate },
  { "l8_", "logical(8)", WORD_predicate },
};

/* Whether an argument that the table calls WORD can have TYPE.  */

static bool
allows (enum word word, const struct type *type)
{
  return word == WORD_nothing ? !type->name : word & type->words;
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

/* Print the body of BUILTIN's interface for an OPERAND and a SECOND.  The
   standard does not let C take a logical of these kinds, so that goes to a
   procedure of the module, which is never defined.  */

static void
print_body (const struct builtin *builtin, const struct type *operand,
	    const struct type *second)
{
  const char *result = result_of (builtin, operand);
  const char *kind = result ? "function" : "subroutine";
  bool for_c = !(operand->words & WORD_predicate);
  char name[64];
  snprintf (name, sizeof name, "%s__%s%sneeds_fplugin_reconv", builtin->name,
	    operand->tag, second->tag);

  printf ("    %s%s %s(%s%s)", for_c ? "" : "module ", kind, name,
	  operand->name ? "x" : "", second->name ? ", lane" : "");
  if (result)
    printf (" result(y)");
  if (for_c)
    printf (" &\n      bind(c, name='__reconv_%s')\n      import", name);
  printf ("\n");
  if (operand->name)
    printf ("      %s, value :: x\n", operand->name);
  if (second->name)
    printf ("      %s, value :: lane\n", second->name);
  if (result)
    printf ("      %s :: y\n", result);
  printf ("    end %s\n", kind);
}

/* Print the generic interface of BUILTIN.  */

static void
print_interface (const struct builtin *builtin)
{
  printf ("\n  public :: reconv_%s\n  interface reconv_%s\n", builtin->name,
	  builtin->name);
  for (size_t i = 0; i < COUNT (types); i++)
    for (size_t j = 0; j < COUNT (types); j++)
      if (allows (builtin->operand, &types[i])
	  && allows (builtin->second, &types[j]))
	print_body (builtin, &types[i], &types[j]);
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
