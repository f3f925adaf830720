/* Shrink a kernel for as long as it shows a fault.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* Each change is made in place, tried, and undone unless the kernel is still
   valid and interesting.  No step makes a condition constant; expressions.c
   says why.  */

#include "kernel.h"

struct reducer
{
  struct kernel *kernel;
  kernel_test *interesting;
  void *data;
  bool progress;
};

/* Return true if the change just made is to stay.  */

static bool
keep (struct reducer *reducer)
{
  if (!interpret_kernel (reducer->kernel)
      || !reducer->interesting (reducer->kernel, reducer->data))
    return false;
  reducer->progress = true;
  return true;
}

/* Try to make STATEMENT a copy of REPLACEMENT, if there is one.  */

static bool
try_statement (struct reducer *reducer, struct statement *statement,
	       const struct statement *replacement)
{
  if (!replacement)
    return false;
  struct statement saved = *statement;
  *statement = *replacement;
  if (keep (reducer))
    return true;
  *statement = saved;
  return false;
}

/* Return true if STATEMENT prints as nothing.  */

static bool
is_empty (const struct statement *statement)
{
  for (int i = 0; i < statement->child_count; i++)
    if (!is_empty (statement->children[i]))
      return false;
  return statement->code == STMT_BLOCK;
}

/* Try to delete STATEMENT, or to keep only a part of it.  */

static void
shrink_statement (struct statement *statement, void *data)
{
  struct reducer *reducer = data;
  static const struct statement nothing = { .code = STMT_BLOCK };
  bool counts = statement->code == STMT_ASSIGN && statement->variable >= VAR_I;
  if (counts || is_empty (statement)
      || try_statement (reducer, statement, &nothing)
      || try_statement (reducer, statement, statement->body)
      || try_statement (reducer, statement, statement->other))
    return;

  struct statement simpler = *statement;
  if (statement->other && is_empty (statement->other))
    simpler.other = NULL;
  else if (statement->code == STMT_CALL && statement->index)
    simpler.index = NULL, simpler.callees[1] = NULL;
  else if (statement->guard || statement->lambda)
    simpler.guard = NULL, simpler.lambda = false;
  else if (statement->start && statement->form != LOOP_FOR)
    simpler.form = LOOP_FOR;
  else
    return;
  try_statement (reducer, statement, &simpler);
}

/* Try to put REPLACEMENT in PLACE, if there is one and it has the type.  */

static bool
try_expression (struct reducer *reducer, struct expression **place,
		struct expression *replacement)
{
  struct expression *saved = *place;
  if (!replacement || replacement->type != saved->type)
    return false;
  *place = replacement;
  if (keep (reducer))
    return true;
  *place = saved;
  return false;
}

/* Try to replace the value in PLACE by 1, or by one of its operands.  */

static void
shrink_value (struct reducer *reducer, struct expression **place)
{
  static struct expression one = { .code = EXPR_CONSTANT, .value = 1 };
  if (!*place || (*place)->code == EXPR_CONSTANT
      || try_expression (reducer, place, &one))
    return;
  while (try_expression (reducer, place, (*place)->left)
	 || try_expression (reducer, place, (*place)->right))
    continue;
}

/* Try to replace the condition in PLACE by one that it is made of.  */

static void
shrink_condition (struct reducer *reducer, struct expression **place)
{
  while (*place
	 && ((*place)->code >= EXPR_BOTH || (*place)->code == EXPR_LIKELY)
	 && (try_expression (reducer, place, (*place)->left)
	     || try_expression (reducer, place, (*place)->right)))
    continue;
}

/* Try to simplify the expressions of STATEMENT.  */

static void
shrink_expressions (struct statement *statement, void *data)
{
  if (statement->code == STMT_IF || statement->code == STMT_LOOP)
    shrink_condition (data, &statement->value);
  else if (statement->code != STMT_SWITCH && statement->variable < VAR_I
	   && !statement->whole_record)
    shrink_value (data, &statement->value);
}

/* Try to clear the feature FLAG of the kernel.  */

static void
try_without (struct reducer *reducer, bool *flag)
{
  if (*flag)
    {
      *flag = false;
      *flag = !keep (reducer);
    }
}

/* Try to make FUNCTION, or its loop, an ordinary one.  */

static void
shrink_function (struct reducer *reducer, struct kernel_function *function)
{
  try_without (reducer, &function->is_const);
  try_without (reducer, &function->host_caller);
  try_without (reducer, &function->is_template);
  struct kernel_function saved = *function;
  function->odd_name = NULL;
  if (saved.odd_name && !keep (reducer))
    *function = saved;
  saved = *function;
  function->linkage
      = saved.linkage == LINK_WEAK ? LINK_OTHER_FILE : LINK_NO_INLINE;
  if ((saved.linkage != LINK_WEAK && saved.linkage != LINK_VARIANT)
      || !keep (reducer))
    *function = saved;
  saved = *function;
  function->loop.survivor = SURVIVOR_NONE;
  if (saved.loop.survivor && !keep (reducer))
    *function = saved;
}

/* Try to make the kernel a plain OpenACC function.  A region stays one, and
   its directives stay as they are.  */

static void
shrink_style (struct reducer *reducer)
{
  struct kernel *kernel = reducer->kernel;
  for (int i = 0; i < MAX_FUNCTIONS; i++)
    if (reachable_functions (kernel) & (1u << i))
      shrink_function (reducer, &kernel->functions[i]);
  try_without (reducer, &kernel->guarded_asm);
  try_without (reducer, &kernel->inline_asm);
  try_without (reducer, &kernel->has[FEATURE_BARE_CONST]);
  try_without (reducer, &kernel->has[FEATURE_WORKERS]);
  if (kernel->entry == ENTRY_REGION)
    return;
  try_without (reducer, &kernel->has[FEATURE_OPENMP]);
  enum entry entry = kernel->entry;
  lane_mask lanes = kernel->lanes;
  kernel->entry = ENTRY_CALLED;
  kernel->lanes = ALL_LANES;
  if (entry != ENTRY_CALLED && !keep (reducer))
    {
      kernel->entry = entry;
      kernel->lanes = lanes;
    }
}

/* See kernel.h.  */

void
reduce_kernel (struct kernel *kernel, kernel_test *interesting, void *data)
{
  struct reducer reducer = { kernel, interesting, data, true };
  while (reducer.progress)
    {
      reducer.progress = false;
      visit_kernel (kernel, shrink_statement, &reducer);
      visit_kernel (kernel, shrink_expressions, &reducer);
      shrink_style (&reducer);
    }
  interpret_kernel (kernel);
}
