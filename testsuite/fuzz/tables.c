/* Print what a campaign found.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "campaign.h"

#include <math.h>

enum
{
  /* How many seeds of one kind and trial are listed.  */
  MAX_LISTED = 20,
  FLAGS_WIDTH = 40
};

typedef bool verdict_test (const struct verdict *verdict);

/* Define the verdict_test NAME, which holds of V if CONDITION does.  */
#define DEFINE_TEST(NAME, CONDITION)                                          \
  static bool NAME (const struct verdict *v) { return CONDITION; }

DEFINE_TEST (compared_early, v->compared[RULE_EARLY])
DEFINE_TEST (compared_stack, v->compared[RULE_STACK])
DEFINE_TEST (compared_independent, v->compared[RULE_INDEPENDENT])
DEFINE_TEST (wrong_early, v->wrong[RULE_EARLY])
DEFINE_TEST (wrong_stack, v->wrong[RULE_STACK])
DEFINE_TEST (wrong_stack_only, wrong_stack (v) && !wrong_early (v))
DEFINE_TEST (wrong_independent, v->wrong[RULE_INDEPENDENT])
DEFINE_TEST (wrong_independent_only,
	     wrong_independent (v) && !wrong_stack (v) && !wrong_early (v))
DEFINE_TEST (failed, v->failed)
DEFINE_TEST (reported, v->reported)

DEFINE_TEST (masked, v->strangers && !is_wrong (v))
DEFINE_TEST (masked_caught, masked (v) && v->reported)
DEFINE_TEST (masked_missed, masked (v) && !v->reported)
DEFINE_TEST (caught, is_wrong (v) && v->reported)
DEFINE_TEST (missed, is_wrong (v) && !v->reported)
DEFINE_TEST (suspected, is_right (v) && v->reported)

/* The verdicts of one trial.  */
struct row
{
  struct trial trial;
  const struct campaign *campaign;
  const struct verdict *verdicts;
};

/* Set ROW to the INDEXth trial of CAMPAIGN.  Return false past the last.  */

static bool
get_row (const struct campaign *campaign, int index, struct row *row)
{
  int flag_set = index / campaign->compilers.length;
  int compiler = index % campaign->compilers.length;
  if (flag_set == campaign->flag_sets.length)
    return false;
  *row = (struct row){ campaign_trial (campaign, flag_set, compiler), campaign,
		       campaign_verdicts (campaign, flag_set, compiler) };
  return true;
}

/* Return how many verdicts of ROW pass TEST.  */

static int
count (const struct row *row, verdict_test *test)
{
  int found = 0;
  for (int i = 0; i < row->campaign->seed_count; i++)
    found += test (&row->verdicts[i]);
  return found;
}

/* Return PART as a percentage of WHOLE.  */

static double
percentage (double part, double whole)
{
  return whole > 0 ? 100 * part / whole : 0;
}

/* Start a line of a table with FLAGS and COMPILER.  */

static void
print_label (const char *flags, const char *compiler)
{
  printf ("%-*s %-11s", FLAGS_WIDTH, flags, compiler);
}

/* Print how many verdicts of ROW pass PART, of those that pass WHOLE.  */

static void
print_share (const struct row *row, verdict_test *part, verdict_test *whole)
{
  int some = count (row, part), all = count (row, whole);
  printf (" %5d/%-5d %5.1f%%", some, all, percentage (some, all));
}

/* List the seeds of ROW that pass TEST, as WHAT.  Return true if none does. */

static bool
list_seeds (const struct row *row, verdict_test *test, const char *what)
{
  const struct campaign *campaign = row->campaign;
  int found = 0, first = 0;
  for (int i = 0; i < campaign->seed_count; i++)
    {
      if (!test (&row->verdicts[i]) || found++ >= MAX_LISTED)
	continue;
      if (found == 1)
	{
	  first = i;
	  printf ("\n%s %s, %s:\n ", compiler_names[row->trial.compiler],
		  row->trial.flags, what);
	}
      printf (" %u", campaign->first_seed + (uint32_t) i);
    }
  if (found == 0)
    return true;
  printf ("%s\n", found > MAX_LISTED ? " ..." : "");
  if (row->verdicts[first].note[0])
    printf ("  %s\n", row->verdicts[first].note);
  printf ("  make reduce SEED=%u COMPILERS=%s FLAGS='%s'%s\n",
	  campaign->first_seed + (uint32_t) first,
	  compiler_names[row->trial.compiler], row->trial.flags,
	  campaign->hint);
  return false;
}

/* List the seeds that are wrong in ROW.  Return true if there is none.  */

static bool
list_wrong (const struct row *row)
{
  bool good = list_seeds (row, wrong_early, "wrong under the early rule");
  good &= list_seeds (row, wrong_stack_only, "wrong under the stack rule");
  good &= list_seeds (row, wrong_independent_only,
		      "wrong under the independent rule only");
  return good;
}

