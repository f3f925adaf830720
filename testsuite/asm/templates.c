/* The asm scanner on a table of templates.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "core/asm/scan.h"

#include <stdio.h>
#include <string.h>

/* A template, its operands and what the scanner must say of them.

   Each letter of OPERANDS is one operand: "o" an output, "i" an input, "0" an
   input tied to the first output, and "F" or "3" the constant 0xffffffff or
   31.  For the format of EXPECTED, see describe.  */
typedef struct
{
  const char *text;
  const char *operands;
  const char *expected;
} example;

/* clang-format off */
static const example examples[] = {
#include "templates.def"
};
/* clang-format on */

/* The operands that the letters SPEC stand for.  */
static rc_asm_operands
parse_operands (const char *spec)
{
  rc_asm_operands operands = { 0 };
  for (; *spec; spec++)
    if (*spec == 'o')
      operands.n_outputs++;
    else
      operands.inputs[operands.n_inputs++]
	  = (rc_asm_input){ .tied = *spec == '0',
			    .known = *spec == 'F' || *spec == '3',
			    .value = *spec == 'F' ? UINT32_MAX : 31 };
  return operands;
}

/* Print to OUT the letter in NAMES of each bit of SET.  */
static void
print_set (FILE *out, uint32_t set, const char *names)
{
  for (size_t i = 0; names[i]; i++)
    if (set >> i & 1)
      fputc (names[i], out);
}

/* Print to OUT the axes and inputs on which VALUE depends.  */
static void
print_yield (FILE *out, const rc_yield *value)
{
  static const char *const exact[] = { "", "copy ", "const", "lane ", "tid " };
  fprintf (out, " <%s", exact[value->exact]);
  print_set (out, value->axes, "gwl");
  print_set (out, value->inputs, "0123");
  if (value->shuffled && value->selectors)
    {
      fputc (' ', out);
      print_set (out, value->shuffled, "0123");
      fputc ('&', out);
      print_set (out, value->selectors, "0123");
    }
  fputc ('>', out);
}

/* Print SCAN to OUT: the collective, who must be there, and the outputs.  */
static void
describe (FILE *out, const rc_asm *scan, unsigned n_outputs)
{
  fputs (scan->scope ? scan->name : "none", out);
  if (scan->scope == RC_SCOPE_GANG)
    fputs (" gang", out);
  if (scan->whole)
    fputs (scan->whole == RC_SCOPE_GANG ? " whole-gang" : " whole", out);
  if (scan->mask_inputs)
    fputs (" mask", out);
  print_set (out, scan->mask_inputs, "0123");
  if (scan->idiom)
    fputs (" idiom", out);
  for (unsigned i = 0; i < n_outputs; i++)
    print_yield (out, &scan->outputs[i]);
}

int
main (void)
{
  for (size_t i = 0; i < sizeof examples / sizeof *examples; i++)
    {
      const example *e = &examples[i];
      rc_asm_operands operands = parse_operands (e->operands);
      rc_asm scan;
      rc_asm_scan (e->text, &operands, &scan);

      char actual[256] = "";
      FILE *out = fmemopen (actual, sizeof actual, "w");
      if (!out)
	return 1;
      describe (out, &scan, operands.n_outputs);
      fclose (out);
      if (strcmp (actual, e->expected) == 0)
	printf ("PASS: template %zu\n", i);
      else
	printf ("FAIL: template %zu gives \"%s\", not \"%s\"\n%s\n", i, actual,
		e->expected, e->text);
    }
  return 0;
}
