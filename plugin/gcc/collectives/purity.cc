/* What statements and functions would be but for their collectives.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "collectives/purity.h"
#include "collectives/inline-asm.h"
#include "collectives/attributes.h"
#include "support/compiler.h"
#include "collectives/function-info.h"
#include "support/gimple-utils.h"
#include "support/hooks.h"
#include "collectives/callees.h"

namespace reconv {

/* What is known of the body that the call STMT will run.  Device code is
   compiled with -fPIC, but only a weak function can be replaced there.  */

static purity
callee_purity (const gimple *stmt)
{
  tree callee = gimple_call_fndecl (stmt);
  cgraph_node *node = callee ? cgraph_node::get (callee) : nullptr;
  availability access;
  function_info info;
  if (!node || !read_info (node->ultimate_alias_target (&access)->decl, &info))
    return purity::none;
  return access > AVAIL_INTERPOSABLE
		 || (this_compiler () != compiler_kind::host
		     && !replaceable_p (node))
	     ? info.but_for_collectives
	     : purity::none;
}

bool
plain_asm_p (const gasm *stmt)
{
  return !written_volatile_p (stmt) && !gimple_vdef (stmt)
	 && !stmt_ends_bb_p (const_cast<gasm *> (stmt));
}

static bool
plain_call_p (const gimple *stmt)
{
  if (callee_purity (stmt) != purity::constant
      || stmt_ends_bb_p (const_cast<gimple *> (stmt)))
    return false;
  for (unsigned i = 0; i < gimple_call_num_args (stmt); i++)
    if (!is_gimple_val (gimple_call_arg (stmt, i)))
      return false;
  return !gimple_call_chain (stmt);
}

/* Whether the results of STMT, an asm or a call, are all SSA names.  */

static bool
sets_only_names_p (const gimple *stmt)
{
  for (unsigned i = 0; i < n_results (stmt); i++)
    if (TREE_CODE (result (stmt, i)) != SSA_NAME)
      return false;
  return true;
}

bool
plain_p (const gimple *stmt)
{
  const gasm *asm_stmt = dyn_cast<const gasm *> (stmt);
  return (asm_stmt ? plain_asm_p (asm_stmt) && !gimple_vuse (stmt)
		   : plain_call_p (stmt))
	 && sets_only_names_p (stmt);
}

bool
forced_effects_p (const gimple *stmt)
{
  if (const gasm *asm_stmt = dyn_cast<const gasm *> (stmt))
    return gimple_asm_volatile_p (asm_stmt) && !written_volatile_p (asm_stmt);
  tree callee = callee_of (stmt);
  return callee && gimple_has_side_effects (stmt)
	 && (removable_p (callee) || callee_purity (stmt) != purity::none);
}

/* A void function is called for the sake of its collectives.  */

bool
unused_p (gimple *stmt)
{
  for (unsigned i = 0; i < n_results (stmt); i++)
    if (TREE_CODE (result (stmt, i)) != SSA_NAME
	|| !has_zero_uses (result (stmt, i)))
      return false;
  if (gcall *call = dyn_cast<gcall *> (stmt))
    return !VOID_TYPE_P (gimple_call_return_type (call))
	   && !stmt_ends_bb_p (call)
	   && (cfun->can_delete_dead_exceptions
	       || !stmt_could_throw_p (cfun, call));
  return plain_asm_p (as_a<gasm *> (stmt));
}

/* The most that a function with STMT can be.  */

static purity
purity_with (gimple *stmt)
{
  bool opaque = is_gimple_call (stmt) || is_a<gasm *> (stmt);
  if (mark_p (stmt) || (opaque && plain_p (stmt)))
    return purity::constant;
  if (is_gimple_call (stmt) && forced_effects_p (stmt))
    return sets_only_names_p (stmt) && !stmt_could_throw_p (cfun, stmt)
	       ? purity::pure
	       : purity::none;
  if (greturn *exit = dyn_cast<greturn *> (stmt))
    return !gimple_return_retval (exit)
		   || is_gimple_val (gimple_return_retval (exit))
	       ? purity::constant
	       : purity::pure;
  if (gimple_vdef (stmt) || gimple_has_side_effects (stmt)
      || stmt_could_throw_p (cfun, stmt)
      || EDGE_COUNT (gimple_bb (stmt)->succs) == 0)
    return purity::none;
  return gimple_vuse (stmt) || gimple_could_trap_p (stmt) ? purity::pure
							  : purity::constant;
}

/* Whether each cycle of FUN is a loop that GCC has found to end.  Asking it to
   look again would change the shape of the loops.  */

static bool
finite_p (function *fun)
{
  mark_dfs_back_edges ();
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    for (edge e : bb->preds)
      {
	const class loop *loop = bb->loop_father;
	if ((e->flags & EDGE_DFS_BACK)
	    && !(loop && loop->header == bb && loop->latch == e->src
		 && get_max_loop_iterations_int (loop) >= 0))
	  return false;
      }
  return true;
}

static purity
purity_of (function *fun)
{
  purity found = purity::constant;
  for (gimple *stmt : statements_of (fun))
    {
      purity most = purity_with (stmt);
      if (most == purity::none)
	return most;
      if (most == purity::pure)
	found = most;
    }
  return finite_p (fun) ? found : purity::none;
}

/* With -fnon-call-exceptions GCC takes any volatile asm to throw, and nvptx
   cannot compile the landing pad that a caller would keep for it.  */

unsigned
note_nothrow (function *fun)
{
  cgraph_node *node = cgraph_node::get (fun->decl);
  if (!fun->can_throw_non_call_exceptions || TREE_NOTHROW (fun->decl)
      || node->get_availability () <= AVAIL_INTERPOSABLE
      || lookup_attribute ("noipa", DECL_ATTRIBUTES (fun->decl)))
    return 0;
  for (gimple *stmt : statements_of (fun))
    if (role_of (stmt) == asm_role::none
	&& stmt_can_throw_external (fun, stmt))
      return 0;
  node->set_nothrow_flag (true);
  return 0;
}

/* The body of a convergent function need not show what it does.  */

void
note_purity (function *fun)
{
  function_info info;
  if (!read_info (fun->decl, &info) || !info.settings.uses (mechanism::effects)
      || !(convergent_p (fun->decl) ? removable_p (fun->decl)
				    : info.possible != 0)
      || lookup_attribute ("noipa", DECL_ATTRIBUTES (fun->decl)))
    return;
  purity found = purity_of (fun);
  if (found != purity::none && found != info.but_for_collectives)
    {
      info.but_for_collectives = found;
      write_info (fun->decl, info);
    }
}

} // namespace reconv
