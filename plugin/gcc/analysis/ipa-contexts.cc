/* Contexts: what the callers of a function have in common.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "analysis/ipa-internal.h"
#include "analysis/translate/translator.h"

namespace reconv {

/* Merge the mode HERE of a call into ENTRY.  Return whether that is a
   change.  */

static bool
pass_mode (context &entry, const mode &here)
{
  mode merged = here;
  if (entry.known)
    merged.merge (entry.caller);
  bool changed
      = !entry.known || memcmp (&merged, &entry.caller, sizeof merged) != 0;
  entry.known = true;
  entry.caller = merged;
  return changed;
}

/* Merge into ENTRY which threads of CALLER make CALL, to CALLEE.  Those that
   hold different pointers make different calls.  Return whether that is a
   change.  */

static bool
pass_presence (context &entry, const analysis &caller, const gcall *call,
	       tree callee)
{
  basic_block bb = gimple_bb (call);
  rc_id pointer = caller.id_of (gimple_call_fn (call));
  rc_axes old = entry.partial;
  entry.partial |= caller.partial_axes (bb);
  if (pointer != RC_NONE)
    entry.partial |= rc_fact_at (caller.solution, pointer, bb->index).axes
		     & ~caller.mode_of (call).alike;

  rc_axes axis = innermost_axis (entry.partial);
  if (axis != innermost_axis (old))
    {
      auto_vec<reason> steps;
      steps.safe_push ({ reason_kind::called,
			 LOCATION_LOCUS (gimple_location (call)),
			 user_name (callee) });
      if (axis & caller.partial_axes (bb))
	caller.explained ().explain_partial (bb, axis, &steps);
      else
	caller.explained ().explain_use (pointer, bb, axis, &steps);
      entry.why_partial.assign (steps);
    }
  return entry.partial != old;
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
  mode here = caller.mode_of (site.call);
  location_t location = LOCATION_LOCUS (gimple_location (site.call));
  bool again = !bitmap_bit_p (m_pending, r->rank);
  bool changed = pass_mode (entry, here);
  changed |= pass_presence (entry, caller, site.call, callee);
  auto pass = [&] (evidence &known, rc_id value, tree decl) {
    rc_fact fact = rc_fact_at (caller.solution, value, bb->index);
    rc_fact_clear (&fact, here.alike);
    changed |= merge (known, fact, again, [&] (rc_axes axes, auto *steps) {
      steps->safe_push ({ reason_kind::passed, location, user_name (decl) });
      caller.explained ().explain_use (value, bb, axes, steps);
    });
  };

  pass (entry.memory, caller.memory, NULL_TREE);
  pass (entry.turn, site.turn, NULL_TREE);
  tree decl = DECL_ARGUMENTS (callee);
  for (unsigned i = 0; decl && i < gimple_call_num_args (site.call);
       i++, decl = DECL_CHAIN (decl))
    {
      if (i == entry.parameters.length ())
	entry.parameters.safe_push (evidence ());
      pass (entry.parameters[i], caller.arguments[site.first_argument + i],
	    decl);
    }
  if (changed)
    revisit (r);
}

/* The functions that CALL in NODE, which dispatches, is seen to go to: the
   variants, or those that its pointer is chosen among.  If that is read from
   memory, those of its type whose address NODE takes.  */

static auto_vec<tree>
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

  bool loaded = !indirect_p (call);
  if (loaded)
    node = cgraph_node::get (gimple_call_fndecl (call));
  else
    pointers.quick_push (gimple_call_fn (call));
  for (unsigned i = 0; i < MIN (pointers.length (), max_steps); i++)
    if (TREE_CODE (pointers[i]) == ADDR_EXPR)
      note (TREE_OPERAND (pointers[i], 0));
    else if (TREE_CODE (pointers[i]) == SSA_NAME)
      {
	gimple *def = SSA_NAME_DEF_STMT (pointers[i]);
	loaded |= gimple_assign_load_p (def);
	if (gphi *phi = dyn_cast<gphi *> (def))
	  for (unsigned j = 0; j < MIN (gimple_phi_num_args (phi), max_steps);
	       j++)
	    pointers.safe_push (gimple_phi_arg_def (phi, j));
	else if (is_gimple_assign (def))
	  for (unsigned j = 1; j < gimple_num_ops (def); j++)
	    pointers.safe_push (gimple_op (def, j));
      }

  ipa_ref *ref;
  for (unsigned i = 0;
       loaded && i < max_steps * max_steps && node->iterate_reference (i, ref);
       i++)
    if (ref->use == IPA_REF_ADDR)
      note (ref->referred->decl);
  return targets;
}

