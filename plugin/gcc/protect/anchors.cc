/* Anchors: the marks for RTL.
   SPDX-License-Identifier: GPL-3.0-or-later

   RTL has no use for a pin's abnormal edge, and fewer passes that change who
   meets.  An empty volatile asm at the start of a block keeps jumps from being
   threaded past it:

     header: asm volatile ("");          asm volatile ("" : : "X" (0));

   The second form is rigid: the target is made to refuse copies of it, which
   stops unrolling and block duplication.  Neither leaves an instruction.  */

#include "support/gcc-api.h"
#include "protect/anchors.h"
#include "protect/latches.h"
#include "protect/pins.h"
#include "protect/place.h"
#include "protect/veils.h"
#include "support/compiler.h"
#include "support/identity.h"
#include "support/hooks.h"

namespace reconv {

/* Whether INSN is a rigid anchor.  */
static bool
rigid_anchor_p (const rtx_insn *insn)
{
  rtx operands = find_asm (insn, "");
  return operands && ASM_OPERANDS_INPUT_LENGTH (operands) == 1
	 && CONST_INT_P (ASM_OPERANDS_INPUT (operands, 0))
	 && !*ASM_OPERANDS_OUTPUT_CONSTRAINT (operands) && warp_code_p (cfun);
}

/* An asm that does nothing.  A RIGID one cannot be copied in RTL.  */
static gasm *
build_anchor (bool rigid)
{
  if (rigid)
    forbid_copying (rigid_anchor_p);
  return build_mark (asm_role::anchor, {},
		     { "X", rigid ? integer_zero_node : NULL_TREE });
}

/* Expanding a block can leave its branch COND in a later one, after a new
   join. Tie ANCHOR to it, so that follow_branches puts a copy there.  */
static void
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
	if (id && find_asm (insn, ""))
	  anchor = insn;
	else if (id && JUMP_P (insn) && anchor
		 && identity_of (INSN_LOCATION (anchor)) == id
		 && !single_pred_p (bb) && BLOCK_FOR_INSN (anchor) != bb)
	  emit_insn_after (copy_rtx (PATTERN (anchor)), bb_note (bb));
      }
  return 0;
}

/* One PTX instruction that has no effect.  */
static gasm *
build_ptx_spacer ()
{
  return build_mark (asm_role::anchor,
		     { "=r", make_ssa_name (unsigned_type_node) }, {},
		     "mov.u32 %0, 0;");
}

/* On nvptx nothing copies code in RTL but the unroller.  */
static bool
all_rigid_p ()
{
  return this_compiler () != compiler_kind::nvptx;
}

/* Start BB with an anchor, which is RIGID if that is asked for or needed.  */
static void
anchor (basic_block bb, bool rigid)
{
  if (setjmp_block_p (bb))
    return;
  gasm *stmt = build_anchor (rigid || all_rigid_p ());
  if (gcond *cond = safe_dyn_cast<gcond *> (final_statement (bb)))
    tie_anchor (stmt, cond);
  gimple_stmt_iterator gsi = gsi_after_labels (bb);
  gsi_insert_before (&gsi, stmt, GSI_SAME_STMT);
}

/* Why BB needs one, by SK; or null.  A collective is its own anchor against
   threading.  Expansion makes new branches, so every decision gets one.  */
static const char *
reason_to_anchor (const skeleton &sk, basic_block bb)
{
  unsigned needs = sk.needs (bb->index);
  if (needs & RC_PIN_HEADER)
    return "loop header";
  if (needs & RC_DECIDES)
    return "decides between collectives";
  if (sk.first_collective (bb->index))
    return all_rigid_p () ? "collective" : nullptr;
  return needs & RC_PIN_LATCH ? "loop latch" : nullptr;
}

/* Why the branch that ends BB needs a veil for expansion; or null.  A
   comparison of values wider than a register would become several jumps.  */
