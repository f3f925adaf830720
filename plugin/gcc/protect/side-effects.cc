/* Give collectives side effects.
   SPDX-License-Identifier: GPL-3.0-or-later

   No mark holds a value in place: GCC hoists, sinks and reuses whatever it
   takes for a function of its operands alone.  */

#include "support/gcc-api.h"
#include "protect/side-effects.h"
#include "collectives/attributes.h"
#include "support/compiler.h"
#include "protect/marks.h"
#include "driver/options.h"
#include "collectives/purity.h"
#include "support/statements.h"
#include "collectives/warp-code.h"

namespace reconv {

/* Whether STMT reads the position of its thread.  GCC would hoist that out of
   a partitioned loop, to where one thread runs it for all.  */

static bool
reads_position_p (const gasm *stmt)
{
  rc_asm scan;
  describe_asm (stmt, &scan);
  for (unsigned i = 0; i < gimple_asm_noutputs (stmt); i++)
    if (i < RC_ASM_MAX_OPERANDS && scan.outputs[i].axes
	&& scan.outputs[i].axes != RC_ALL_AXES)
      return true;
  return false;
}

/* A call is also const if its type is.  Return whether STMT was.  */

static bool
unqualify_call (gcall *stmt)
{
  tree type = gimple_call_fntype (stmt);
  if (!type || !TYPE_READONLY (type))
    return false;
  gimple_call_set_fntype (
      stmt, build_qualified_type (type, TYPE_QUALS (type) & ~TYPE_QUAL_CONST));
  update_stmt (stmt);
  return true;
}

void
give_collectives_effects (function *fun)
{
  if (!settings_of (fun).uses (mechanism::effects))
    return;
  bool has_volatile = false, new_operands = false;
  for (gimple *each : statements_of (fun))
    if (gasm *stmt = dyn_cast<gasm *> (each))
      {
	has_volatile |= written_volatile_p (stmt);
	if (!gimple_asm_volatile_p (stmt)
	    && (collective_of (fun, stmt) || reads_position_p (stmt)))
	  make_volatile (stmt);
      }
    else if (gcall *call = dyn_cast<gcall *> (each))
      new_operands |= !gimple_has_side_effects (call)
		      && collective_of (fun, call) && unqualify_call (call);

  /* GCC must not find out that a convergent function does nothing.  */
  if (convergent_p (fun->decl) && !has_volatile)
    gsi_insert_on_edge_immediate (
	single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (fun)), build_anchor (false));
  if (new_operands)
    {
      mark_virtual_operands_for_renaming (fun);
      update_ssa (TODO_update_ssa_only_virtuals);
    }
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

/* Go backwards, since one statement may feed only another.  */

void
delete_unused_collectives (function *fun)
{
  auto_vec<gimple *> forced;
  for (gimple *stmt : statements_of (fun))
    if (forced_effects_p (stmt)
	&& (!is_gimple_call (stmt) || optimizing_p (fun)))
      forced.safe_push (stmt);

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
      gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
      unlink_stmt_vdef (stmt);
      gsi_remove (&gsi, true);
      release_defs (stmt);
      simple_dce_from_worklist (orphans);
    }
}

} // namespace reconv