/* List what went wrong in ROW that must not.  Return false if that is the
   plugin's fault.  */

static bool
list_faults (const struct row *row)
{
  bool good = list_seeds (row, failed, "not built or not run");
  if (row->trial.compiler == COMPILER_RECONV)
    {
      good &= list_wrong (row);
      good &= list_seeds (row, reported, "reported by the verifier");
    }
  return good || row->trial.compiler > COMPILER_UNPROTECTED;
}

/* List the faults of every trial of CAMPAIGN.  Return true if there is none.
 */

static bool
list_all_faults (const struct campaign *campaign)
{
  bool good = true;
  struct row row;
  for (int i = 0; get_row (campaign, i, &row); i++)
    good &= list_faults (&row);
  return good;
}

/* Print the share of wrong kernels in each trial.  A peer's wrong seeds are
   listed only if it runs alone.  */

bool
report_results (struct campaign *campaign)
{
  run_campaign (campaign);
  print_label ("flags", "compiler");
  printf (" %18s %18s %18s %6s %6s %8s\n", "wrong: early", "stack",
	  "independent", "masked", "failed", "reported");
  struct row row;
  for (int i = 0; get_row (campaign, i, &row); i++)
    {
      print_label (row.trial.flags, compiler_names[row.trial.compiler]);
      print_share (&row, wrong_early, compared_early);
      print_share (&row, wrong_stack, compared_stack);
      print_share (&row, wrong_independent, compared_independent);
      printf (" %6d %6d %8d\n", count (&row, masked), count (&row, failed),
	      count (&row, reported));
    }
  if (campaign->compilers.length == 1
      && campaign->compilers.items[0] != COMPILER_RECONV)
    for (int i = 0; get_row (campaign, i, &row); i++)
      list_wrong (&row);
  return list_all_faults (campaign);
}

/* Print how the verifier's messages match the model's verdicts.  */

bool
report_verifier (struct campaign *campaign)
{
  run_campaign (campaign);
  print_label ("flags", "compiler");
  printf (" %18s %18s %18s\n", "reported of wrong", "of masked", "of right");
  struct row row;
  for (int i = 0; get_row (campaign, i, &row); i++)
    {
      print_label (row.trial.flags, compiler_names[row.trial.compiler]);
      print_share (&row, caught, is_wrong);
      print_share (&row, masked_caught, masked);
      print_share (&row, suspected, is_right);
      printf ("\n");
    }
  bool good = true;
  for (int i = 0; get_row (campaign, i, &row); i++)
    if (row.trial.compiler == COMPILER_UNPROTECTED)
      {
	good &= list_seeds (&row, missed, "wrong and not reported");
	list_seeds (&row, masked_missed, "masked and not reported");
	list_seeds (&row, suspected, "right and reported");
      }
  return list_all_faults (campaign) && good;
}

/* Print the instructions that ROW issues beside those of BASE, on the kernels
   that both get right, and the kernel on which it loses most.  */

static void
print_issued (const struct row *row, const struct row *base)
{
  double issued = 0, base_issued = 0, ratios = 0, worst_ratio = 1;
  int kernels = 0, worst = 0;
  for (int i = 0; i < row->campaign->seed_count; i++)
    if (is_right (&base->verdicts[i]) && is_right (&row->verdicts[i])
	&& base->verdicts[i].issued && row->verdicts[i].issued)
      {
	double own = row->verdicts[i].issued, other = base->verdicts[i].issued;
	kernels++;
	issued += own;
	base_issued += other;
	ratios += log (own / other);
	if (own / other > worst_ratio)
	  {
	    worst_ratio = own / other;
	    worst = i;
	  }
      }
  print_label (row->trial.flags, compiler_names[row->trial.compiler]);
  printf (" %7d %10.0f %7.4f %7.4f", kernels, issued,
	  percentage (issued, base_issued) / 100,
	  exp (percentage (ratios, kernels) / 100));
  if (worst_ratio > 1)
    printf ("  %u (%.2f)", row->campaign->first_seed + (uint32_t) worst,
	    worst_ratio);
  printf ("\n");
}

/* Print the instructions issued, as ratios to the first compiler's.  */

bool
report_issued (struct campaign *campaign)
{
  run_campaign (campaign);
  print_label ("flags", "compiler");
  printf (" %7s %10s %7s %7s  %s\n", "kernels", "issued", "ratio", "geomean",
	  "worst seed");
  struct row row, base = { 0 };
  for (int i = 0; get_row (campaign, i, &row); i++)
    {
      if (i % campaign->compilers.length == 0)
	base = row;
      print_issued (&row, &base);
    }
  return list_all_faults (campaign);
}
