/* Write, show or reduce the kernel of one seed.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "campaign.h"

#include <stdlib.h>
#include <string.h>

/* One kernel in one trial.  */
struct subject
{
  struct trial trial;
  char *directory;
  struct kernel *kernel;
  /* What became of the kernel as it was generated.  */
  struct verdict verdict;
  /* When cost is reduced: the trial to compare with, and the ratio to keep. */
  struct trial rival;
  double ratio;
};

/* Return what becomes of KERNEL in the trial of SUBJECT.  */

static struct verdict
judge (const struct subject *subject, struct kernel *kernel)
{
  struct verdict verdict, *place = &verdict;
  judge_kernels (&subject->trial, subject->directory, &kernel, &place, 1);
  return verdict;
}

/* Return the first seed of CAMPAIGN in its first trial.  */

static struct subject
first_subject (const struct campaign *campaign)
{
  struct subject subject = {
    .trial = campaign_trial (campaign, 0, 0),
    .directory = text_of ("%s/%u", campaign->directory, campaign->first_seed),
    .kernel = generate_kernel (campaign->first_seed, &campaign->options)
  };
  if (!can_compile (&subject.trial, subject.kernel))
    fatal ("seed %u needs the plugin", campaign->first_seed);
  make_directory (subject.directory);
  subject.verdict = judge (&subject, subject.kernel);
  return subject;
}

/* Print the kernel of SUBJECT, its verdict and how to build it; free it.  */

static void
finish (struct subject *subject)
{
  struct verdict verdict = judge (subject, subject->kernel);
  print_kernel (stdout, subject->kernel);
  printf ("\n%s, entered by %d of 32 lanes\n",
	  subject->kernel->has[FEATURE_OPENMP] ? "OpenMP" : "OpenACC",
	  __builtin_popcount (subject->kernel->lanes));
  for (int rule = 0; rule < RULE_COUNT; rule++)
    printf ("%s rule: %s\n", rejoin_rule_names[rule],
	    !verdict.compared[rule] ? "not compared"
	    : verdict.wrong[rule]   ? "wrong"
				    : "right");
  if (verdict.strangers)
    printf ("lanes meet in a group that the source never forms\n");
  printf ("%u instructions issued\n", verdict.issued);
  if (verdict.note[0])
    printf ("%s\n", verdict.note);
  printf ("\nIn %s:\n", subject->directory);
  compile_program (&subject->trial, subject->directory, subject->kernel, true);
  free_kernel (subject->kernel);
  free (subject->directory);
}

/* Print the first seed of CAMPAIGN, and leave its program and its PTX.  */

bool
show_seed (struct campaign *campaign)
{
  struct subject subject = first_subject (campaign);
  finish (&subject);
  return true;
}

/* Return true if KERNEL shows the worst fault that the subject at DATA had.
   A result that is wrong in silence, or right and reported, must stay so.  */

static bool
shows_same_fault (struct kernel *kernel, void *data)
{
  const struct subject *subject = data;
  const struct verdict *first = &subject->verdict;
  enum rejoin_rule rule = first->wrong[RULE_EARLY] ? RULE_EARLY : RULE_STACK;

  struct verdict now = judge (subject, kernel);
  if (first->failed || now.failed)
    return first->failed && now.failed;
  if (is_wrong (first))
    return now.wrong[rule] && (first->reported || !now.reported);
  return (now.reported == first->reported && now.strangers == first->strangers
	  && !is_wrong (&now)
	  && now.compared[RULE_EARLY] >= first->compared[RULE_EARLY]);
}

/* Return the instructions that KERNEL issues in the trial of SUBJECT over
   those in its rival, or 0 unless both are right and the first is worse by
   more than a few.  */

static double
cost_ratio (const struct subject *subject, struct kernel *kernel)
{
  const struct subject rival
      = { .trial = subject->rival, .directory = subject->directory };
  struct verdict other = judge (&rival, kernel);
  if (!is_right (&other))
    return 0;
  struct verdict own = judge (subject, kernel);
  return (is_right (&own) && own.issued > other.issued + 3
	      ? (double) own.issued / other.issued
	      : 0);
}

/* Return true if KERNEL is as costly as the subject at DATA asks.  */

static bool
is_as_costly (struct kernel *kernel, void *data)
{
  const struct subject *subject = data;
  return cost_ratio (subject, kernel) >= subject->ratio;
}

/* Shrink the kernel of SUBJECT while it keeps half of what it costs more than
   in the second trial of CAMPAIGN.  */

static void
reduce_cost (struct subject *subject, const struct campaign *campaign)
{
  subject->rival = campaign_trial (campaign, 0, 1);
  subject->ratio = (1 + cost_ratio (subject, subject->kernel)) / 2;
  if (subject->ratio < 1)
    fatal ("seed %u is not right and costlier", campaign->first_seed);
  reduce_kernel (subject->kernel, is_as_costly, subject);
  printf ("/* %.2f times the instructions of %s.  */\n",
	  cost_ratio (subject, subject->kernel),
	  compiler_names[subject->rival.compiler]);
}

/* Shrink the first seed of CAMPAIGN, then show it.  With two compilers, what
   must stay is that the first issues more instructions.  */

bool
reduce_seed (struct campaign *campaign)
{
  struct subject subject = first_subject (campaign);
  const struct verdict *verdict = &subject.verdict;
  if (campaign->compilers.length > 1)
    reduce_cost (&subject, campaign);
  else if (verdict->failed || verdict->reported || verdict->strangers
	   || is_wrong (verdict))
    reduce_kernel (subject.kernel, shows_same_fault, &subject);
  else
    fatal ("seed %u shows no fault when compiled alone", campaign->first_seed);
  finish (&subject);
  return true;
}

/* Write as one program those seeds of CAMPAIGN that its first compiler takes,
   for OpenACC unless it asks for OpenMP.  It is meant to run, so no helper
   takes the place of libc's.  */

bool
emit_program (struct campaign *campaign)
{
  struct kernel **kernels = NEW (struct kernel *, campaign->seed_count);
  enum choice *features = campaign->options.features;
  if (features[FEATURE_OPENMP] == SOMETIMES)
    features[FEATURE_OPENMP] = NEVER;
  features[FEATURE_ODD_NAMES] = NEVER;
  struct trial trial = campaign_trial (campaign, 0, 0);
  int count = 0;
  for (int i = 0; i < campaign->seed_count; i++)
    {
      kernels[count] = generate_kernel (campaign->first_seed + (uint32_t) i,
					&campaign->options);
      if (can_compile (&trial, kernels[count]))
	count++;
      else
	free_kernel (kernels[count]);
    }
  if (count == 0)
    fatal ("all of these seeds need the plugin");
  write_program (campaign->directory, kernels, count, false);
  for (int i = 0; i < count; i++)
    free_kernel (kernels[i]);
  free (kernels);
  return true;
}
