/* Keep a dead end from running on into other code.
   SPDX-License-Identifier: GPL-3.0-or-later

   __builtin_unreachable expands to nothing, so in

     if (x) { a (); __builtin_unreachable (); }

   the call to A is followed by whatever block is laid out next.  Whoever reads
   the assembly sees an edge there, which moves post-dominators.  Such a call
   becomes __builtin_trap.  The same happens to the threads that OpenACC has
   skip a trap, so they get an `exit'.  */

#include "support/gcc-api.h"
#include "protect/dead-ends.h"
#include "collectives/function-info.h"
#include "support/gimple-utils.h"
#include "support/rtl-utils.h"

namespace reconv {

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

unsigned
close_skipped_ends (function *fun)
{
  if (!oacc_get_fn_attrib (fun->decl) || !settings_of (fun).protect)
    return 0;
  for (rtx_insn *insn = BB_HEAD (ENTRY_BLOCK_PTR_FOR_FN (fun)->next_bb); insn;
       insn = NEXT_INSN (insn))
    if (rtx_insn *last
	= BARRIER_P (insn) ? prev_nonnote_nondebug_insn (insn) : nullptr;
	last && (LABEL_P (last) || insn_named_p (last, "nvptx_warpsync")))
      emit_insn_before_noloc (build_text_pattern ("exit;"), insn, nullptr);
  return 0;
}

} // namespace reconv
