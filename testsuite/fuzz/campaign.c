/* Share the seeds of a campaign among parallel jobs.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "campaign.h"

#include <err.h>
#include <errno.h>
#include <ftw.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum
{
  /* The seeds that a job takes at a time: enough to hide the cost of starting
     the compilers.  It is fixed, since a kernel's neighbours in its file can
     change how it is optimized.  */
  CHUNK = 200
};

/* Return the trial of CAMPAIGN with these indices.  */

struct trial
campaign_trial (const struct campaign *campaign, int flag_set, int compiler)
{
  return (struct trial){ &campaign->tools, campaign->compilers.items[compiler],
			 campaign->flag_sets.items[flag_set] };
}

/* Return each seed's verdict in the trial with these indices.  */

struct verdict *
campaign_verdicts (const struct campaign *campaign, int flag_set, int compiler)
{
  int trial = flag_set * campaign->compilers.length + compiler;
  return campaign->verdicts + (size_t) trial * (size_t) campaign->seed_count;
}

/* Make the folder PATH, unless it exists.  */

void
make_directory (const char *path)
{
  if (mkdir (path, 0777) != 0 && errno != EEXIST)
    err (2, "%s", path);
}

/* Return COUNT zeroed objects of SIZE bytes that child processes share.  */

static void *
allocate_shared (size_t count, size_t size)
{
  void *memory = mmap (NULL, count * size, PROT_READ | PROT_WRITE,
		       MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED)
    fatal ("out of memory");
  return memory;
}

/* Put those of the COUNT KERNELS that are OPENMP, or those that are not,
   through every compiler with FLAG_SET, in DIRECTORY.  */

static void
judge_kind (const struct campaign *campaign, int flag_set,
	    const char *directory, struct kernel *const *kernels, int count,
	    bool openmp)
{
  for (int compiler = 0; compiler < campaign->compilers.length; compiler++)
    {
      struct verdict *all = campaign_verdicts (campaign, flag_set, compiler);
      struct kernel *chosen[CHUNK];
      struct verdict *verdicts[CHUNK];
      struct trial trial = campaign_trial (campaign, flag_set, compiler);
      int length = 0;
      for (int i = 0; i < count; i++)
	if (kernels[i]->has[FEATURE_OPENMP] == openmp
	    && can_compile (&trial, kernels[i]))
	  {
	    chosen[length] = kernels[i];
	    verdicts[length++] = &all[kernels[i]->seed - campaign->first_seed];
	  }
      judge_kernels (&trial, directory, chosen, verdicts, length);
    }
}

/* Do the task NUMBER, one chunk with one set of flags, in DIRECTORY.  */

static void
do_task (const struct campaign *campaign, int number, const char *directory)
{
  int flag_set = number % campaign->flag_sets.length;
  int start = number / campaign->flag_sets.length * CHUNK, count = 0;
  struct kernel *kernels[CHUNK];
  for (; count < CHUNK && start + count < campaign->seed_count; count++)
    kernels[count] = generate_kernel (
	campaign->first_seed + (uint32_t) (start + count), &campaign->options);
  judge_kind (campaign, flag_set, directory, kernels, count, false);
  judge_kind (campaign, flag_set, directory, kernels, count, true);
  for (int i = 0; i < count; i++)
    free_kernel (kernels[i]);
}

/* Remove PATH, for nftw.  */

static int
remove_entry (const char *path, UNUSED const struct stat *status,
	      UNUSED int type, UNUSED struct FTW *place)
{
  return remove (path);
}

/* Be one job of CAMPAIGN: do tasks until NEXT is past the last.  */

static _Noreturn void
work (const struct campaign *campaign, atomic_int *next)
{
  char *directory = text_of ("%s/job-XXXXXX", campaign->directory);
  if (!mkdtemp (directory))
    err (2, "%s", directory);
  int tasks = ((campaign->seed_count + CHUNK - 1) / CHUNK
	       * campaign->flag_sets.length);
  for (int number; (number = atomic_fetch_add (next, 1)) < tasks;)
    {
      if (isatty (STDERR_FILENO))
	fprintf (stderr, "%d of %d\r", number + 1, tasks);
      do_task (campaign, number, directory);
    }
  _exit (nftw (directory, remove_entry, 4, FTW_DEPTH | FTW_PHYS) != 0);
}

/* Fill in all verdicts of CAMPAIGN.  */

void
run_campaign (struct campaign *campaign)
{
  int trials = campaign->flag_sets.length * campaign->compilers.length;
  campaign->verdicts
      = allocate_shared ((size_t) trials * (size_t) campaign->seed_count,
			 sizeof (struct verdict));
  atomic_int *next = allocate_shared (1, sizeof *next);
  printf ("%d kernels in %s from seed %u, on the warp model\n\n",
	  campaign->seed_count, language_names[campaign->options.language],
	  campaign->first_seed);
  fflush (stdout);
  for (int job = 0; job < campaign->jobs; job++)
    {
      pid_t child = fork ();
      if (child < 0)
	err (2, "cannot start a job");
      if (child == 0)
	work (campaign, next);
    }
  bool finished = true;
  for (int status; wait (&status) > 0;)
    finished &= status == 0;
  if (!finished)
    fatal ("a job did not finish");
}
