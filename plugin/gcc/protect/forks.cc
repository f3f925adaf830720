/* Repair what nvptx makes of the forks and joins of OpenACC.
   SPDX-License-Identifier: GPL-3.0-or-later

   At a fork, its last pass copies the frame and the live registers from the
   first thread to the others.  Three things go wrong around that.

   1. It crashes on a register that holds two ints or 128 bits.  Such a one is
      passed through the frame:

	fork; forked;    =>    slot = r; fork; forked; r = slot;

   2. Workers get their copy from one buffer.  If the fork is for a call, the
      first worker can be at the routine's own fork, and fill the buffer again,
      while others still read it.  So they wait before the call.

   3. Nothing holds the first lane at the join of a vector loop, so from sm_70
      on it can read what the others have yet to write.  So it waits too.  */

#include "support/gcc-api.h"
#include "protect/forks.h"
#include "analysis/modes.h"
#include "collectives/function-info.h"
#include "support/compiler.h"
#include "support/rtl-utils.h"

namespace reconv {

/* The size of the register numbered REGNO if a fork cannot copy it, or 0.  */
static int
uncopied_size (unsigned regno)
{
  const_rtx reg = regno_reg_rtx[regno];
  const char *mode = reg ? GET_MODE_NAME (reg->mode) : "";
  return strcmp (mode, "V2SI") == 0 ? 8 : strcmp (mode, "TI") == 0 ? 16 : 0;
}

/* The insns that move SOURCE to TARGET.  */
static rtx_insn *
move (rtx target, rtx source)
{
  return gen_move_insn (copy_rtx (target), copy_rtx (source));
}

/* Pass through the frame those of the WIDE registers that are live at a fork
   in BB.  SLOTS has their places there.  */
static void
spill_in_block (basic_block bb, const_bitmap wide, hash_map<rtx, rtx> &slots)
{
  auto_bitmap live;
  bitmap_copy (live, df_get_live_out (bb));
  df_simulate_initialize_backwards (bb, live);
  rtx_insn *insn, *previous;
  FOR_BB_INSNS_REVERSE_SAFE (bb, insn, previous)
  {
    df_simulate_one_insn_backwards (bb, insn, live);
    unsigned axes = axes_of (insn, "nvptx_forked"), regno;
    bitmap_iterator iter;
    if (axes && !(axes & for_call))
      EXECUTE_IF_AND_IN_BITMAP (live, wide, 0, regno, iter)
      {
	rtx reg = regno_reg_rtx[regno], &slot = slots.get_or_insert (reg);
	if (!slot)
	  slot = assign_stack_local (reg->mode, uncopied_size (regno), 0);
	emit_insn_before (move (slot, reg), previous);
	emit_insn_after (move (reg, slot), insn);
      }
  }
}

/* Do that for all the blocks of FUN.  */
static void
spill_wide_registers (function *fun)
{
  auto_bitmap wide;
  int last_hard_register = decode_reg_name ("%hr15");
  for (int regno = last_hard_register + 1; regno < max_reg_num (); regno++)
    if (uncopied_size (regno))
      bitmap_set_bit (wide, regno);
  if (bitmap_empty_p (wide))
    return;

  df_analyze ();
  hash_map<rtx, rtx> slots;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    spill_in_block (bb, wide, slots);
}

/* Whether the lanes of FUN have to be held at JOINING, which ends a vector
   loop. They need not if nvptx has a barrier there or at a join that comes
   next, or if the kernel ends.  */
static bool
must_wait_p (function *fun, rtx_insn *joining)
{
  rtx_insn *join = next_real_nondebug_insn (joining);
  rtx_insn *next = next_real_nondebug_insn (join);
  if (nvptx_version () < 60
      || oacc_get_fn_dim_size (fun->decl, GOMP_DIM_VECTOR) > RC_WARP_SIZE
      || (next && axes_of (next, "nvptx_joining") == RC_WORKER))
    return false;
  basic_block bb = BLOCK_FOR_INSN (joining);
  return role_of (fun->decl) != role::acc_region || !single_succ_p (bb)
	 || single_succ (bb) != EXIT_BLOCK_PTR_FOR_FN (fun)
	 || join != BB_END (bb);
}

unsigned
repair_forks (function *fun)
{
  if (!option_value ("-fopenacc") || !settings_of (fun).protect)
    return 0;
  spill_wide_registers (fun);

  basic_block bb;
  rtx_insn *insn;
  FOR_EACH_BB_FN (bb, fun)
    FOR_BB_INSNS (bb, insn)
      {
	unsigned forked = axes_of (insn, "nvptx_forked");
	if (forked & for_call && forked & RC_WORKER
	    && maybe_ne (get_frame_size (), 0))
	  emit_insn_after_noloc (build_text_pattern ("bar.sync 0;"), insn, bb);
	else if (axes_of (insn, "nvptx_joining") == RC_LANE
		 && must_wait_p (fun, insn))
	  emit_insn_before_noloc (
	      build_text_pattern ("bar.warp.sync 0xffffffff;"), insn, bb);
      }
  return 0;
}

} // namespace reconv
