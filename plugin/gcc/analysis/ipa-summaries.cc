/* Summaries: what the result of a function depends on.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "analysis/ipa-internal.h"
#include "support/compiler.h"
#include "analysis/translate/translator.h"
#include "support/gimple-utils.h"
#include "analysis/lockstep.h"
#include "analysis/locks.h"

namespace reconv {

/* The fact on what RUN's function returns; a uniform one if it never does.  */

static rc_fact
returned (const analysis &run)
{
  if (run.result == RC_NONE || !rc_live_p (run.solution, EXIT_BLOCK))
    return rc_fact_unknown (width_of (TREE_TYPE (DECL_RESULT (run.fun->decl))),
			    0);
  return rc_fact_at (run.solution, run.result, EXIT_BLOCK);
}

/* Let the given values INPUTS of RUN diverge, and return whether the result is
   still BASE.  If it is not, take that back.  Set *PASSES if the result can
   hold an address from them.  */

static bool
independent_p (analysis &run, array_slice<const rc_id> inputs,
	       const rc_fact &base, bool *passes)
{
  auto_vec<rc_fact, 8> saved;
  auto fact_of = [&] (rc_id id) -> rc_fact & {
    return run.program->given[run.program->values[id].detail];
  };
  for (rc_id id : inputs)
    {
      saved.safe_push (fact_of (id));
      rc_fact_taint (&fact_of (id), RC_ALL_AXES);
      fact_of (id).own = fact_of (id).width > 1;
    }
  run.solve ();
  rc_fact result = returned (run);
  *passes |= std::exchange (result.own, base.own) && !base.own;
  if (rc_fact_equal (&result, &base))
    return true;
  for (unsigned i = 0; i < inputs.size (); i++)
    fact_of (inputs[i]) = saved[i];
  return false;
}

/* The parameters of RUN's function that its result BASE depends on.  PASSES is
   as above.  */

static uint64_t
find_inputs (analysis &run, const rc_fact &base, bool *passes)
{
  const unsigned max_tried = 16;
  const rc_id *first = run.parameters.address ();
  unsigned count = run.parameters.length ();
  if (count == 0 || independent_p (run, { first, count }, base, passes))
    return 0;
  uint64_t inputs = count == 1 ? UINT64_MAX : ~rc_low_bits (max_tried);
  for (unsigned i = 0; count > 1 && i < MIN (count, max_tried); i++)
    if (!independent_p (run, { first + i, 1 }, base, passes))
      inputs |= uint64_t (1) << i;
  return inputs;
}

/* Set ENTRY to the context of FUN in which all is uniform and shared.  */

static void
hope_for_the_best (function *fun, context *entry)
{
  entry->known = true;
  entry->caller = unknown_caller_mode (fun->decl);
  entry->memory.fact = entry->turn.fact = rc_fact_unknown (RC_MAX_WIDTH, 0);
  for (tree decl = DECL_ARGUMENTS (fun->decl); decl; decl = DECL_CHAIN (decl))
    {
      evidence uniform;
      uniform.fact = rc_fact_unknown (width_of (TREE_TYPE (decl)), 0);
      entry->parameters.safe_push (uniform);
    }
}

/* Merge into KNOWN what FUN returns in outlook VIEW.  Return whether that is a
   change.  */

static bool
summarize_result (function *fun, outlook view, summary *known)
{
  context entry;
  hope_for_the_best (fun, &entry);
  analysis run (fun, view, entry);
  rc_fact base = returned (run);
  bool changed
      = merge (known->result, base, true, [&] (rc_axes axes, auto *to) {
	  run.explained ().explain_use (run.result,
					EXIT_BLOCK_PTR_FOR_FN (fun), axes, to);
	});

  /* There is little to learn of a result that diverges anyway.  */
  bool hopeless = base.varying && base.symbol != RC_LANE_SYMBOL;
  bool passes = false;
  uint64_t inputs = hopeless ? UINT64_MAX : find_inputs (run, base, &passes);
  bool reads_memory
      = run.has_loads
	&& (hopeless
	    || !independent_p (run, { &run.memory, 1 }, base, &passes));
  changed |= inputs & ~known->inputs || reads_memory > known->reads_memory
	     || passes > known->passes_addresses
	     || run.has_loads > known->loads;
  known->inputs |= inputs;
  known->reads_memory |= reads_memory;
  known->passes_addresses |= passes;
  known->loads |= run.has_loads;
  return changed;
}

/* A program of FUN that sample warps can run with any arguments, or null if
   they would not get through it.  */

static const rc_sampling *
make_model (function *fun)
{
  const unsigned max_names = 2000;
  if (vec_safe_length (SSANAMES (fun)) > max_names)
    return nullptr;
  context *entry = new context;
  hope_for_the_best (fun, entry);
  for (evidence &parameter : entry->parameters)
    rc_fact_taint (&parameter.fact, RC_LANE);
  analysis *run = new analysis (fun, outlook::hopeful, *entry);
  return new rc_sampling (run->sampling ());
}

/* Whether a caller uses what NODE returns, and a summary can tell what that
   is.  A kernel's verdicts rest on a promise about its arguments.  */

static bool
wants_result_p (cgraph_node *node)
{
  if (DECL_BY_REFERENCE (DECL_RESULT (node->decl))
      || role_of (node->decl) == role::kernel)
    return false;
  for (cgraph_edge *e = node->callers; e; e = e->next_caller)
    if (record_of (e->caller->decl) && result_used_p (e->call_stmt))
      return true;
  return node->has_aliases_p ();
}

/* Whether TEST holds of a statement of FUN.  */

template <typename Test>
static bool
any_statement_p (function *fun, Test test)
{
  for (gimple *stmt : statements_of (fun))
    if (test (stmt))
      return true;
  return false;
}

/* Bring the summary of NODE up to date.  */

void
call_analysis::summarize (cgraph_node *node)
{
  knowledge &known = about (record_of (node->decl));
  if (!node->callers && !node->has_aliases_p ())
    {
      known.summarized = false;
      return;
    }

  visit current (node);
  bool changed = false;
  if (m_view == outlook::safe && known.result.lockstep
      && option_value ("-fopenmp") && !lockstep_p (cfun))
    {
      known.result.lockstep = false;
      changed = true;
    }
  if (wants_result_p (node))
    {
      changed |= summarize_result (cfun, m_view, &known.result);
      if (m_view == outlook::hopeful && known.result.pending
	  && (known.result.inputs || known.result.result.fact.varying))
	known.result.model = make_model (cfun);
    }
  if (m_view == outlook::safe && !known.result.locks
      && any_statement_p (cfun, may_lock_p))
    changed = known.result.locks = true;
  if (m_view == outlook::hopeful && !known.result.needs_samples
      && any_statement_p (cfun, needs_samples_p))
    changed = known.result.needs_samples = true;
  changed |= known.result.pending;
  known.result.pending = false;
  if (changed)
    node->call_for_symbol_and_aliases (
	[] (cgraph_node *symbol, void *self) {
	  for (cgraph_edge *e = symbol->callers; e; e = e->next_caller)
	    if (const record *caller = record_of (e->caller->decl))
	      static_cast<call_analysis *> (self)->revisit (caller);
	  return false;
	},
	this, true);
}

} // namespace reconv
