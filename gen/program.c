/* Write kernels as a program that checks their results.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "printer.h"

#include <err.h>
#include <stdlib.h>

/* See kernel.h.  */

const char *
program_sources (enum language language)
{
  static const char *const sources[LANGUAGE_COUNT]
      = { "kernels.c helpers.c", "kernels.cc helpers.cc",
	  "helpers.f90 kernels.f90 main.c" };
  return sources[language];
}

/* See kernel.h.  GCC 12 crashes where the life of an object ends with a block
   of a simd loop, unless it is told not to mark that.  */

const char *
program_flags (const struct kernel *sample)
{
  if (sample->language == LANGUAGE_FORTRAN)
    return "-ffree-line-length-none -lgfortran -foffload-options=-lgfortran";
  if (sample->language == LANGUAGE_C)
    return "";
  return sample->has[FEATURE_OPENMP]
	     ? "-fstack-reuse=none -fno-lifetime-dse -lstdc++"
	     : "-lstdc++";
}

/* Start the source file NAME in DIRECTORY, in LANGUAGE.  */

static FILE *
open_source (const char *directory, const char *name, enum language language)
{
  char *path
      = text_of ("%s/%s.%s", directory, name, syntaxes[language].suffix);
  FILE *file = fopen (path, "w");
  if (!file)
    err (2, "%s", path);
  free (path);
  if (language != LANGUAGE_FORTRAN)
    fputs ("#include \"warp.h\"\nBEGIN_DEVICE\n", file);
  return file;
}

/* Finish the source FILE.  */

static void
close_source (FILE *file)
{
  if (fclose (file) != 0)
    err (2, "cannot write a program");
}

/* Print the regions that run those of the COUNT KERNELS that are no regions:
   one for each that is inlined, and one for all the others.  */

static void
print_regions (FILE *out, struct kernel *const *kernels, int count)
{
  for (int i = 0; i < count; i++)
    if (kernels[i]->entry == ENTRY_INLINED)
      fprintf (out,
	       "#line 9999 \"seed-%1$u.c\"\n"
	       "REGION (run_%1$u, %2$s, RUN (k_%1$u, lane))\n",
	       kernels[i]->seed,
	       kernels[i]->lanes == ALL_LANES ? "32" : "3 * ARGUMENT");
  fputs ("#line 1 \"main.c\"\nREGION (run_called, 32, switch (WHICH) {\n",
	 out);
  for (int i = 0; i < count; i++)
    if (!has_own_region (kernels[i]))
      fprintf (out, "  case %d: RUN (k_%u, %s); break;\n", i, kernels[i]->seed,
	       kernels[i]->entry == ENTRY_KERNEL ? "0" : "lane");
  fputs ("})\n", out);
}

/* Return HASH after the COUNT WORDS, as warp.h computes it.  */

static uint32_t
hash_words (uint32_t hash, const uint32_t *words, int count)
{
  for (int i = 0; i < count; i++)
    hash = (hash ^ hash >> 15) * 0x9e3779b1u + words[i];
  return hash;
}

/* Return the hash of STATE.  */

static uint32_t
hash_state (const struct warp_state *state)
{
  return hash_words (hash_words (0, state->results, WARP_SIZE), state->memory,
		     WORD_OF_WHICH);
}

/* Print a main that checks those of the COUNT KERNELS that need no masks under
   the early and stack rules.  */

static void
print_main (FILE *out, struct kernel *const *kernels, int count)
{
  struct warp_state start;
  initial_state (kernels[0], &start);
  for (int i = 0; i < count; i++)
    if (kernels[i]->language == LANGUAGE_FORTRAN)
      fprintf (out, "void run_%u (int *);\n", kernels[i]->seed);
  fputs ("static const int inputs[] = {", out);
  for (int i = 0; i < INPUT_WORDS; i++)
    fprintf (out, " %u,", start.memory[i]);
  fputs (" };\nstatic const struct check checks[] = {\n", out);
  for (int i = 0; i < count; i++)
    {
      const struct kernel *kernel = kernels[i];
      if (kernel->natural[RULE_EARLY] && kernel->natural[RULE_STACK])
	fprintf (out,
		 has_own_region (kernel)
		     ? "  { %1$uu, %2$d, %3$uu, run_%1$u },\n"
		     : "  { %1$uu, %2$d, %3$uu, run_called },\n",
		 kernel->seed, i, hash_state (&kernel->expected));
    }
  fputs ("  { 0 }\n};\nint main (void) { return check (checks, inputs); }\n",
	 out);
}

/* See kernel.h.  */

void
write_program (const char *directory, struct kernel *const *kernels, int count,
	       bool assertions)
{
  enum language language = kernels[0]->language;
  FILE *out = open_source (directory, "kernels", language);
  FILE *other = open_source (directory, "helpers", language);
  struct listing listing
      = { .main = out, .other = other, .assertions = assertions };
  for (int i = 0; i < count; i++)
    print_into (&listing, kernels[i]);
  free (listing.names.items);

  if (language == LANGUAGE_FORTRAN)
    {
      close_source (out);
      out = open_source (directory, "main", LANGUAGE_C);
    }
  else
    fputs ("END_DEVICE\n", other);
  close_source (other);
  fputs ("END_DEVICE\n#ifdef REGION\n", out);
  if (language != LANGUAGE_FORTRAN)
    print_regions (out, kernels, count);
  print_main (out, kernels, count);
  fputs ("#endif\n", out);
  close_source (out);
}
