/* What the divergence analysis knows across calls.
   SPDX-License-Identifier: GPL-3.0-or-later

   This runs once, after inlining and cloning have been decided, on the warp
   code and the functions whose results it uses.

   1. Callees first, summarize each function.  A parameter is left out of the
      summary if letting it diverge as well does not change the result.
   2. Callers first, analyse each function in its context, and merge what it
      passes into the context of each callee whose callers are all here.  In
      the hopeful outlook, those that are here are enough.

   Both start from the hope that all is uniform, and go round again where a
   recursion shows otherwise.  Neither changes a function.  */

#include "gcc-api.h"
#include "calls.h"
#include "compiler.h"
#include "label.h"
#include "translator.h"
#include "warp-code.h"

namespace reconv {

bool loops_assigned;

namespace {

/* All that is known of one function in one outlook.  */
struct knowledge
{
  summary result;
  bool summarized = false; /* RESULT may be used.  */
  bool listens = false;    /* The calls that are seen go into ENTRY.  */
  context entry;
};

struct record
{
  knowledge in[2]; /* By outlook.  */
  unsigned rank;   /* Callees come first, recursion aside.  */
  bool all_callers_seen;
  bool interposable; /* Calls may run another body.  */
};

/* By the DECL_UID of the function.  */
hash_map<int_hash<unsigned, -1U, -2U>, record *> *records;

/* The function whose body a call to FNDECL is sure to run, or null.  */

cgraph_node *
body_of (tree fndecl)
{
  cgraph_node *node = fndecl ? cgraph_node::get (fndecl) : nullptr;
  if (!node)
    return nullptr;
  availability available;
  node = node->ultimate_alias_target (&available);
  /* GCC calls a function interposable if it has the attribute noipa.  */
  bool final
      = available >= AVAIL_AVAILABLE || this_compiler () != compiler_kind::host
	|| (!DECL_EXTERNAL (node->decl) && node->binds_to_current_def_p ());
  return final && node->definition && !node->thunk ? node : nullptr;
}

/* The record of the function that a call to FNDECL runs, or null.  */

record *
record_of (tree fndecl)
{
  if (!records || !fndecl)
    return nullptr;
  record **found = records->get (DECL_UID (fndecl));
  if (!found)
    if (cgraph_node *node = cgraph_node::get (fndecl))
      if (node->alias && body_of (fndecl))
	found = records->get (DECL_UID (body_of (fndecl)->decl));
  return found ? *found : nullptr;
}

/* Makes a function the current one.  In a device compiler, it also has GCC
   assign its OpenACC loops to axes, as GCC will do again before it lowers
   them; only that second run may leave a trace.  */

class visit
{
public:
  explicit visit (cgraph_node *node);
  ~visit ();
  visit (const visit &) = delete;
  visit &operator= (const visit &) = delete;

private:
  tree m_attributes;
};

visit::visit (cgraph_node *node) : m_attributes (DECL_ATTRIBUTES (node->decl))
{
  push_cfun (node->get_fun ());
  role kind = role_of (node->decl);
  loops_assigned = this_compiler () != compiler_kind::host
		   && (kind == role::acc_region || kind == role::acc_routine);
  if (!loops_assigned)
    return;

  static opt_pass *const designation = make_pass_oacc_loop_designation (g);
  DECL_ATTRIBUTES (node->decl) = copy_list (m_attributes);
  bool quiet = true;
  std::swap (quiet, warnings_inhibited ());
  designation->execute (cfun);
  std::swap (quiet, warnings_inhibited ());
}

visit::~visit ()
{
  DECL_ATTRIBUTES (cfun->decl) = m_attributes;
  loops_assigned = false;
  pop_cfun ();
}

/* Merge FACT, from another function, into KNOWN.  Return whether that is a
   change.  EXPLAIN appends the reasons for a new axis.  */

template <typename Explain>
bool
merge (evidence &known, rc_fact fact, bool widen, Explain explain)
{
  if (fact.symbol != RC_LANE_SYMBOL)
    fact.stride = 0;
  if (known.fact.width && fact.width != known.fact.width)
    {
      fact = rc_fact_unknown (known.fact.width, RC_ALL_AXES);
      fact.own = true;
    }
  rc_fact_settle (&fact);
  fact = widen ? rc_fact_widen (&known.fact, &fact)
	       : rc_fact_either (&known.fact, &fact);
  if (rc_fact_equal (&fact, &known.fact))
    return false;
  if (innermost_axis (fact.axes) != innermost_axis (known.fact.axes))
    {
      auto_vec<reason> steps;
      explain (fact.axes, &steps);
      known.why.assign (steps);
    }
  known.fact = fact;
  return true;
}

class call_analysis
{
public:
  void run ();

private:
  void collect ();
  template <typename Step> void iterate (bool callees_first, Step step);
  void revisit (const record *r);
  void summarize (cgraph_node *node);
  void pass_arguments (const analysis &caller, const analysis::site &site,
 tree callee);
  void visit_callees (cgraph_node *node);
  knowledge &about (record *r) const { return r->in[int (m_view)]; }

