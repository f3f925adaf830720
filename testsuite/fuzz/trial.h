/* Build kernels with one compiler, and judge them on the warp model.
   SPDX-License-Identifier: GPL-3.0-or-later */

#ifndef FUZZ_TRIAL_H
#define FUZZ_TRIAL_H

#include "kernel.h"

enum compiler
{
  COMPILER_RECONV,
  /* The plugin with protect=off.  */
  COMPILER_UNPROTECTED,
  /* Another build of the plugin, to compare with.  */
  COMPILER_BASELINE,
  COMPILER_STOCK,
  /* Stock GCC without the ten passes that break collectives.  */
  COMPILER_FLAGS,
  COMPILER_CLANG,
  COMPILER_COUNT
};

extern const char *const compiler_names[COMPILER_COUNT];

/* The programs and files that every trial uses.  */
struct tools
{
  const char *gcc, *clang, *plugin, *baseline;
  /* The folder of warp.h.  */
  const char *include;
  /* Arguments for the plugin, between spaces, without their prefix.  */
  const char *plugin_arguments;
};

/* One way to compile.  */
struct trial
{
  const struct tools *tools;
  enum compiler compiler;
  /* Options, between spaces.  */
  const char *flags;
};

/* What became of one kernel in one trial.  */
struct verdict
{
  bool compared[RULE_COUNT], wrong[RULE_COUNT];
  /* Lanes met in a group that the reference never forms.  */
  bool strangers;
  /* The compiler failed, or the model could not run its output.  */
  bool failed;
  /* The verifier had something to say.  */
  bool reported;
  /* The instructions issued under the early rule, on the first input; 0 if
     that was not compared.  */
  uint32_t issued;
  /* The first message about the kernel.  */
  char note[128];
};

/* In compile.c.  */
bool can_compile (const struct trial *trial, const struct kernel *kernel);
bool compile_program (const struct trial *trial, const char *directory,
		      const struct kernel *sample, bool show);
char *ptx_path (const struct trial *trial, const char *directory, int index);
char *log_path (const char *directory);

/* In judge.c.  */
void judge_kernels (const struct trial *trial, const char *directory,
		    struct kernel *const *kernels, struct verdict **verdicts,
		    int count);
bool is_right (const struct verdict *verdict);
bool is_wrong (const struct verdict *verdict);

#endif