static const char *
reason_to_veil (const skeleton &sk, basic_block bb)
{
  gcond *cond = safe_dyn_cast<gcond *> (final_statement (bb));
  tree type = cond ? TREE_TYPE (gimple_cond_lhs (cond)) : NULL_TREE;
  bool wide = type && INTEGRAL_TYPE_P (type)
	      && TYPE_PRECISION (type) > TYPE_PRECISION (ptr_type_node);
  return wide && sk.needs (bb->index) & RC_DECIDES && sk.parts_p (bb)
	     ? "it must stay one jump"
	     : nullptr;
}

/* Set in UNEVEN the cycles of FUN that unrolling would put out of step.  The
   unroller counts the iterations up to one exit.  If the loop is left by
   another, that count can differ although the exit is never taken.  */
static void
find_uneven_cycles (function *fun, const skeleton &sk, bitmap uneven)
{
  const rc_flow &flow = sk.flow ();
  auto_bitmap has_exit, has_more, tests_lanes;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    for (edge e : bb->succs)
      if (rc_cycle_left (&flow, bb->index, e->dest->index) != RC_NONE)
	{
	  int cycle = (int) flow.cycle_of[bb->index];
	  if (!bitmap_set_bit (has_exit, cycle))
	    bitmap_set_bit (has_more, cycle);
	  ssa_op_iter iter;
	  tree operand;
	  if (gcond *cond = safe_dyn_cast<gcond *> (final_statement (bb)))
	    FOR_EACH_SSA_TREE_OPERAND (operand, cond, iter, SSA_OP_USE)
	      if (sk.differs_at_source_p (operand))
		bitmap_set_bit (tests_lanes, cycle);
	}

  bitmap_and (uneven, has_more, tests_lanes);
  for (rc_id id = 0; id < flow.n_cycles; id++)
    if (sk.left_unevenly_p (id))
      bitmap_set_bit (uneven, (int) id);
}

/* Whether no instruction may come between the loop header BB and the header of
   a loop within.  Whoever reads the PTX would then see one loop.  RTL passes
   can move or delete any statement of BB but a call with side effects.  */

static bool
shares_start_p (const skeleton &sk, basic_block bb)
{
  if (!single_succ_p (bb))
    return false;
  for (const gimple *stmt = bb_seq (bb); stmt; stmt = stmt->next)
    if (is_gimple_call (stmt) && !gimple_call_internal_p (stmt)
	&& gimple_has_side_effects (stmt))
      return false;
  edge e = single_succ_edge (bb);
  for (gphi_iterator gsi = gsi_start_phis (e->dest); !gsi_end_p (gsi);
       gsi_next (&gsi))
    if (TREE_CODE (PHI_ARG_DEF_FROM_EDGE (gsi.phi (), e)) != SSA_NAME)
      return false;
  return sk.flow ().cycle_of[e->dest->index] != sk.flow ().cycle_of[bb->index];
}

/* Anchor BB if it needs that.  UNEVEN is as above.  */
static void
mark_block (const skeleton &sk, basic_block bb, const_bitmap uneven,
	    FILE *dump)
{
  bool header = sk.needs (bb->index) & RC_PIN_HEADER;
  if (header && !all_rigid_p () && shares_start_p (sk, bb))
    {
      gimple_stmt_iterator gsi = gsi_after_labels (bb);
      gsi_insert_before (&gsi, build_ptx_spacer (), GSI_SAME_STMT);
    }

  const char *reason = reason_to_anchor (sk, bb);
  if (!reason)
    return;
  anchor (bb,
	  header
	      && bitmap_bit_p (uneven, (int) sk.flow ().cycle_of[bb->index]));
  if (dump)
    fprintf (dump, "Anchored bb %d: %s\n", bb->index, reason);
}

bool
place_anchors (function *fun, const skeleton &sk, FILE *dump)
{
  auto_bitmap uneven;
  find_uneven_cycles (fun, sk, uneven);
  bool veiled = place_veils (fun, sk, dump, reason_to_veil);
  if (!settings_of (fun).uses (mechanism::anchors))
    return veiled;

  new_latches latches (fun, sk);
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    {
      mark_block (sk, bb, uneven, dump);
      veil_shuffles (bb);
    }
  for (basic_block latch : latches.make ())
    anchor (latch, false);
  return veiled;
}

} // namespace reconv
