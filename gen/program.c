/* Write kernels as a program that checks their results.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "kernel.h"

#include <err.h>
#include <stdlib.h>

/* Start the source file NAME in DIRECTORY.  */

static FILE *
open_source (const char *directory, const char *name)
{
  char *path = text_of ("%s/%s", directory, name);
  FILE *file = fopen (path, "w");
  if (!file)
    err (2, "%s", path);
  free (path);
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

/* Print the regions that run the COUNT KERNELS: one for each that is inlined,
   and one for all the others.  */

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
    if (kernels[i]->entry != ENTRY_INLINED)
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

/* Print a main that checks those of the COUNT KERNELS whose result is defined
   under both rules.  */

static void
print_main (FILE *out, struct kernel *const *kernels, int count)
{
  struct warp_state start;
  initial_state (kernels[0], &start);
  fputs ("static const int inputs[] = {", out);
  for (int i = 0; i < INPUT_WORDS; i++)
    fprintf (out, " %u,", start.memory[i]);
  fputs (" };\nstatic const struct check checks[] = {\n", out);
  for (int i = 0; i < count; i++)
    {
      const struct kernel *kernel = kernels[i];
      if (kernel->defined[RULE_STACK])
	fprintf (out,
		 kernel->entry == ENTRY_INLINED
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
	       const struct print_options *options)
{
  FILE *out = open_source (directory, "kernels.c");
  FILE *other = open_source (directory, "helpers.c");
  for (int i = 0; i < count; i++)
    print_kernel (out, other, kernels[i], options);
  fputs ("END_DEVICE\n", other);
  fputs ("END_DEVICE\n#ifdef REGION\n", out);
  print_regions (out, kernels, count);
  print_main (out, kernels, count);
  fputs ("#endif\n", out);
  close_source (out);
  close_source (other);
}
