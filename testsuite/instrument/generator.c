/* Check that the generator is repeatable and varied, and can reduce.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "kernel.h"
#include "report.h"

#include <stdlib.h>
#include <string.h>

enum
{
  SEEDS = 300,
  REDUCED = 20
};

/* Return the text of KERNEL.  */

static char *
text_of_kernel (struct kernel *kernel)
{
  char *text;
  size_t length;
  FILE *stream = open_memstream (&text, &length);
  print_kernel (stream, kernel);
  fclose (stream);
  return text;
}

/* What some kernel in each language must have in its text, between at signs.
 */
static const char *const spellings[LANGUAGE_COUNT] = {
  "break;@continue;@switch (@default:@goto to@goto again@do {@while (@;; @ && "
  "@ || @"
  "INLINE @ROUTINE static @extern @CONST @BARE_CONST @KERNEL @n - 1, p@OPAQUE "
  "(@"
  "asm (@asm volatile (@if "
  "(ON_GPU)@local[@FULL_SHUFFLE@__atomic@__builtin_trap@"
  " / @* (int)@reconv_shuffle_up@signed char x@unsigned short y@long x@(float "
  "x, @"
  "(double x, @q = r;@r = shuffle_@acc loop seq@acc loop worker "
  "reduction@worker vector@"
  "num_workers (ARGUMENT)@omp simd@omp parallel for@collapse (2)@reduction "
  "(+@reduction (max@"
  "lastprivate@) v = result@*to_cell = @shared[lane]@declare variant@WEAK @"
  "unsigned host_@ & (reconv_@if (e == 2) break",
  "template <unsigned ONE>@<1> (@  LAMBDA {@at_exit{@extern \"C\"",
  "do i = @do while (@select case@real(4)@integer(1)@type(record)@chosen =>@"
  "acc loop vector@omp simd@declare variant@bind(c, name@.and. btest@atomic "
  "update@"
  ", value :: @intent(in)@error stop"
};

/* What has been found in the kernels so far.  */
struct census
{
  /* Where the text of all kernels goes.  */
  FILE *texts;
  int repeatable, specified, natural[RULE_COUNT];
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

/* Add the kernel of SEED in LANGUAGE to CENSUS.  */

static void
count_kernel (struct census *census, uint32_t seed, enum language language)
{
  const struct kernel_options options = { .language = language };
  struct kernel *kernel = generate_kernel (seed, &options);
  struct kernel *again = generate_kernel (seed, &options);
  char *text = text_of_kernel (kernel), *text_again = text_of_kernel (again);
  census->repeatable += strcmp (text, text_again) == 0;
  fputs (text, census->texts);
  census->specified += kernel->specified;
  for (int rule = 0; rule < RULE_COUNT; rule++)
    census->natural[rule] += kernel->natural[rule];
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
  struct kernel_options options = { 0 };
  parse_features (&options, "no-helpers,no-regions");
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

/* Return true if SEED means the same in C and in Fortran.  */

static bool
means_the_same (uint32_t seed)
{
  struct kernel_options options = { 0 };
  parse_features (&options, "builtins,no-types");
  struct kernel *c = generate_kernel (seed, &options);
  options.language = LANGUAGE_FORTRAN;
  struct kernel *fortran = generate_kernel (seed, &options);
  bool same
      = memcmp (&c->expected, &fortran->expected, sizeof c->expected) == 0;
  free_kernel (c);
  free_kernel (fortran);
  return same;
}

/* Report whether TEXT has each spelling of LANGUAGE.  */

static void
report_spellings (const char *text, enum language language)
{
  char *list = text_of ("%s", spellings[language]), *rest = list;
  for (const char *spelling; (spelling = strsep (&rest, "@"));)
    report (strstr (text, spelling), spelling);
  free (list);
}

/* Take a census of many kernels in LANGUAGE.  */

static void
take_census (enum language language)
{
  char *text;
  size_t length;
  struct census census = { .texts = open_memstream (&text, &length) };
  for (uint32_t seed = 0; seed < SEEDS; seed++)
    count_kernel (&census, seed, language);
  fclose (census.texts);
  report_spellings (text, language);
  free (text);
  report (census.repeatable == SEEDS, "a seed always gives the same kernel");
  report (census.specified > SEEDS * 9 / 10, "most kernels are compared");
  report (census.natural[RULE_EARLY] < census.specified
	      && census.natural[RULE_STACK] < census.specified,
	  "some need masks under each rule");
  report (census.partial > census.collectives / 5
	      && census.partial < census.collectives * 4 / 5,
	  "whole and partial warps both meet often");
  report (census.undefined == 0, "no shuffle lacks a lane");
}

/* Take a census in each language, and reduce a few kernels.  */

int
main (void)
{
  for (int language = 0; language < LANGUAGE_COUNT; language++)
    take_census (language);

  bool all = true;
  for (uint32_t seed = 0; seed < REDUCED; seed++)
    all &= means_the_same (seed);
  report (all, "a seed means the same in C and in Fortran");

  all = true;
  for (uint32_t seed = 0; seed < REDUCED; seed++)
    all &= reduces (seed);
  report (all, "the reducer leaves a few lines");
  return 0;
}
