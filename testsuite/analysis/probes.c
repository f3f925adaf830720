/* Random kernels with an assertion after each statement, and the truth.
   SPDX-License-Identifier: GPL-3.0-or-later

   Usage: probes host|openacc|openmp LANGUAGE FEATURES FIRST COUNT

   This writes a program in the current folder, and to the file `arguments'
   what gcc needs to build it.  For each assertion that the reference
   interpreter came to, it prints a line

     SEED:LINE:value|block 1|0

   in which 1 means that the value was uniform or the warp whole each time.  */

#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "kernel.h"

/* Print what is true of the assertions after STATEMENT, of the kernel DATA. */

static void
print_truth (struct statement *statement, void *data)
{
  const struct kernel *kernel = data;
  if (!statement->seen.executed || statement->code >= STMT_BLOCK)
    return;
  printf ("%u:%d:block %d\n", kernel->seed, statement->line,
	  !statement->seen.partial);
  if (statement->code <= STMT_CALL)
    printf ("%u:%d:value %d\n", kernel->seed, statement->line,
	    !statement->seen.varying);
}

/* Forget that the counter of STATEMENT was set, if it is a loop: that is no
   statement of the text.  */

static void
forget_counter (struct statement *statement, UNUSED void *data)
{
  if (statement->start)
    statement->start->seen.executed = false;
  if (statement->step)
    statement->step->seen.executed = false;
}

/* Spell STATEMENT with a builtin, which every compiler has an intrinsic for.
 */

static void
avoid_asm (struct statement *statement, void *data)
{
  (void) data;
  if (statement->code == STMT_COLLECTIVE
      && statement->collective == COLLECTIVE_FULL_SHUFFLE)
    statement->collective = COLLECTIVE_SHUFFLE_XOR;
}

/* Write the arguments that gcc needs for kernels like SAMPLE.  */

static void
write_arguments (const struct kernel *sample)
{
  FILE *file = fopen ("arguments", "w");
  if (!file
      || fprintf (file, "%s %s\n", program_sources (sample->language),
		  program_flags (sample))
	     < 0
      || fclose (file) != 0)
    err (2, "arguments");
}

int
main (int argc, char **argv)
{
  if (argc != 6)
    errx (2,
	  "usage: probes host|openacc|openmp LANGUAGE FEATURES FIRST COUNT");
  bool host = strcmp (argv[1], "host") == 0;
  uint32_t first = parse_number (argv[4]);
  int count = (int) parse_number (argv[5]);
  struct kernel_options options = { .language = language_named (argv[2]) };
  if (count < 1)
    errx (2, "there are no seeds");
  if (host && options.language == LANGUAGE_FORTRAN)
    errx (2, "Fortran has no reconv_kernel, so no warp code for the host");
  parse_features (&options, argv[3]);
  parse_features (&options, host ? "no-openmp,builtins,reconv-kernel"
			    : strcmp (argv[1], "openmp") == 0 ? "openmp"
							      : "no-openmp");

  VECTOR (struct kernel *) kernels = { 0 };
  for (int i = 0; i < count; i++)
    {
      struct kernel *kernel = generate_kernel (first + (uint32_t) i, &options);
      if (host)
	visit_kernel (kernel, avoid_asm, NULL);
      PUSH (kernels, kernel);
    }
  write_program (".", kernels.items, count, true);
  write_arguments (kernels.items[0]);
  for (int i = 0; i < count; i++)
    {
      visit_kernel (kernels.items[i], forget_counter, NULL);
      visit_kernel (kernels.items[i], print_truth, kernels.items[i]);
      free_kernel (kernels.items[i]);
    }
  free (kernels.items);
  return 0;
}
