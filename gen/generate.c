/* Generate a kernel and its helpers from a seed.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "generator.h"

/* Return whether a kernel has a feature that the options give as CHOICE, and
   that PERCENT of kernels have by default.  */

static bool
choose (struct generator *gen, enum choice choice, int percent)
{
  bool drawn = chance (gen, percent);
  return choice == SOMETIMES ? drawn : choice == ALWAYS;
}

/* Decide what kind of kernel GEN makes, within OPTIONS.  */

static void
choose_style (struct generator *gen, const struct kernel_options *options)
{
  struct kernel *kernel = gen->kernel;
  kernel->openmp = choose (gen, options->openmp, 30);
  kernel->builtins = choose (gen, options->builtins, 25);
  kernel->volatile_asm = choose (gen, options->volatile_asm, 60);
  kernel->guarded_asm = chance (gen, 20);
  kernel->inline_asm = chance (gen, 60);
  kernel->opaque_pointers = chance (gen, 50);
  kernel->entry = chance (gen, 20) ? ENTRY_INLINED : ENTRY_CALLED;
  if (choose (gen, options->reconv_kernel, 30))
    kernel->entry = ENTRY_KERNEL;
  bool partial = kernel->entry == ENTRY_INLINED && chance (gen, 30);
  kernel->lanes = partial ? LANE_BIT (SHORT_LOOP) - 1 : ALL_LANES;
  int helpers = 1 + draw (gen, 2);
  kernel->function_count
      = 1 + (choose (gen, options->helpers, 40) ? helpers : 0);
  gen->uniform_share = 15 + 20 * draw (gen, 4);
  gen->jumps = chance (gen, 65);
  gen->gotos = gen->jumps && chance (gen, 40);
  gen->switches = options->switches != NEVER;
}

/* Point the recursive calls among STATEMENT at the function DATA.  */

static void
retarget_recursion (struct statement *statement, void *data)
{
  struct kernel_function *twin = data;
  if (statement->callees[0] == twin + 1)
    statement->callees[0] = twin;
}

/* Make the INDEXth function of the kernel.  The later ones exist.  */

static void
make_function (struct generator *gen, int index)
{
  struct kernel_function *function = &gen->kernel->functions[index];
  int last = gen->kernel->function_count - 1;
  if (index > 0 && index + 1 == last && chance (gen, 25))
    {
      /* A twin, for identical code folding.  */
      *function = function[1];
      function->index = index;
      function->body = copy_statement (gen, function[1].body);
      visit_statements (function->body, retarget_recursion, function);
      return;
    }

  function->index = index;
  if (index > 0)
    function->linkage = LINK_ALWAYS_INLINE + draw (gen, 4);
  function->is_const = function->linkage >= LINK_NO_INLINE && chance (gen, 25);
  /* GCC gives a public function that calls itself an alias, which nvptx
     refuses.  */
  bool recursive = ((function->linkage == LINK_STATIC
		     || function->linkage == LINK_NO_INLINE)
		    && chance (gen, 35));
  gen->function = function;
  gen->budget = index == 0 ? 3 + draw (gen, 7) : 1 + draw (gen, 3);
  gen->label_count = gen->placed_labels = gen->condition_count = 0;
  function->body = random_body (gen, recursive);
}

/* What repair_shuffle needs and reports.  */
struct repair
{
  bool keep_broken, changed;
};

/* Make STATEMENT a ballot if it is a shuffle that lacked a lane.  */

static void
repair_shuffle (struct statement *statement, void *data)
{
  struct repair *repair = data;
  if (!statement->seen.undefined
      || (repair->keep_broken
	  && statement->collective == COLLECTIVE_FULL_SHUFFLE))
    return;
  statement->collective = COLLECTIVE_BALLOT;
  statement->index = NULL;
  repair->changed = true;
}

/* Interpret KERNEL and repair it.  Return false if it runs for too long.  */

static bool
settle (struct kernel *kernel, const struct kernel_options *options)
{
  struct repair repair = { options->broken_shuffles, true };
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
      choose_style (&gen, options);
      for (int index = kernel->function_count - 1; index >= 0; index--)
	make_function (&gen, index);
      if (settle (kernel, options))
	return kernel;
      free_kernel (kernel);
    }
}
