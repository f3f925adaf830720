/* What the verifier notes about a function, in GIMPLE or in RTL.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "verify/snapshot.h"
#include "support/source.h"
#include "driver/options.h"
#include "collectives/purity.h"
#include "support/gimple-utils.h"

namespace reconv {

location_t
snapshot::item::location () const
{
  return stmt ? gimple_location (stmt) : INSN_LOCATION (insn);
}

snapshot::role
snapshot::role_of (location_t loc) const
{
  identity id = identity_of (loc);
  role *found = id ? m_roles.get (id) : nullptr;
  return found ? *found : role{ RC_NONE, RC_NONE };
}

/* Whether PATTERN holds an operation that only the target understands.  */

static bool
has_unspec_p (const_rtx pattern)
{
  subrtx_iterator::array_type array;
  FOR_EACH_SUBRTX (iter, array, pattern, ALL)
    if (*iter
	&& (GET_CODE (*iter) == UNSPEC || GET_CODE (*iter) == UNSPEC_VOLATILE))
      return true;
  return false;
}

/* The site that INSN performs, or RC_NONE.  The moves around a collective
   share its location.  */

rc_id
snapshot::site_of (const rtx_insn *insn) const
{
  rc_id site
      = NONDEBUG_INSN_P (insn) ? role_of (INSN_LOCATION (insn)).site : RC_NONE;
  if (site == RC_NONE)
    return RC_NONE;
  rtx pattern = PATTERN (insn);
  bool matches;
  switch (site_notes[site].what.kind)
    {
    case collective_kind::assembly:
      matches
	  = asm_noperands (pattern) >= 0 || GET_CODE (pattern) == ASM_INPUT;
      break;
    case collective_kind::own:
      matches = CALL_P (insn) || has_unspec_p (pattern);
      break;
    default:
      matches = CALL_P (insn);
    }
  return matches ? site : RC_NONE;
}

/* A hash of what the collective STMT does.  */

static uint32_t
operation_of (const gimple *stmt)
{
  if (const gasm *asm_stmt = dyn_cast<const gasm *> (stmt))
    return htab_hash_string (gimple_asm_string (asm_stmt));
  if (gimple_call_internal_p (stmt))
    return gimple_call_internal_fn (stmt);
  tree callee = gimple_call_fndecl (stmt);
  return callee ? IFN_LAST + 1 + DECL_UID (callee) : (uint32_t) IFN_LAST;
}

/* Whether GCC knows that making the call STMT twice is like making it once. */

static bool
repeatable_p (const gimple *stmt)
{
  if (!gimple_has_side_effects (stmt))
    return true;
  tree callee = callee_of (stmt);
  cgraph_node *node = callee ? cgraph_node::get (callee) : nullptr;
  const modref_summary *summary
      = node ? get_modref_function_summary (node) : nullptr;
  return summary && !summary->nondeterministic;
}

/* Whether the collective STMT may rightly vanish: GCC folds its own, an
   indirect call may turn out to be no collective, and a plain asm or a const
   call may be or become unused.  */

static bool
optional_p (gimple *stmt, const collective &what)
{
  if (forced_effects_p (stmt))
    return true;
  if (is_a<gasm *> (stmt))
    return unused_p (stmt);
  return what.kind == collective_kind::own || !gimple_call_fndecl (stmt)
	 || fndecl_built_in_p (gimple_call_fndecl (stmt));
}

/* Whether STMT is a call of FUN to itself whose result is used.  Pure or not,
   it cannot go without bringing activations together.  */

static bool
needed_recursion_p (const function *fun, const gimple *stmt)
{
  return own_call_p (fun, stmt) && gimple_call_lhs (stmt);
}

/* What STMT of FUN is to the verifier.  Once collectives have been given side
   effects, a call without them has turned out to reach none.  */

static collective
verified_collective (const function *fun, const gimple *stmt)
{
  collective what = collective_of (fun, stmt);
  if (what
      && (what.kind == collective_kind::builtin
	      ? !cross_lane_p (builtin_of (stmt))
	      : what.kind != collective_kind::own && is_gimple_call (stmt)
		    && repeatable_p (stmt)
		    && settings_of (fun).uses (mechanism::effects)))
    what.kind = collective_kind::none;
  return what;
}

