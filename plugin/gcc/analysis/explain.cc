/* From the solver's causes to reasons in the terms of the source.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "analysis/analysis.h"

namespace reconv {

const char *
reason_name (reason_kind kind)
{
  static const char *const names[]
      = { "computed", "loaded",    "stored",      "joined",    "left-loop",
	  "mixed",    "branch",    "passed",      "called",    "position",
	  "atomic",   "assembly",  "result",      "parameter", "memory",
	  "lock",     "exception", "single-mode", "callers",   "unknown" };
  static_assert (ARRAY_SIZE (names) == unsigned (reason_kind::unknown) + 1,
		 "each kind has a name");
  return names[unsigned (kind)];
}

/* A copy of NAME that is never freed.  Reasons outlast passes, and GCC
   collects an identifier once its last declaration has died.  */

static const char *
lasting (const char *name)
{
  static auto *copies = new hash_table<nofree_string_hash> (1);
  const char **slot = copies->find_slot (name, INSERT);
  if (!*slot)
    *slot = xstrdup (name);
  return *slot;
}

const char *
user_name (const_tree decl)
{
  if (decl && TREE_CODE (decl) == SSA_NAME)
    decl = SSA_NAME_VAR (decl);
  if (!decl || !DECL_P (decl) || !DECL_NAME (decl)
      || (DECL_ARTIFICIAL (decl) && TREE_CODE (decl) != FUNCTION_DECL))
    return nullptr;
  const char *name = IDENTIFIER_POINTER (DECL_NAME (DECL_ORIGIN (decl)));

  /* The macros of reconv.h have variables too.  */
  return VAR_P (decl) && startswith (name, "reconv_") ? nullptr
						      : lasting (name);
}

void
story::assign (const vec<reason> &all)
{
  length = 0;
  for (const reason &step : all)
    if (step.kind != reason_kind::computed)
      steps[length < max_steps ? length++ : max_steps - 1] = step;
}

void
analysis::add_origins (const origin &from)
{
  while (origins.length () < program->n_values)
    origins.safe_push (from);
}

/* Append the steps of TOLD to STEPS.  */

static void
retell (const story &told, vec<reason> *steps)
{
  for (unsigned i = 0; i < told.length; i++)
    steps->safe_push (told.steps[i]);
}

/* Where FROM is in the source.  A phi has no place of its own.  */

static location_t
location_of (const origin &from)
{
  location_t location = UNKNOWN_LOCATION;
  if (gphi *phi = safe_dyn_cast<gphi *> (from.stmt))
    for (unsigned i = 0; i < gimple_phi_num_args (phi) && !location; i++)
      location = LOCATION_LOCUS (gimple_phi_arg_location (phi, i));
  else if (from.stmt)
    location = LOCATION_LOCUS (gimple_location (from.stmt));
  else if (from.name && DECL_P (from.name))
    location = DECL_SOURCE_LOCATION (from.name);
  return location;
}

/* The step of KIND that VALUE is.  */

reason
analysis::step_for (rc_id value, reason_kind kind) const
{
  return { kind, location_of (origins[value]),
	   user_name (origins[value].name) };
}

/* The kind of step that a value with operation OP is.  FROM_CELL says that a
   load diverges for what the memory holds.  */

static reason_kind
kind_of_step (rc_op op, bool from_cell)
{
  switch (op)
    {
    case RC_OP_BRANCH:
      return reason_kind::branch;
    case RC_OP_STORE:
      return reason_kind::stored;
    case RC_OP_LOAD:
      return from_cell ? reason_kind::loaded : reason_kind::computed;
    default:
      return reason_kind::computed;
    }
}

/* Append STEP to STEPS, unless it only repeats the last.  */

static void
append (const reason &step, vec<reason> *steps)
{
  if (step.kind == reason_kind::computed
      && ((!step.location && !step.name)
	  || (!steps->is_empty ()
	      && steps->last ().location == step.location)))
    return;
  steps->safe_push (step);
}

/* Append to STEPS the reasons along AXIS, from CAUSE to its source.  */

void
analysis::follow (rc_cause cause, rc_axes axis, vec<reason> *steps) const
{
  while (cause.kind != RC_CAUSE_NONE && cause.kind != RC_CAUSE_SOURCE)
    {
      rc_id id = cause.kind == RC_CAUSE_OPERAND
		     ? cause.who
		     : rc_branch_of (program, cause.who);
      if (cause.kind == RC_CAUSE_LATE)
	append (step_for (id, reason_kind::left_loop), steps);

      rc_op op = rc_op (program->values[id].op);
      cause = rc_cause_of (solution, id, axis);
      if (cause.kind == RC_CAUSE_JOIN)
	append (step_for (id, reason_kind::joined), steps);
      else if (cause.kind == RC_CAUSE_MIXED)
	append (step_for (id, reason_kind::mixed), steps);
      else if (cause.kind != RC_CAUSE_SOURCE && op != RC_OP_GIVEN)
	{
	  bool from_cell = op == RC_OP_LOAD && cause.kind == RC_CAUSE_OPERAND
			   && cause.who == *rc_operand (program, id, 0);
	  append (step_for (id, kind_of_step (op, from_cell)), steps);
	}
    }

  if (cause.kind == RC_CAUSE_NONE)
    {
      steps->safe_push ({ reason_kind::unknown, UNKNOWN_LOCATION, nullptr });
      return;
    }
  const origin &source = origins[cause.who];
  if (!source.elsewhere || source.elsewhere->length == 0)
    return append (step_for (cause.who, source.kind), steps);
  if (source.kind == reason_kind::result)
    append (step_for (cause.who, reason_kind::computed), steps);
  retell (*source.elsewhere, steps);
}

void
analysis::explain_use (rc_id value, basic_block bb, rc_axes axes,
		       vec<reason> *steps) const
{
  rc_axes axis = innermost_axis (axes);
  follow (rc_cause_at (solution, value, bb->index, axis), axis, steps);
}

void
analysis::explain_branch (basic_block bb, rc_axes axes,
			  vec<reason> *steps) const
{
  follow ({ RC_CAUSE_OPERAND, rc_branch_of (program, bb->index) },
	  innermost_axis (axes), steps);
}

void
analysis::explain_partial (basic_block bb, rc_axes axes,
			   vec<reason> *steps) const
{
  rc_axes axis = innermost_axis (axes & partial_axes (bb));
  location_t location = DECL_SOURCE_LOCATION (fun->decl);
  if (axis & node_axes (bb, RC_PARTIAL))
    follow ({ RC_CAUSE_PARTIAL,
	      rc_culprit (solution, bb->index, RC_PARTIAL, axis) },
	    axis, steps);
  else if (axis & entry_axes () && entry.why_partial.length > 0)
    retell (entry.why_partial, steps);
  else if (axis & blocks[bb->index].single)
    steps->safe_push ({ reason_kind::single_mode, location, nullptr });
  else if (axis)
    steps->safe_push (
	{ reason_kind::callers, location, user_name (fun->decl) });
}

} // namespace reconv