/* Add a copy of ARRIVAL to ENTRY, if there is room.  */

static void
add_arrival (context &entry, rc_arrival arrival)
{
  const unsigned max_arrivals = 128;
  if (!arrival.lanes || entry.arrivals.length () == max_arrivals)
    return;
  arrival.arguments
      = XDUPVEC (rc_vector, arrival.arguments, arrival.n_arguments);
  entry.arrivals.safe_push (arrival);
}

/* The part of ARRIVAL, at a call through a pointer, that may go to CALLEE.  */

static rc_arrival
going_to (rc_arrival arrival, tree callee)
{
  const rc_vector &pointers = arrival.arguments[--arrival.n_arguments];
  for (unsigned lane = 0; lane < RC_WARP_SIZE; lane++)
    {
      uint64_t uid = pointers.in[lane] - function_address_base;
      if (uid <= UINT_MAX && uid != DECL_UID (callee))
	arrival.lanes &= ~(UINT32_C (1) << lane);
    }
  return arrival;
}

namespace {

/* The sets of lanes with which one call has been passed on.  */
struct arrival_log
{
  static const unsigned room = 32, max_alike = 12;
  uint32_t lanes[room];
  unsigned length;

  /* Add MORE, unless there have been enough, or enough like it.  */
  bool add (uint32_t more)
  {
    if (length == room
	|| std::count (lanes, lanes + length, more) == max_alike)
      return false;
    lanes[length++] = more;
    return true;
  }
};

} // namespace

/* Ask about the live calls of CALLER that lead to something which sample warps
   judge.  Return whether there are any.  */

static bool
ask_about_calls (analysis &caller)
{
  bool any = false;
  for (unsigned i = 0; i < caller.exchanges.length (); i++)
    {
      rc_exchange &exchange = caller.exchanges[i];
      exchange.asked = exchange.kind == RC_EXCHANGE_CALL
		       && caller.live_p (gimple_bb (caller.exchanging[i]))
		       && needs_samples_p (caller.exchanging[i]);
      any |= exchange.asked;
    }
  return any;
}

/* Tell the callees of NODE which lanes call them, and with what, in sample
   warps of its analysis CALLER.  */

void
call_analysis::pass_arrivals (cgraph_node *node, analysis &caller)
{
  if (!ask_about_calls (caller))
    return;
  auto_vec<arrival_log> logs;
  logs.safe_grow_cleared (caller.exchanges.length ());
  auto note = [&] (unsigned exchange, const rc_arrival &arrival) {
    const gcall *call = as_a<gcall *> (caller.exchanging[exchange]);
    auto pass = [&] (tree callee) {
      record *r = record_of (callee);
      if (r && about (r).listens)
	add_arrival (about (r).entry,
		     indirect_p (call) ? going_to (arrival, callee) : arrival);
    };
    if (!logs[exchange].add (arrival.lanes))
      return;
    if (!dispatches_p (call))
      pass (gimple_call_fndecl (call));
    else
      for (tree callee : likely_targets (node, call))
	pass (callee);
  };

  /* A function that calls itself adds to its own arrivals.  */
  auto_vec<rc_arrival> arrivals;
  arrivals.safe_splice (caller.entry.arrivals);
  rc_sampling warps = caller.sampling ();
  warps.arrivals = arrivals.address ();
  warps.data = &note;
  warps.note_call = [] (void *data, uint32_t exchange, const rc_arrival *at) {
    (*static_cast<decltype (note) *> (data)) (exchange, *at);
  };
  rc_sample (&warps);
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
    else
      wanted = m_view == outlook::hopeful && dispatches_p (e->call_stmt);
  if (!wanted)
    return;

  visit current (node);
  analysis run (cfun, m_view, context_of (cfun, m_view));
  run.find_butterflies ();
  pass_arrivals (node, run);
  for (const analysis::site &site : run.sites)
    if (!dispatches_p (site.call))
      pass_arguments (run, site, gimple_call_fndecl (site.call));
    else if (m_view == outlook::hopeful)
      for (tree callee : likely_targets (node, site.call))
	pass_arguments (run, site, callee);
}

} // namespace reconv
