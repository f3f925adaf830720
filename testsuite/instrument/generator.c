/* Check that the generator is repeatable and varied, and can reduce.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "kernel.h"
#include "report.h"

#include <stdlib.h>
#include <string.h>

enum
{
  SEEDS = 600,
  REDUCED = 20
};

/* Return the text of KERNEL.  */

static char *
text_of_kernel (struct kernel *kernel)
{
  char *text;
  size_t length;
  FILE *stream = open_memstream (&text, &length);
  print_kernel (stream, stream, kernel, NULL);
  fclose (stream);
  return text;
}

/* What some kernel must have, in its text.  */
static const char *const spellings[] = {
  "break;",      "continue;", "switch (",         "default:", "goto to",
  "goto again",  "do {",      "while (",          ";; ",      " && ",
  " || ",        "INLINE ",   "STATIC ",          "EXTERN ",  "CONST ",
  "KERNEL ",     "n - 1, p",  "OPAQUE (",         "asm (",    "asm volatile (",
  "if (ON_GPU)", "local[",    "FULL_SHUFFLE",     "__atomic", "__builtin_trap",
  " / ",         "* (int)",   "reconv_shuffle_up"
};

/* What has been found in the kernels so far.  */
struct census
{
  bool spelled[COUNT_OF (spellings)];
  int repeatable, defined[RULE_COUNT];
  int collectives, partial, undefined;
};

/* Count STATEMENT in the census at DATA.  */

static void
count_statement (struct statement *statement, void *data)
{
  struct census *census = data;
  if (statement->code != STMT_COLLECTIVE || !statement->seen.executed)
    return;
  census->collectives++;
  census->partial += statement->seen.partial;
  census->undefined += statement->seen.undefined;
}

/* Add the kernel of SEED to CENSUS.  */

static void
count_kernel (struct census *census, uint32_t seed)
{
  const struct kernel_options options = { 0 };
  struct kernel *kernel = generate_kernel (seed, &options);
  struct kernel *again = generate_kernel (seed, &options);
  char *text = text_of_kernel (kernel), *text_again = text_of_kernel (again);
  census->repeatable += strcmp (text, text_again) == 0;
  for (int i = 0; i < COUNT_OF (spellings); i++)
    census->spelled[i] |= strstr (text, spellings[i]) != NULL;
  for (int rule = 0; rule < RULE_COUNT; rule++)
    census->defined[rule] += kernel->defined[rule];
  visit_kernel (kernel, count_statement, census);
  free (text);
  free (text_again);
  free_kernel (kernel);
  free_kernel (again);
}

/* Return true if part of the warp meets at a collective of KERNEL.  */

static bool
has_partial_meeting (struct kernel *kernel, UNUSED void *data)
{
  struct census census = { 0 };
  visit_kernel (kernel, count_statement, &census);
  return census.partial > 0;
}

/* Return true if the kernel of SEED has no partial meeting, or reduces to a
   few lines that still have one.  */

static bool
reduces (uint32_t seed)
{
  const struct kernel_options options = { .helpers = NEVER };
  struct kernel *kernel = generate_kernel (seed, &options);
  bool good = !has_partial_meeting (kernel, NULL);
  if (!good)
    {
      reduce_kernel (kernel, has_partial_meeting, NULL);
      char *text = text_of_kernel (kernel);
      int lines = 0;
      for (const char *c = text; *c; c++)
	lines += *c == '\n';
      good = lines <= 20 && has_partial_meeting (kernel, NULL);
      free (text);
    }
  free_kernel (kernel);
  return good;
}

/* Take a census of many kernels, and reduce a few.  */

int
main (void)
{
  struct census census = { 0 };
  for (uint32_t seed = 0; seed < SEEDS; seed++)
    count_kernel (&census, seed);
  report (census.repeatable == SEEDS, "a seed always gives the same kernel");
  for (int i = 0; i < COUNT_OF (spellings); i++)
    report (census.spelled[i], spellings[i]);
  report (census.defined[RULE_STACK] > SEEDS * 4 / 5,
	  "most kernels are compared under both rules");
  report (census.defined[RULE_STACK] < census.defined[RULE_EARLY],
	  "the rules differ on some");
  report (census.partial > census.collectives / 5
	      && census.partial < census.collectives * 4 / 5,
	  "whole and partial warps both meet often");
  report (census.undefined == 0, "no shuffle lacks a lane");

  bool all = true;
  for (uint32_t seed = 0; seed < REDUCED; seed++)
    all &= reduces (seed);
  report (all, "the reducer leaves a few lines");
  return 0;
}
