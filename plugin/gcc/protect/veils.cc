/* Veils: asms that hide what a branch tests.
   SPDX-License-Identifier: GPL-3.0-or-later

   GCC can then neither fold the branch nor find it to be invariant:

	 if (x < 4)    =>    asm volatile ("" : "=r" (y) : "0" (x));
			     if (y < 4)

   A veil costs at most a move.  */

#include "support/gcc-api.h"
#include "protect/veils.h"
#include "support/hooks.h"
#include "collectives/catalogue.h"

namespace reconv {

/* Return a copy of VALUE, made before GSI, that GCC knows nothing about.  */
static tree
veiled (gimple_stmt_iterator *gsi, tree value)
{
  tree copy = make_ssa_name (TREE_TYPE (value));
  gsi_insert_before (
      gsi, build_mark (asm_role::veil, { "=r", copy }, { "0", value }),
      GSI_SAME_STMT);
  return copy;
}

/* Whether VALUE fits a register on every target.  */

static bool
fits_register_p (const_tree value)
{
  tree type = TREE_TYPE (value);
  return (INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type))
	 && TYPE_PRECISION (type) <= TYPE_PRECISION (ptr_type_node);
}

static void
veil_condition (gimple_stmt_iterator *gsi, gcond *cond)
{
  tree_code code = gimple_cond_code (cond);
  tree lhs = gimple_cond_lhs (cond), rhs = gimple_cond_rhs (cond);
  if (!fits_register_p (lhs))
    {
      gassign *flag = gimple_build_assign (make_ssa_name (boolean_type_node),
					   code, lhs, rhs);
      gsi_insert_before (gsi, flag, GSI_SAME_STMT);
      code = NE_EXPR;
      lhs = gimple_assign_lhs (flag);
      rhs = boolean_false_node;
    }
  /* One side can settle an ordering, by being at the end of its range.  */
  if (code != EQ_EXPR && code != NE_EXPR && TREE_CODE (rhs) == SSA_NAME)
    rhs = veiled (gsi, rhs);
  gimple_cond_set_condition (cond, code, veiled (gsi, lhs), rhs);
}

bool
place_veil (basic_block bb)
{
  gimple_stmt_iterator gsi = gsi_last_nondebug_bb (bb);
  gimple *branch = gsi_stmt (gsi);
  gswitch *sw = safe_dyn_cast<gswitch *> (branch);
  if (gcond *cond = safe_dyn_cast<gcond *> (branch))
    veil_condition (&gsi, cond);
  else if (sw && fits_register_p (gimple_switch_index (sw)))
    gimple_switch_set_index (sw, veiled (&gsi, gimple_switch_index (sw)));
  else
    return false;
  update_stmt (branch);
  return true;
}

/* Whether STMT is a shuffle or a vote of GCC's own.  The shuffles are the only
   builtins of a target that have the scope of a warp.  */

static bool
exchange_p (const gimple *stmt)
{
  if (tree callee = callee_of (stmt))
    return fndecl_built_in_p (callee, BUILT_IN_MD)
	   && catalogued (stmt).scope == RC_SCOPE_WARP;
  return gimple_call_internal_p (stmt, IFN_GOMP_SIMT_VOTE_ANY)
	 || gimple_call_internal_p (stmt, IFN_GOMP_SIMT_LAST_LANE);
}

void
veil_shuffles (basic_block bb)
{
  for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
       gsi_next (&gsi))
    {
      gimple *call = gsi_stmt (gsi);
      if (!exchange_p (call))
	continue;
      gimple_call_set_arg (call, 0, veiled (&gsi, gimple_call_arg (call, 0)));
      update_stmt (call);
    }
}

/* Remove the veil at GSI and advance.  Nothing is folded, so the branch is
   still there to be veiled again.  */

static void
remove_veil (gimple_stmt_iterator *gsi, gasm *veil)
{
  tree copy = TREE_VALUE (gimple_asm_output_op (veil, 0));
  tree value = TREE_VALUE (gimple_asm_input_op (veil, 0));
  if (TREE_CODE (value) != SSA_NAME || !may_propagate_copy (copy, value))
    {
      gsi_replace (gsi, gimple_build_assign (copy, value), false);
      gsi_next (gsi);
      return;
    }

  imm_use_iterator uses;
  use_operand_p use;
  gimple *user;
  FOR_EACH_IMM_USE_STMT (user, uses, copy)
    {
      FOR_EACH_IMM_USE_ON_STMT (use, uses)
	SET_USE (use, value);
      update_stmt (user);
    }
  gsi_remove (gsi, true);
  release_ssa_name (copy);
}

/* Under -fnon-call-exceptions, inlining can give a veil an edge to a handler.
   That one stays.  */

bool
remove_veils (function *fun)
{
  bool found = false;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);)
      {
	gasm *stmt = dyn_cast<gasm *> (gsi_stmt (gsi));
	if (stmt && role_of (stmt) == asm_role::veil && !stmt_ends_bb_p (stmt))
	  {
	    remove_veil (&gsi, stmt);
	    found = true;
	  }
	else
	  gsi_next (&gsi);
      }
  return found;
}

} // namespace reconv
