/* Keep a dead end from running on into other code.
   SPDX-License-Identifier: GPL-3.0-or-later

   __builtin_unreachable expands to nothing, so in

     if (x) { a (); __builtin_unreachable (); }

   the call to A is followed by whatever block is laid out next.  Whoever reads
   the assembly sees an edge there, which moves post-dominators.  Such a call
   becomes __builtin_trap.  */

#include "support/gcc-api.h"
#include "protect/dead-ends.h"
#include "support/gimple-utils.h"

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

} // namespace reconv
