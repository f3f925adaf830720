/* Delete the collectives that GCC would have, but for their forced effects.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "protect/dead-code.h"
#include "collectives/attributes.h"
#include "collectives/purity.h"
#include "collectives/runtime.h"
#include "support/compiler.h"
#include "support/gimple-utils.h"
#include "collectives/warp-code.h"

namespace reconv {

/* Go backwards, since one statement may feed only another.  */

bool
delete_unused_collectives (function *fun)
{
  auto_vec<gimple *> forced;
  for (gimple *stmt : statements_of (fun))
    if (forced_effects_p (stmt)
	&& (!is_gimple_call (stmt) || optimizing_p (fun)))
      forced.safe_push (stmt);

  bool deleted = false;
  auto_bitmap orphans;
  while (!forced.is_empty ())
    {
      gimple *stmt = forced.pop ();
      if (!unused_p (stmt))
	continue;
      ssa_op_iter iter;
      tree input;
      FOR_EACH_SSA_TREE_OPERAND (input, stmt, iter, SSA_OP_USE)
	if (!SSA_NAME_IS_DEFAULT_DEF (input))
	  bitmap_set_bit (orphans, SSA_NAME_VERSION (input));
      if (cgraph_edge *e = is_gimple_call (stmt)
			       ? cgraph_node::get (fun->decl)->get_edge (stmt)
			       : nullptr)
	cgraph_edge::remove (e);
      delete_statement (stmt);
      simple_dce_from_worklist (orphans);
      deleted = true;
    }
  return deleted;
}

/* Give the functions CALLEES the property pure or take it away, as PURE says,
   and bring their calls in FUN up to date.  */
static void
set_pure (function *fun, hash_set<tree> &callees, bool pure)
{
  for (tree callee : callees)
    DECL_PURE_P (callee) = pure;
  for (gimple *stmt : statements_of (fun))
    if (callee_of (stmt) && callees.contains (callee_of (stmt)))
      update_stmt (stmt);
  rename_virtual_operands (fun);
}

/* Add to CALLEES the functions that FUN calls, that were declared const or
   pure and that this compiler has no body for.  */
static void
find_undefined_callees (function *fun, hash_set<tree> *callees)
{
  for (gimple *stmt : statements_of (fun))
    if (tree callee = callee_of (stmt))
      if (removable_p (callee) && !defined_here_p (callee)
	  && !convergent_p (callee))
	callees->add (callee);
}

/* Such a function may be defined nowhere, so that the link depends on this.
   GCC's own passes do the work; they move no call that they keep.  */
void
delete_dead_calls (function *fun)
{
  hash_set<tree> callees;
  find_undefined_callees (fun, &callees);
  if (callees.is_empty () || !optimizing_p (fun))
    return;

  set_pure (fun, callees, true);
  /* The host's fallback copy has one lane, so its calls can stay pure.  */
  if (!warp_code_p (fun))
    return;

  static opt_pass *const passes[]
      = { make_pass_dse (g), make_pass_cd_dce (g) };
  for (opt_pass *pass : passes)
    {
      pass->execute (fun);
      cleanup_tree_cfg (TODO_update_ssa);
      update_ssa (TODO_update_ssa);
    }

  set_pure (fun, callees, false);
  cgraph_edge::rebuild_edges ();
}

/* Whether VALUE is a name that can go: in unoptimized code, one for part of an
   expression and not for a variable.  */
static bool
temporary_p (tree value)
{
  return TREE_CODE (value) == SSA_NAME
	 && (!SSA_NAME_VAR (value) || DECL_ARTIFICIAL (SSA_NAME_VAR (value))
	     || !unoptimized_p (cfun))
	 && !SSA_NAME_OCCURS_IN_ABNORMAL_PHI (value);
}

namespace {

/* Statements as keys, by what they compute.  */
struct computation_hash : nofree_ptr_hash<gimple>
{
  static hashval_t hash (const gimple *stmt)
  {
    inchash::hash state;
    state.add_ptr (gimple_vuse (stmt));
    for (unsigned i = 1; i < gimple_num_ops (stmt); i++)
      inchash::add_expr (gimple_op (stmt, i), state);
    return state.end ();
  }

