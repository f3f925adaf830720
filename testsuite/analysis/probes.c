/* Random kernels with an assertion after each statement, and the truth.
   SPDX-License-Identifier: GPL-3.0-or-later

   Usage: probes host|openacc|openmp FIRST COUNT

   This writes kernels.c and helpers.c in the current folder.  For each
   assertion that the reference interpreter came to, it prints a line

     SEED:LINE:value|block 1|0

   in which 1 means that the value was uniform or the warp whole each time.  */

#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "kernel.h"

/* Print the assertions after STATEMENT, and what is true of them.  */

static void
probe (FILE *out, const struct kernel *kernel,
       const struct statement *statement, void *data)
{
  (void) data;
  if (!statement->seen.executed)
    return;
  (void) fputs (" reconv_assert_converged ();", out);
  printf ("%u:%d:block %d\n", kernel->seed, statement->line,
	  !statement->seen.partial);
  if (statement->code > STMT_CALL)
    return;
  (void) fprintf (out, " PROBE (%u, %s);", kernel->seed,
		  variable_names[statement->variable]);
  printf ("%u:%d:value %d\n", kernel->seed, statement->line,
	  !statement->seen.varying);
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

int
main (int argc, char **argv)
{
  if (argc != 4)
    errx (2, "usage: probes host|openacc|openmp FIRST COUNT");
  bool host = strcmp (argv[1], "host") == 0;
  uint32_t first = (uint32_t) strtoul (argv[2], NULL, 0);
  int count = (int) strtol (argv[3], NULL, 0);
  const struct kernel_options options
      = { .openmp = strcmp (argv[1], "openmp") == 0 ? ALWAYS : NEVER,
	  .builtins = host ? ALWAYS : SOMETIMES,
	  .reconv_kernel = host ? ALWAYS : SOMETIMES };

  VECTOR (struct kernel *) kernels = { 0 };
  for (int i = 0; i < count; i++)
    {
      struct kernel *kernel = generate_kernel (first + (uint32_t) i, &options);
      if (host)
	visit_kernel (kernel, avoid_asm, NULL);
      PUSH (kernels, kernel);
    }
  write_program (".", kernels.items, count,
		 &(struct print_options){ probe, NULL });
  for (int i = 0; i < count; i++)
    free_kernel (kernels.items[i]);
  free (kernels.items);
  return 0;
}
