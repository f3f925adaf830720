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
      delete_statement (stmt);
      simple_dce_from_worklist (orphans);
    }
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

/* Such a function may be defined nowhere, so that the link depends on this.
   GCC's own passes do the work; they move no call that they keep.  */
void
delete_dead_calls (function *fun)
{
  hash_set<tree> callees;
  for (gimple *stmt : statements_of (fun))
    if (tree callee = callee_of (stmt))
      if (removable_p (callee) && !defined_here_p (callee)
	  && !convergent_p (callee))
	callees.add (callee);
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

} // namespace reconv
