/* Compare the warnings on generated kernels with the reference interpreter.
   SPDX-License-Identifier: GPL-3.0-or-later

   Usage: generated GCC PLUGIN INCLUDE DIRECTORY FIRST-SEED SEEDS FLAGS...

   Each full-mask shuffle that only part of the warp reaches must get a
   warning.  So must most of the other shuffles that read an absent lane, if
   the kernel's outcome depends on what they get.  A shuffle that was right may
   rightly get one too, for other inputs might part the lanes.  Some more are
   tried, and the rest are only counted.  */

#include "fuzz/trial.h"

#include <stdlib.h>
#include <string.h>

enum
{
  BATCH = 50,
  FIRST_FLAGS = 7,
  WANTED_PERCENT = 80 /* Low enough for a small sample.  */
};

/* What the interpreter says of a shuffle.  */
enum finding
{
  RIGHT,
  LUCKY,    /* It lacks a lane only for another input.  */
  HARMLESS, /* It reads an absent lane, but nothing comes of that.  */
  WRONG,
  FINDINGS
};

struct tally
{
  bool full_mask; /* Which shuffles are counted.  */
  const char *log;
  struct kernel *kernel;
  /* By finding, and whether there was a warning.  */
  int count[FINDINGS][2];
};

/* Whether LOG has a warning with TEXT for the collective on LINE of SEED.  */
static bool
warned_p (const char *log, uint32_t seed, int line, const char *text)
{
  char *place = text_of ("seed-%u.c:%d:", seed, line);
  bool found = false;
  for (const char *p = log; !found && (p = strstr (p, place));)
    {
      p += strlen (place);
      char *message = text_of ("%.*s", (int) strcspn (p, "\n"), p);
      found = strstr (message, ": warning: ") && strstr (message, text);
      free (message);
    }
  free (place);
  return found;
}

/* Whether the outcome of KERNEL depends on what its shuffle STATEMENT gets
   from absent lanes.  */
static bool
matters_p (struct kernel *kernel, struct statement *statement)
{
  static const int values[] = { 1, 102, 0 };
  struct warp_state usual = kernel->expected;
  bool matters = false;
  for (int i = 0; i < COUNT_OF (values); i++)
    {
      statement->absent_value = values[i];
      matters |= !interpret_kernel (kernel)
		 || memcmp (&usual, &kernel->expected, sizeof usual) != 0;
    }
  return matters;
}

/* Whether the shuffle STATEMENT lacked a lane in the last run.  */
static bool
lacked_lane_p (const struct statement *statement)
{
  return statement->collective == COLLECTIVE_FULL_SHUFFLE
	     ? statement->seen.partial
	     : statement->seen.undefined;
}

/* Whether it does for one of the other inputs of KERNEL.  */
static bool
lucky_p (struct kernel *kernel, const struct statement *statement)
{
  bool lacked = false;
  while (!lacked && ++kernel->input < MAX_INPUTS)
    lacked = interpret_kernel (kernel) && lacked_lane_p (statement);
  kernel->input = 0;
  interpret_kernel (kernel);
  return lacked;
}

/* What is to be said of the shuffle STATEMENT in TALLY.  */
static enum finding
judge (const struct tally *tally, struct statement *statement)
{
  if (!lacked_lane_p (statement))
    return lucky_p (tally->kernel, statement) ? LUCKY : RIGHT;
  return tally->full_mask || matters_p (tally->kernel, statement) ? WRONG
								  : HARMLESS;
}

/* Add STATEMENT to the tally at DATA, if it is such a shuffle and ran.  That
   of a structure is reported in a function that all of them share.  */
static void
count_shuffle (struct statement *statement, void *data)
{
  struct tally *tally = data;
  enum collective collective = statement->collective;
  if (statement->code != STMT_COLLECTIVE || !statement->seen.executed
      || statement->whole_record
      || (tally->full_mask ? collective != COLLECTIVE_FULL_SHUFFLE
			   : collective < COLLECTIVE_SHUFFLE
				 || collective > COLLECTIVE_SHUFFLE_DOWN))
    return;
  uint32_t seed = tally->kernel->seed;
  bool warned
      = warned_p (tally->log, seed, statement->line,
		  tally->full_mask ? "'shfl' needs" : "may read a lane");
  enum finding finding = judge (tally, statement);
  tally->count[finding][warned]++;
  if (finding == WRONG && !warned)
    printf ("no warning at seed-%u.c:%d\n", seed, statement->line);
}

/* Add to TALLY the COUNT kernels from SEED, built by TRIAL in DIRECTORY.  */
static void
run_batch (const struct trial *trial, const char *directory, uint32_t seed,
	   int count, struct tally *tally)
{
  /* At -O0, OpenMP's lanes never part.  */
  bool openmp = seed / BATCH % 2 && !strstr (trial->flags, "-O0");
  struct kernel_options options = { .broken_shuffles = tally->full_mask,
				    .absent_reads = !tally->full_mask };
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

/* Print TALLY, and return whether it is good enough.  */
static bool
summarize (const struct tally *tally)
{
  static const char *const names[FINDINGS]
      = { "right", "lucky", "harmless", "wrong" };
  printf ("%s: warned about",
	  tally->full_mask ? "full masks" : "other shuffles");
  for (int finding = WRONG; finding >= RIGHT; finding--)
    if (finding != HARMLESS || !tally->full_mask)
      printf (" %d of %d %s%s", tally->count[finding][true],
	      tally->count[finding][true] + tally->count[finding][false],
	      names[finding], finding == RIGHT ? "\n" : ",");
  const int *wrong = tally->count[WRONG];
  int percent = tally->full_mask ? 100 : WANTED_PERCENT;
  return wrong[true] > 0
	 && 100 * wrong[true] >= percent * (wrong[true] + wrong[false]);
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
    for (int full_mask = 1; full_mask >= 0; full_mask--)
      {
	struct trial trial = { &tools, COMPILER_RECONV, argv[i] };
	struct tally tally = { .full_mask = full_mask };
	for (uint32_t done = 0; done < seeds; done += BATCH)
	  run_batch (&trial, argv[4], first + done,
		     seeds - done < BATCH ? (int) (seeds - done) : BATCH,
		     &tally);
	printf ("%s, %u seeds from %u, ", argv[i], seeds, first);
	ok &= summarize (&tally);
      }
  return !ok;
}
