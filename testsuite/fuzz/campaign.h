/* Many seeds through several compilers and sets of flags.
   SPDX-License-Identifier: GPL-3.0-or-later */

#ifndef FUZZ_CAMPAIGN_H
#define FUZZ_CAMPAIGN_H

#include "trial.h"

struct campaign
{
  struct tools tools;
  struct kernel_options options;
  /* Where the programs are built.  */
  const char *directory;
  uint32_t first_seed;
  int seed_count, jobs;
  VECTOR (enum compiler) compilers;
  VECTOR (const char *) flag_sets;
  /* What to add to `make reduce' to get the same kernels and plugin.  */
  const char *hint;

  /* In memory that the jobs share.  */
  struct verdict *verdicts;
};

/* In campaign.c.  */
struct trial campaign_trial (const struct campaign *campaign, int flag_set,
			     int compiler);
struct verdict *campaign_verdicts (const struct campaign *campaign,
				   int flag_set, int compiler);
void make_directory (const char *path);
void run_campaign (struct campaign *campaign);

/* In tables.c.  Each runs CAMPAIGN, prints a table, and returns false if the
   plugin is at fault.  */
bool report_results (struct campaign *campaign);
bool report_verifier (struct campaign *campaign);
bool report_issued (struct campaign *campaign);

/* In single.c.  Likewise, with no table.  */
bool emit_program (struct campaign *campaign);
bool show_seed (struct campaign *campaign);
bool reduce_seed (struct campaign *campaign);

#endif
