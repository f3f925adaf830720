/* Pins: points of a function that no pass can copy, merge or bypass.
   SPDX-License-Identifier: GPL-3.0-or-later

   A pin splits a block:

	 a;                  a; .UNIQUE (UNSPEC);
	 b;          =>          | normal
			     <empty block>
				 | abnormal
			     b;

   As with setjmp, no pass redirects an abnormal edge, copies a region that
   holds one, or merges the block that it enters.  The edge leaves an empty
   block because GCC purges abnormal edges after statements that cannot jump,
   and the .UNIQUE keeps the block before it from being copied alone.  A pin
   leaves no instruction.  */

#include "support/gcc-api.h"
#include "protect/pins.h"
#include "support/hooks.h"

namespace reconv {

static const int pin_edge_flags = EDGE_FALLTHRU | EDGE_ABNORMAL;

/* The pin that ends BB, or null.  */

static gimple *
pin_of (basic_block bb)
{
  gimple *stmt = final_statement (bb);
  return stmt && pin_p (stmt) ? stmt : nullptr;
}

/* GCC's own abnormal edges never fall through.  */

static bool
pin_edge_p (const_edge e)
{
  return (e->flags & pin_edge_flags) == pin_edge_flags
	 && single_succ_p (e->src);
}

gcall *
build_pin ()
{
  gcall *pin = gimple_build_call_internal (
      IFN_UNIQUE, 1, build_int_cst (unsigned_type_node, IFN_UNIQUE_UNSPEC));
  gimple_call_set_ctrl_altering (pin, true);
  /* It has virtual operands, but touches no memory.  */
  *gimple_call_use_set (pin) = pt_solution ();
  *gimple_call_clobber_set (pin) = pt_solution ();
  return pin;
}

bool
setjmp_block_p (basic_block bb)
{
  gimple *first = gsi_stmt (gsi_start_nondebug_after_labels_bb (bb));
  return first && is_gimple_call (first)
	 && (gimple_call_internal_p (first, IFN_ABNORMAL_DISPATCHER)
	     || gimple_call_builtin_p (first, BUILT_IN_SETJMP_RECEIVER)
	     || (gimple_call_flags (first) & ECF_RETURNS_TWICE));
}

edge
place_pin (gimple_stmt_iterator gsi)
{
  basic_block bb = gsi_bb (gsi);
  if (setjmp_block_p (bb))
    return nullptr;
  gcall *pin = build_pin ();
  gsi_insert_before (&gsi, pin, GSI_SAME_STMT);
  edge e = single_succ_edge (split_edge (split_block (bb, pin)));
  e->flags |= EDGE_ABNORMAL;
  return e;
}

void
finish_pins (function *fun)
{
  rename_virtual_operands (fun);
  if (loops_state_satisfies_p (fun, LOOP_CLOSED_SSA))
    rewrite_into_loop_closed_ssa (nullptr, 0);
}

void
soften_pins (function *fun)
{
  bool exposed_loop = false;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    if (EDGE_COUNT (bb->succs) > 0 && pin_edge_p (EDGE_SUCC (bb, 0)))
      {
	single_succ_edge (bb)->flags &= ~EDGE_ABNORMAL;
	exposed_loop |= !single_pred_p (single_succ (bb));
      }

  /* GCC sees no loop where the header has an abnormal edge.  */
  if (exposed_loop && loops_for_fn (fun))
    {
      calculate_dominance_info (CDI_DOMINATORS);
      fix_loop_structure (nullptr);
      if (loops_state_satisfies_p (fun, LOOP_CLOSED_SSA))
	rewrite_into_loop_closed_ssa (nullptr, TODO_update_ssa);
    }
}

/* Remove PIN, and put its block together again.  */

static void
remove_pin (gimple *pin)
{
  basic_block bb = gimple_bb (pin);
  delete_statement (pin);
  /* Inlining into a function that calls setjmp has added an edge.  */
  if (!single_succ_p (bb))
    gimple_purge_dead_abnormal_call_edges (bb);

  for (int parts = 2; parts > 0 && single_succ_p (bb)
		      && can_merge_blocks_p (bb, single_succ (bb));
       parts--)
    merge_blocks (bb, single_succ (bb));
}

void
remove_pins (function *fun)
{
  soften_pins (fun);
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    while (gimple *pin = pin_of (bb))
      remove_pin (pin);
}

gimple *
broken_pin (function *fun)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    if (gimple *pin = pin_of (bb))
      {
	/* Passes may have put more blocks on the normal edge.  */
	edge e = find_fallthru_edge (bb->succs);
	while (e && !pin_edge_p (e) && single_pred_p (e->dest)
	       && !pin_of (e->dest))
	  e = find_fallthru_edge (e->dest->succs);
	if (!e || !pin_edge_p (e))
	  return pin;
      }
  return nullptr;
}

} // namespace reconv
