/* Compare the warnings on generated kernels with the reference interpreter.
   SPDX-License-Identifier: GPL-3.0-or-later

   Usage: generated GCC PLUGIN INCLUDE DIRECTORY FIRST-SEED SEEDS FLAGS...

   Each full-mask shuffle that only part of the warp reaches must get a
   warning.  One that the whole warp reaches may rightly get one too, for other
   inputs might part the lanes, so those are only counted.  */

#include "fuzz/trial.h"

#include <stdlib.h>
#include <string.h>

enum
{
  BATCH = 50,
  FIRST_FLAGS = 7
};

struct tally
{
  const struct kernel *kernel;
  const char *log;
  /* By whether the warp was partial, and whether there was a warning.  */
  int count[2][2];
};

/* Whether LOG says that the collective on LINE of SEED lacks some lanes.  */
static bool
warned_p (const char *log, uint32_t seed, int line)
{
  static const char message[] = ": warning: 'shfl' needs";
  char *place = text_of ("seed-%u.c:%d:", seed, line);
  bool found = false;
  for (const char *p = log; !found && (p = strstr (p, place));)
    {
      p += strlen (place);
      found = !strncmp (p + strspn (p, "0123456789"), message,
			sizeof message - 1);
    }
  free (place);
  return found;
}

/* Add STATEMENT to the tally at DATA, if it is a full-mask shuffle that ran.
 */
static void
count_shuffle (struct statement *statement, void *data)
{
  struct tally *tally = data;
  if (statement->code != STMT_COLLECTIVE || !statement->seen.executed
      || statement->collective != COLLECTIVE_FULL_SHUFFLE)
    return;
  uint32_t seed = tally->kernel->seed;
  bool warned = warned_p (tally->log, seed, statement->line);
  tally->count[statement->seen.partial][warned]++;
  if (statement->seen.partial && !warned)
    printf ("no warning at seed-%u.c:%d\n", seed, statement->line);
}

/* Add to TALLY the COUNT kernels from SEED, built by TRIAL in DIRECTORY.  */
static void
run_batch (const struct trial *trial, const char *directory, uint32_t seed,
	   int count, struct tally *tally)
{
  /* At -O0, OpenMP's lanes never part.  */
  bool openmp = seed / BATCH % 2 && !strstr (trial->flags, "-O0");
  struct kernel_options options = { .broken_shuffles = true };
  /* GCC deletes a const call or any other asm whose result is unused, fault
     and all.  Outside simd, the 32 lanes of OpenMP do run an asm.  */
  parse_features (&options, "volatile,no-bare-const,no-regions");
  options.features[FEATURE_OPENMP] = openmp ? ALWAYS : NEVER;
  struct kernel *kernels[BATCH];
  for (int i = 0; i < count; i++)
    kernels[i] = generate_kernel (seed + (uint32_t) i, &options);
  write_program (directory, kernels, count, false);

  char *path = log_path (directory);
  if (!compile_program (trial, directory, kernels[0], false))
    fatal ("the compiler failed; see %s", path);
  char *log = read_file (path);
  tally->log = log;
  for (int i = 0; i < count; i++)
    {
      tally->kernel = kernels[i];
      visit_kernel (kernels[i], count_shuffle, tally);
      free_kernel (kernels[i]);
    }
  free (log);
  free (path);
}

int
main (int argc, char **argv)
{
  if (argc <= FIRST_FLAGS)
    fatal ("see the head of %s for the arguments", __FILE__);
  setenv ("LC_ALL", "C", 1);
  struct tools tools = { argv[1], NULL, argv[2], NULL, argv[3], "verify=off" };
  uint32_t first = parse_number (argv[5]), seeds = parse_number (argv[6]);

  bool ok = true;
  for (int i = FIRST_FLAGS; i < argc; i++)
    {
      struct trial trial = { &tools, COMPILER_RECONV, argv[i] };
      struct tally t = { 0 };
      for (uint32_t done = 0; done < seeds; done += BATCH)
	run_batch (&trial, argv[4], first + done,
		   seeds - done < BATCH ? (int) (seeds - done) : BATCH, &t);
      printf ("%s, %u seeds from %u: warned about %d of %d shuffles seen "
	      "partial, %d of %d seen whole\n",
	      argv[i], seeds, first, t.count[1][1],
	      t.count[1][1] + t.count[1][0], t.count[0][1],
	      t.count[0][1] + t.count[0][0]);
      ok &= t.count[1][1] > 0 && t.count[1][0] == 0;
    }
  return !ok;
}
