/* The marks that keep GCC from changing who meets at a collective.
   SPDX-License-Identifier: GPL-3.0-or-later

   A PIN makes a point of the program impossible to copy, merge or bypass:

	 a;                  a; .UNIQUE (UNSPEC);
	 b;          =>          | normal
			     <empty block>
				 | abnormal
			     b;

   As with setjmp, no pass redirects an abnormal edge, copies a region that
   holds one, or merges the block that it enters.  The edge leaves an empty
   block because GCC purges abnormal edges after statements that cannot jump,
   and the .UNIQUE keeps the block before it from being copied alone.

   A VEIL hides what a branch tests, so that it is neither folded nor found to
   be invariant:

	 if (x < 4)    =>    asm volatile ("" : "=r" (y) : "0" (x));
			     if (y < 4)

   A PEG stands in for a pin among passes that copy no blocks.  It is an empty
   volatile asm, which keeps its block from being removed or merged with
   another, but unlike a pin lets loads and invariants move past.  An ANCHOR is
   the same for RTL, which has no use for abnormal edges.

   None of them leaves an instruction.  */

#include "support/gcc-api.h"
#include "protect/marks.h"
#include "support/identity.h"
#include "support/gimple-utils.h"
#include "collectives/warp-code.h"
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

/* Remove PIN, and put its block together again.  Leave a peg if PEG.  */

static void
remove_pin (gimple *pin, bool peg)
{
  basic_block bb = gimple_bb (pin);
  gimple_stmt_iterator gsi = gsi_for_stmt (pin);
  if (peg)
    gsi_insert_before (&gsi, build_peg (), GSI_SAME_STMT);
  unlink_stmt_vdef (pin);
  gsi_remove (&gsi, true);
  release_defs (pin);
  /* Inlining into a function that calls setjmp has added an edge.  */
  if (!single_succ_p (bb))
    gimple_purge_dead_abnormal_call_edges (bb);

  for (int parts = 2; parts > 0 && single_succ_p (bb)
		      && can_merge_blocks_p (bb, single_succ (bb));
       parts--)
    merge_blocks (bb, single_succ (bb));
}

void
remove_pins (function *fun, bool leave_pegs)
{
  soften_pins (fun);
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    while (gimple *pin = pin_of (bb))
      remove_pin (pin, leave_pegs);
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

gasm *
build_mark (asm_role role, asm_operand output, asm_operand input,
	    const char *text)
{
  gasm *stmt = build_asm (text, output, { input });
  gimple_asm_set_volatile (stmt, true);
  set_role (stmt, role);
  /* Without a location it would get that of the statement before it.  */
  gimple_set_location (stmt, BUILTINS_LOCATION);
  return stmt;
}

/* No user's asm has that location.  */

static bool
peg_p (const gasm *stmt)
{
  return gimple_location (stmt) == BUILTINS_LOCATION
	 && gimple_asm_inline_p (stmt);
}

gasm *
build_peg ()
{
  gasm *peg = build_anchor (false);
  gimple_asm_set_inline (peg, true);
  return peg;
}

/* Remove the pegs of FUN, and leave pins if PIN.  Return whether there were
   any.  */

static bool
replace_pegs (function *fun, bool pin)
{
  auto_vec<gimple *, 32> pegs;
  for (gimple *stmt : statements_of (fun))
    if (is_a<gasm *> (stmt) && peg_p (as_a<gasm *> (stmt)))
      pegs.safe_push (stmt);

  /* Splitting a block takes time for what follows the split.  */
  pegs.reverse ();
  for (gimple *peg : pegs)
    {
      gimple_stmt_iterator gsi = gsi_for_stmt (peg);
      gsi_remove (&gsi, true);
      if (pin)
	place_pin (gsi);
    }
  return !pegs.is_empty ();
}

void
remove_pegs (function *fun)
{
  replace_pegs (fun, false);
}

void
pin_pegs (function *fun)
{
  if (replace_pegs (fun, true))
    finish_pins (fun);
}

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

/* Whether BB holds no code and can only be branched to, so that GCC will
   delete it.  */

static bool
vanishing_p (basic_block bb)
{
  for (edge e : bb->preds)
    if (single_succ_p (e->src))
      return false;
  return gimple_seq_unreachable_p (bb_seq (bb));
}

void
close_dead_ends (function *fun)
{
  tree trap = builtin_decl_explicit (BUILT_IN_TRAP);
  bool changed = false;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    {
      gimple *last = EDGE_COUNT (bb->succs) ? nullptr : final_statement (bb);
      if (trap && last && gimple_call_builtin_p (last, BUILT_IN_UNREACHABLE)
	  && !vanishing_p (bb))
	{
	  gimple_call_set_fndecl (last, trap);
	  update_stmt (last);
	  changed = true;
	}
    }
  if (changed)
    rename_virtual_operands (fun);
}

/* The operands of INSN if it is an asm with an empty template, or null.  */

static rtx
empty_asm_operands (const rtx_insn *insn)
{
  rtx operands = extract_asm_operands (PATTERN (insn));
  return operands && !*ASM_OPERANDS_TEMPLATE (operands) ? operands : NULL_RTX;
}

/* Whether INSN is a rigid anchor.  */
static bool
rigid_anchor_p (const rtx_insn *insn)
{
  rtx operands = empty_asm_operands (insn);
  return operands && ASM_OPERANDS_INPUT_LENGTH (operands) == 1
	 && CONST_INT_P (ASM_OPERANDS_INPUT (operands, 0))
	 && !*ASM_OPERANDS_OUTPUT_CONSTRAINT (operands) && warp_code_p (cfun);
}

gasm *
build_anchor (bool rigid)
{
  if (rigid)
    forbid_copying (rigid_anchor_p);
  return build_mark (asm_role::anchor, {},
		     { "X", rigid ? integer_zero_node : NULL_TREE });
}

void
tie_anchor (gasm *anchor, gcond *cond)
{
  if (!identity_of (gimple_location (cond)))
    gimple_set_location (cond, with_new_identity (gimple_location (cond)));
  gimple_set_location (anchor, gimple_location (cond));
}

unsigned
follow_branches (function *fun)
{
  /* The insns of one block of GIMPLE follow each other.  */
  rtx_insn *anchor = nullptr, *insn;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    FOR_BB_INSNS (bb, insn)
      {
	identity id
	    = NONDEBUG_INSN_P (insn) ? identity_of (INSN_LOCATION (insn)) : 0;
	if (id && empty_asm_operands (insn))
	  anchor = insn;
	else if (id && JUMP_P (insn) && anchor
		 && identity_of (INSN_LOCATION (anchor)) == id
		 && !single_pred_p (bb) && BLOCK_FOR_INSN (anchor) != bb)
	  emit_insn_after (copy_rtx (PATTERN (anchor)), bb_note (bb));
      }
  return 0;
}

gasm *
build_ptx_spacer ()
{
  return build_mark (asm_role::anchor,
		     { "=r", make_ssa_name (unsigned_type_node) }, {},
		     "mov.u32 %0, 0;");
}

} // namespace reconv