void
snapshot::add_statement (gimple *stmt, snapshot *earlier)
{
  if (!is_gimple_call (stmt) && !is_a<gasm *> (stmt))
    return;
  rc_id origin
      = earlier ? earlier->role_of (gimple_location (stmt)).site : RC_NONE;
  collective what = verified_collective (m_fun, stmt);
  if (!what && origin != RC_NONE)
    earlier->sites[origin].fate = RC_FATE_CLEARED;
  if (!what)
    return;

  rc_site site = {};
  site.block = gimple_bb (stmt)->index;
  site.origin = origin;
  site.operation = operation_of (stmt);
  site.scope = what.scope;
  site.pure = repeatable_p (stmt) && !needed_recursion_p (m_fun, stmt);
  site.optional = optional_p (stmt, what);
  sites.safe_push (site);
  m_site_items.safe_push ({ stmt, nullptr });
  if (site.origin != RC_NONE)
    site_notes.safe_push (earlier->site_notes[site.origin]);
  else
    site_notes.safe_push ({ what, get_pure_location (gimple_location (stmt)),
			    site_location (m_fun, stmt), false });
}

/* RTL has only the collectives that GIMPLE had.  */

void
snapshot::add_insn (rtx_insn *insn, const snapshot &earlier)
{
  rc_id origin = earlier.site_of (insn);
  if (origin == RC_NONE)
    return;
  rc_site site = earlier.sites[origin];
  site.block = BLOCK_FOR_INSN (insn)->index;
  site.origin = origin;
  site.fate = RC_FATE_NONE;

  sites.safe_push (site);
  m_site_items.safe_push ({ nullptr, insn });
  site_notes.safe_push (earlier.site_notes[origin]);
}

/* Note the branch LAST of BB.  A new one is divergent until the analysis is
   asked, and in RTL there is none to ask.  */

void
snapshot::add_branch (basic_block bb, item last, const snapshot *earlier)
{
  rc_branch &branch = branches[bb->index];
  branch_note &note = branch_notes[bb->index];
  if (earlier)
    branch.origin = earlier->role_of (last.location ()).block;
  if (earlier && branch.origin != RC_NONE)
    {
      branch.axes = earlier->branches[branch.origin].axes;
      branch.unknown = earlier->branches[branch.origin].unknown;
      note = earlier->branch_notes[branch.origin];
    }
  else if (last.stmt)
    branch.axes = RC_ALL_AXES;
  else
    branch.unknown = true;
  note.location = get_pure_location (last.location ());
  m_branch_items[bb->index] = last;
}

/* Whether the branch STMT tests a single value against constants, which is not
   what combining two branches gives.  FRE and PRE can replace that value by
   one that the analysis knows less of.  */

static bool
tests_one_value_p (gimple *stmt)
{
  for (int steps = 4; steps > 0 && stmt; steps--)
    {
      tree value = single_ssa_tree_operand (stmt, SSA_OP_USE);
      if (!value)
	return false;
      stmt = SSA_NAME_DEF_STMT (value);
      if (!is_gimple_assign (stmt) || gimple_vuse (stmt))
	return true;
    }
  return false;
}

/* A branch that is gone may have been combined with the one that followed it,
   whose verdict is then no longer to be trusted.  */

void
snapshot::doubt_combined_branches (const snapshot &earlier)
{
  auto_vec<rc_axes, 64> lost, doubt;
  for (const rc_branch &branch : earlier.branches)
    lost.safe_push (branch.axes);
  for (const rc_branch &branch : branches)
    if (branch.origin != RC_NONE)
      lost[branch.origin] = 0;
  doubt.safe_grow_cleared (lost.length ());
  for (const rc_edge &e : earlier.m_edges)
    doubt[e.to] |= lost[e.from];
  for (unsigned i = 0; i < branches.length (); i++)
    if (branches[i].origin != RC_NONE
	&& !tests_one_value_p (m_branch_items[i].stmt))
      branches[i].axes |= doubt[branches[i].origin];
}