  outlook m_view = outlook::safe;
  auto_vec<cgraph_node *> m_nodes; /* By rank.  */
  auto_bitmap m_pending;           /* Ranks.  */
  bool m_user_code = false;
};

/* Whether code that the host compiler does not see may call NODE.  GCC's own
   test says so of every function at -O0.  */

bool
exported_p (cgraph_node *node)
{
  tree decl = node->decl;
  return node->externally_visible || node->used_from_other_partition
	 || node->used_from_object_file_p () || node->ifunc_resolver
	 || DECL_PRESERVE_P (decl) || DECL_VIRTUAL_P (decl)
	 || DECL_STATIC_CONSTRUCTOR (decl) || DECL_STATIC_DESTRUCTOR (decl);
}

/* Whether NODE is warp code whose verdicts depend on how it is called.  */

bool
has_context_p (cgraph_node *node)
{
  role kind = role_of (node->decl);
  return (kind == role::callee || kind == role::acc_routine)
	 && warp_code_p (node->decl);
}

/* Whether each call to NODE is a direct one from warp code.  No other unit
   calls into what a device compiler compiles.  */

bool
all_callers_seen_p (cgraph_node *node)
{
  if (!has_context_p (node) || !node->callers || node->address_taken
      || node->has_aliases_p ())
    return false;
  if (this_compiler () == compiler_kind::host && exported_p (node))
    return false;
  for (cgraph_edge *e = node->callers; e; e = e->next_caller)
    if (e->caller->thunk || !warp_code_p (e->caller->decl))
      return false;
  return true;
}

/* Whether E may return something to its caller.  */

bool
result_used_p (const cgraph_edge *e)
{
  return e->call_stmt && gimple_call_lhs (e->call_stmt);
}

/* Find the functions to analyse, give them their final bodies, and rank them
   in a postorder of the calls.  */

void
call_analysis::collect ()
{
  struct frame
  {
    cgraph_node *node;
    cgraph_edge *next;
  };
  auto_vec<frame> stack;
  auto push = [&] (cgraph_node *node) {
    if (!node || node->inlined_to || !node->has_gimple_body_p ()
	|| records->get (DECL_UID (node->decl)))
      return;
    records->put (DECL_UID (node->decl), new record);
    node->get_body ();
    stack.safe_push ({ node, node->callees });
  };

  auto_vec<cgraph_node *> roots;
  cgraph_node *node;
  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    if (!node->inlined_to && warp_code_p (node->decl))
      roots.safe_push (node);
  for (cgraph_node *root : roots)
    for (push (root); !stack.is_empty ();)
      if (cgraph_edge *e = stack.last ().next)
	{
	  stack.last ().next = e->next_callee;
	  cgraph_node *callee = body_of (e->callee->decl);
	  if (callee && (result_used_p (e) || warp_code_p (callee->decl)))
	    push (callee);
	}
      else
	{
	  record_of (stack.last ().node->decl)->rank = m_nodes.length ();
	  m_nodes.safe_push (stack.pop ().node);
	}
}

/* Look at the function with record R again.  */

void
call_analysis::revisit (const record *r)
{
  bitmap_set_bit (m_pending, r->rank);
}

/* Call STEP on each function, and again on those that it asks for.  */

template <typename Step>
void
call_analysis::iterate (bool callees_first, Step step)
{
  unsigned count = m_nodes.length ();
  bitmap_set_range (m_pending, 0, count);
  while (!bitmap_empty_p (m_pending))
    for (unsigned i = 0; i < count; i++)
      {
	unsigned rank = callees_first ? i : count - 1 - i;
	if (bitmap_clear_bit (m_pending, rank))
	  step (m_nodes[rank]);
      }
}

/* The fact on what RUN's function returns; a uniform one if it never does.  */

rc_fact
returned (const analysis &run)
{
  if (run.result == RC_NONE || !rc_live_p (run.solution, EXIT_BLOCK))
    return rc_fact_unknown (width_of (TREE_TYPE (DECL_RESULT (run.fun->decl))),
			    0);
  return rc_fact_at (run.solution, run.result, EXIT_BLOCK);
}

/* Let the given values INPUTS of RUN diverge, and return whether the result is
   still BASE.  If it is not, take that back.  */

bool
independent_p (analysis &run, array_slice<const rc_id> inputs,
	       const rc_fact &base)
{
  auto_vec<rc_fact, 8> saved;
  auto fact_of = [&] (rc_id id) -> rc_fact & {
    return run.program->given[run.program->values[id].detail];
  };
  for (rc_id id : inputs)
    {
      saved.safe_push (fact_of (id));
      rc_fact_taint (&fact_of (id), RC_ALL_AXES);
      fact_of (id).own = fact_of (id).width == RC_MAX_WIDTH;
    }
  run.solve ();
  rc_fact result = returned (run);
  if (rc_fact_equal (&result, &base))
    return true;
  for (unsigned i = 0; i < inputs.size (); i++)
    fact_of (inputs[i]) = saved[i];
  return false;
}

/* The parameters of RUN's function that its result BASE depends on.  */

uint64_t
find_inputs (analysis &run, const rc_fact &base)
{
  const unsigned max_tried = 16;
  const rc_id *first = run.parameters.address ();
  unsigned count = run.parameters.length ();
  if (count == 0 || independent_p (run, { first, count }, base))
    return 0;
  uint64_t inputs = count == 1 ? UINT64_MAX : ~rc_low_bits (max_tried);
  for (unsigned i = 0; count > 1 && i < MIN (count, max_tried); i++)
    if (!independent_p (run, { first + i, 1 }, base))
      inputs |= uint64_t (1) << i;
  return inputs;
}

/* Set ENTRY to the context of FUN in which all is uniform and shared.  */

void
hope_for_the_best (function *fun, context *entry)
{
  entry->known = true;
  entry->caller = unknown_caller_mode (fun->decl);
  entry->memory.fact = rc_fact_unknown (RC_MAX_WIDTH, 0);
  for (tree decl = DECL_ARGUMENTS (fun->decl); decl; decl = DECL_CHAIN (decl))
    {
      evidence uniform;
      uniform.fact = rc_fact_unknown (width_of (TREE_TYPE (decl)), 0);
      entry->parameters.safe_push (uniform);
    }
}

/* Merge into KNOWN what FUN returns in outlook VIEW.  Return whether that is a
   change.  */

bool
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

