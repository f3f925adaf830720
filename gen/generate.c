/* Generate a kernel and its helpers from a seed.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "generator.h"

/* Decide which features the kernel of GEN has, within OPTIONS.  */

static void
choose_features (struct generator *gen, const struct kernel_options *options)
{
  static const int percents[FEATURE_COUNT] = {
#define FEATURE(CODE, NAME, PERCENT) PERCENT,
#include "features.def"
#undef FEATURE
  };
  const enum choice *wanted = options->features;
  for (int i = 0; i < FEATURE_COUNT; i++)
    {
      bool drawn = chance (gen, percents[i]);
      gen->kernel->has[i]
	  = wanted[i] == SOMETIMES ? drawn : wanted[i] == ALWAYS;
    }

  /* Only builtins know how many lanes a warp has in each part of a region. */
  HAS (gen, REGIONS) &= (wanted[FEATURE_BUILTINS] != NEVER
			 && wanted[FEATURE_RECONV_KERNEL] != ALWAYS);
  HAS (gen, BUILTINS)
      |= HAS (gen, REGIONS) || options->language == LANGUAGE_FORTRAN;
  HAS (gen, WORKERS) &= HAS (gen, REGIONS);
  HAS (gen, RECORDS) &= HAS (gen, TYPES);
  HAS (gen, VARIANTS) &= HAS (gen, OPENMP);
}

/* Decide how the kernel of GEN is entered, and what its text is like.  */

static void
choose_style (struct generator *gen)
{
  struct kernel *kernel = gen->kernel;
  kernel->guarded_asm = chance (gen, 20);
  kernel->inline_asm = chance (gen, 60);
  kernel->opaque_pointers = chance (gen, 50);
  kernel->passes_memory = chance (gen, 55);
  kernel->by_value = chance (gen, 50);
  kernel->entry = chance (gen, 30) ? ENTRY_INLINED : ENTRY_CALLED;
  if (HAS (gen, RECONV_KERNEL))
    kernel->entry = ENTRY_KERNEL;
  bool partial = kernel->entry == ENTRY_INLINED && chance (gen, 30);
  kernel->lanes = partial ? LANE_BIT (SHORT_LOOP) - 1 : ALL_LANES;
  if (HAS (gen, REGIONS))
    {
      kernel->entry = ENTRY_REGION;
      kernel->lanes = LANE_BIT (0);
    }
  gen->uniform_share = 15 + 20 * draw (gen, 4);
  gen->jumps = chance (gen, 65);
  kernel->gotos = gen->jumps && chance (gen, 40);
}

/* What repair_shuffle needs and reports.  */
struct repair
{
  const struct kernel_options *options;
  bool changed;
};

/* Make STATEMENT a ballot or a broadcast if it is a shuffle that lacked a
 * lane.  */

static void
repair_shuffle (struct statement *statement, void *data)
{
  struct repair *repair = data;
  if (!statement->seen.undefined
      || (statement->collective == COLLECTIVE_FULL_SHUFFLE
	      ? repair->options->broken_shuffles
	      : repair->options->absent_reads))
    return;
  statement->collective
      = (statement->value->type == TYPE_WORD ? COLLECTIVE_BALLOT
					     : COLLECTIVE_BROADCAST);
  statement->whole_record = false;
  statement->index = NULL;
  repair->changed = true;
}

/* Interpret KERNEL and repair it.  Return false if it runs for too long.  */

static bool
settle (struct kernel *kernel, const struct kernel_options *options)
{
  struct repair repair = { options, true };
  while (repair.changed)
    {
      if (!interpret_kernel (kernel))
	return false;
      repair.changed = false;
      visit_kernel (kernel, repair_shuffle, &repair);
    }
  return true;
}

/* Return the kernel that SEED and OPTIONS stand for.  */

struct kernel *
generate_kernel (uint32_t seed, const struct kernel_options *options)
{
  struct generator gen = { .random = (uint64_t) seed << 32 };
  for (;;)
    {
      struct kernel *kernel = gen.kernel = NEW (struct kernel, 1);
      kernel->seed = seed;
      kernel->language = options->language;
      choose_features (&gen, options);
      choose_style (&gen);
      choose_types (&gen);
      make_functions (&gen);
      if (settle (kernel, options))
	return kernel;
      free_kernel (kernel);
    }
}