  static bool equal (const gimple *a, const gimple *b)
  {
    bool same = a->code == b->code && a->subcode == b->subcode
		&& gimple_num_ops (a) == gimple_num_ops (b)
		&& gimple_vuse (a) == gimple_vuse (b)
		&& types_compatible_p (TREE_TYPE (gimple_get_lhs (a)),
				       TREE_TYPE (gimple_get_lhs (b)));
    for (unsigned i = 1; same && i < gimple_num_ops (a); i++)
      same = gimple_op (a, i) == gimple_op (b, i)
	     || (gimple_op (a, i) && gimple_op (b, i)
		 && operand_equal_p (gimple_op (a, i), gimple_op (b, i)));
    return same;
  }
};

} // namespace

/* Whether STMT does nothing but compute a temporary.  */
static bool
expression_p (gimple *stmt)
{
  tree lhs = gimple_get_lhs (stmt);
  return (lhs ? temporary_p (lhs) : is_gimple_call (stmt))
	 && !gimple_has_side_effects (stmt) && !gimple_vdef (stmt)
	 && !stmt_ends_bb_p (stmt);
}

/* Make the users of NAME use VALUE, without folding them.  */
static void
forward (tree name, tree value)
{
  imm_use_iterator uses;
  gimple *user;
  use_operand_p use;
  FOR_EACH_IMM_USE_STMT (user, uses, name)
    {
      FOR_EACH_IMM_USE_ON_STMT (use, uses)
	SET_USE (use, value);
      update_stmt (user);
    }
}

/* Fold the expressions of BB, compute each once, and delete the unused.  */
static void
simplify_expressions (basic_block bb)
{
  hash_table<computation_hash> computed (16);
  auto_vec<gimple *> expressions;
  for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
       gsi_next (&gsi))
    {
      if (!is_gimple_call (gsi_stmt (gsi))
	  && !stmt_could_throw_p (cfun, gsi_stmt (gsi))
	  && fold_stmt (&gsi, follow_all_ssa_edges))
	update_stmt (gsi_stmt (gsi));
      gimple *stmt = gsi_stmt (gsi);
      if (!expression_p (stmt))
	continue;
      expressions.safe_push (stmt);
      if (!gimple_get_lhs (stmt))
	continue;
      gimple *&first = *computed.find_slot (stmt, INSERT);
      if (first)
	forward (gimple_get_lhs (stmt), gimple_get_lhs (first));
      else
	first = stmt;
    }
  while (!expressions.is_empty ())
    if (gimple *stmt = expressions.pop ();
	!gimple_get_lhs (stmt) || has_zero_uses (gimple_get_lhs (stmt)))
      delete_statement (stmt);
}

/* Whether BB calls, twice or in vain, a const or pure function of the user's
   that has no body here.  */
static bool
spare_call_p (basic_block bb)
{
  hash_set<tree> callees;
  for (gimple *stmt = bb_seq (bb); stmt; stmt = stmt->next)
    if (tree callee = callee_of (stmt))
      if (expression_p (stmt) && !runtime_function_p (callee)
	  && !DECL_IN_SYSTEM_HEADER (callee) && !defined_here_p (callee)
	  && (callees.add (callee) || !gimple_call_lhs (stmt)))
	return true;
  return false;
}

unsigned
cancel_calls (function *fun)
{
  if (!offloading_p ()
      || (this_compiler () == compiler_kind::host
	  && (warp_code_p (fun) || !unoptimized_p (fun))))
    return 0;
  hash_set<tree> callees;
  find_undefined_callees (fun, &callees);
  if (!callees.is_empty ())
    {
      set_pure (fun, callees, true);
      cleanup_tree_cfg ();
    }

  bool changed = false;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    if (spare_call_p (bb))
      {
	simplify_expressions (bb);
	changed = true;
      }

  if (!callees.is_empty ())
    set_pure (fun, callees, false);
  if (changed)
    cgraph_edge::rebuild_edges ();
  return changed ? TODO_cleanup_cfg : 0;
}

} // namespace reconv