  uint64_t inputs = find_inputs (run, base);
  bool reads_memory = !independent_p (run, { &run.memory, 1 }, base);
  changed |= inputs & ~known->inputs || reads_memory > known->reads_memory;
  known->inputs |= inputs;
  known->reads_memory |= reads_memory;
  return changed;
}

/* Whether a caller uses what NODE returns, and a summary can tell what that
   is.  A kernel's verdicts rest on a promise about its arguments.  */

bool
wants_result_p (cgraph_node *node)
{
  if (DECL_BY_REFERENCE (DECL_RESULT (node->decl))
      || role_of (node->decl) == role::kernel)
    return false;
  for (cgraph_edge *e = node->callers; e; e = e->next_caller)
    if (result_used_p (e))
      return true;
  return node->has_aliases_p ();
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
    changed |= summarize_result (cfun, m_view, &known.result);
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

/* Merge what CALLER passes at SITE into the context of CALLEE.  */

void
call_analysis::pass_arguments (const analysis &caller,
			       const analysis::site &site, tree callee)
{
  basic_block bb = gimple_bb (site.call);
  record *r = record_of (callee);
  if (!r || !about (r).listens || !caller.live_p (bb))
    return;

  context &entry = about (r).entry;
  mode here = caller.mode_of (site.call), old = entry.caller;
  location_t location = LOCATION_LOCUS (gimple_location (site.call));
  bool again = !bitmap_bit_p (m_pending, r->rank);
  bool changed = !entry.known;
  if (entry.known)
    entry.caller.merge (here);
  else
    entry.caller = here;
  entry.known = true;
  changed |= memcmp (&old, &entry.caller, sizeof old) != 0;

  auto pass = [&] (evidence &known, rc_id value, tree decl) {
    rc_fact fact = rc_fact_at (caller.solution, value, bb->index);
    rc_fact_clear (&fact, here.alike);
    changed |= merge (known, fact, again, [&] (rc_axes axes, auto *steps) {
      steps->safe_push ({ reason_kind::passed, location, user_name (decl) });
      caller.explained ().explain_use (value, bb, axes, steps);
    });
  };
  pass (entry.memory, caller.memory, NULL_TREE);
  unsigned i = 0;
  for (tree decl = DECL_ARGUMENTS (callee);
       decl && i < gimple_call_num_args (site.call); decl = DECL_CHAIN (decl))
    {
      if (i == entry.parameters.length ())
	entry.parameters.safe_push (evidence ());
      pass (entry.parameters[i], caller.arguments[site.first_argument + i],
	    decl);
      i++;
    }

  /* Threads that hold different pointers make different calls.  */
  rc_id pointer = caller.id_of (gimple_call_fn (site.call));
  rc_axes split = 0;
  if (pointer != RC_NONE)
    split = rc_fact_at (caller.solution, pointer, bb->index).axes & ~here.alike;
  rc_axes partial = entry.partial | caller.partial_axes (bb) | split;
  if (innermost_axis (partial) != innermost_axis (entry.partial))
    {
      auto_vec<reason> steps;
      steps.safe_push ({ reason_kind::called, location, user_name (callee) });
      if (innermost_axis (partial) & caller.partial_axes (bb))
	caller.explained ().explain_partial (bb, partial, &steps);
      else
	caller.explained ().explain_use (pointer, bb, partial, &steps);
      entry.why_partial.assign (steps);
    }
  changed |= partial != entry.partial;
  entry.partial = partial;
  if (changed)
    revisit (r);
}

/* The functions that the indirect CALL in NODE is seen to go to: those that
   its pointer is chosen among.  If that is read from memory, those of its type
   whose address NODE takes.  */

auto_vec<tree>
likely_targets (cgraph_node *node, const gcall *call)
{
  const unsigned max_steps = 32;
  auto_vec<tree> targets;
  auto_vec<tree, max_steps> pointers;
  auto note = [&] (tree decl) {
    if (TREE_CODE (decl) == FUNCTION_DECL
	&& types_compatible_p (TREE_TYPE (decl), gimple_call_fntype (call)))
      targets.safe_push (decl);
  };

  bool loaded = false;
  pointers.quick_push (gimple_call_fn (call));
  for (unsigned i = 0; i < MIN (pointers.length (), max_steps); i++)
    if (TREE_CODE (pointers[i]) == ADDR_EXPR)
      note (TREE_OPERAND (pointers[i], 0));
    else if (TREE_CODE (pointers[i]) == SSA_NAME)
      {
	gimple *def = SSA_NAME_DEF_STMT (pointers[i]);
	loaded |= gimple_assign_load_p (def);
	if (gphi *phi = dyn_cast<gphi *> (def))
	  for (unsigned j = 0; j < MIN (gimple_phi_num_args (phi), max_steps); j++)
	    pointers.safe_push (gimple_phi_arg_def (phi, j));
	else if (is_gimple_assign (def))
	  for (unsigned j = 1; j < gimple_num_ops (def); j++)
	    pointers.safe_push (gimple_op (def, j));
      }

  ipa_ref *ref;
  for (unsigned i = 0; loaded && i < max_steps * max_steps
		       && node->iterate_reference (i, ref); i++)
    if (ref->use == IPA_REF_ADDR)
      note (ref->referred->decl);
  return targets;
}

/* Tell the callees of NODE how it calls them.  Calls from a function that no
   live call reaches do not count.  */

void
call_analysis::visit_callees (cgraph_node *node)
{
  record *own = record_of (node->decl);
  if (own->all_callers_seen && !about (own).entry.known)
    return;
  bool wanted = m_view == outlook::hopeful && node->indirect_calls;
  for (cgraph_edge *e = node->callees; e && !wanted; e = e->next_callee)
    if (record *r = record_of (e->callee->decl))
      wanted = about (r).listens;
  if (!wanted)
    return;

  visit current (node);
  analysis run (cfun, m_view, context_of (cfun, m_view));
  for (const analysis::site &site : run.sites)
    if (!indirect_p (site.call))
      pass_arguments (run, site, gimple_call_fndecl (site.call));
    else if (m_view == outlook::hopeful)
      for (tree callee : likely_targets (node, site.call))
	pass_arguments (run, site, callee);
}

void
call_analysis::run ()
{
  collect ();
  for (cgraph_node *node : m_nodes)
    {
      label l;
      m_user_code |= read_label (node->decl, &l) && l.user;
      record *r = record_of (node->decl);
      r->all_callers_seen = all_callers_seen_p (node);
      r->interposable = !body_of (node->decl);
    }

  /* Only the user's collectives are warned about.  */
  for (outlook view : { outlook::safe, outlook::hopeful })
    if (view == outlook::safe || m_user_code)
      {
	m_view = view;
	for (cgraph_node *node : m_nodes)
	  {
	    record *r = record_of (node->decl);
	    about (r).summarized = true;
	    about (r).listens = view == outlook::safe ? r->all_callers_seen
						      : has_context_p (node);
	  }
	iterate (true, [&] (cgraph_node *node) { summarize (node); });
	iterate (false, [&] (cgraph_node *node) { visit_callees (node); });
      }
}

} // namespace

bool
followed_call_p (const gcall *stmt)
{
  return !gimple_call_internal_p (stmt) && body_of (gimple_call_fndecl (stmt));
}

const summary *
summary_of (tree fndecl, outlook view)
{
  record *r = record_of (fndecl);
  if (!r || !r->in[int (view)].summarized || r->interposable)
    return nullptr;
  return &r->in[int (view)].result;
}

const context &
context_of (function *fun, outlook view)
{
  record *r = record_of (fun->decl);
  if (r && r->in[int (view)].entry.known)
    return r->in[int (view)].entry;
  static const context unknown{};
  return unknown;
}

bool
analyse_calls_p (const function *)
{
  return seen_warp_code && !seen_error ();
}

unsigned
analyse_calls (function *)
{
  records = new std::remove_pointer<decltype (records)>::type;
  call_analysis ().run ();
  return 0;
}

} // namespace reconv