snapshot::snapshot (function *fun, snapshot *earlier) : m_fun (fun)
{
  unsigned n_blocks = last_basic_block_for_fn (fun);
  branches.safe_grow_cleared (n_blocks, true);
  branch_notes.safe_grow_cleared (n_blocks, true);
  m_branch_items.safe_grow_cleared (n_blocks, true);
  m_edges.reserve (n_edges_for_fn (fun), true);
  for (rc_branch &branch : branches)
    branch.origin = RC_NONE;

  basic_block bb;
  FOR_ALL_BB_FN (bb, fun)
    for (edge e : bb->succs)
      m_edges.safe_push ({ (rc_id) bb->index, (rc_id) e->dest->index });

  FOR_EACH_BB_FN (bb, fun)
    {
      item last = {};
      rtx_insn *insn;
      if (bb->flags & BB_RTL)
	{
	  FOR_BB_INSNS (bb, insn)
	    if (NONDEBUG_INSN_P (insn))
	      add_insn (last.insn = insn, *earlier);
	}
      else
	for (gimple_stmt_iterator gsi = gsi_start_nondebug_bb (bb);
	     !gsi_end_p (gsi); gsi_next_nondebug (&gsi))
	  add_statement (last.stmt = gsi_stmt (gsi), earlier);
      if (EDGE_COUNT (bb->succs) > 1 && (last.stmt || last.insn))
	add_branch (bb, last, earlier);
    }
  if (earlier && !(fun->curr_properties & PROP_rtl))
    doubt_combined_branches (*earlier);
}

void
snapshot::refine (const divergence &verdicts)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, m_fun)
    if (branches[bb->index].axes)
      branches[bb->index].axes &= verdicts.branch_axes (bb);
}

void
snapshot::judge (const divergence &verdicts)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, m_fun)
    if (m_branch_items[bb->index].stmt)
      branches[bb->index].axes = verdicts.branch_axes (bb);
}

/* The role of IT, which keeps its identity unless another item has it.  */

snapshot::role &
snapshot::claim (item it)
{
  location_t loc = it.location ();
  if (!identity_of (loc) || m_roles.get (identity_of (loc)))
    {
      loc = with_new_identity (loc);
      if (it.stmt)
	gimple_set_location (it.stmt, loc);
      else
	INSN_LOCATION (it.insn) = loc;
    }
  return m_roles.get_or_insert (identity_of (loc)) = { RC_NONE, RC_NONE };
}

void
snapshot::number ()
{
  for (unsigned i = 0; i < sites.length (); i++)
    {
      role &r = claim (m_site_items[i]);
      r.site = i;
      item &last = m_branch_items[sites[i].block];
      if (last.stmt == m_site_items[i].stmt
	  && last.insn == m_site_items[i].insn)
	{
	  r.block = sites[i].block;
	  last = {};
	}
    }
  for (unsigned block = 0; block < branches.length (); block++)
    if (m_branch_items[block].stmt || m_branch_items[block].insn)
      claim (m_branch_items[block]).block = block;

  /* The garbage collector does not know of these.  */
  m_site_items.release ();
  m_branch_items.release ();
}

rc_snapshot
snapshot::view () const
{
  return { branches.length (),  m_edges.length (), sites.length (),
	   ENTRY_BLOCK,         EXIT_BLOCK,        m_edges.address (),
	   branches.address (), sites.address () };
}

void
snapshot::dump (FILE *file) const
{
  for (unsigned i = 0; i < sites.length (); i++)
    fprintf (file, "Collective %u: %s in bb %u, line %d\n", i,
	     site_notes[i].what.name, sites[i].block,
	     LOCATION_LINE (site_notes[i].used));
  for (unsigned block = 0; block < branches.length (); block++)
    if (branches[block].axes)
      fprintf (file, "Divergent branch in bb %u, line %d\n", block,
	       LOCATION_LINE (branch_notes[block].location));
}

} // namespace reconv
