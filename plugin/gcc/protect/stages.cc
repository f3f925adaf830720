/* The steps of the protection that have a fixed place among the passes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "protect/stages.h"
#include "collectives/purity.h"
#include "collectives/warp-code.h"
#include "masks/masks.h"
#include "protect/dead-code.h"
#include "protect/protect.h"
#include "protect/reuse.h"
#include "protect/shared-variables.h"
#include "protect/side-effects.h"
#include "protect/ties.h"
#include "protect/veils.h"
#include "support/compiler.h"

namespace reconv {

/* Whether a loop of FUN has several back edges, or will once its latch is
   removed.  */
static bool
several_latches_p (function *fun)
{
  for (class loop *loop : loops_list (fun, 0))
    if (!loop->latch
	|| (empty_block_p (loop->latch) && !single_pred_p (loop->latch)))
      return true;
  return false;
}

/* Remove the ties of FUN that hold no collective, or if ALL, every one.  Its
   other marks go too if it has any tie.  */
static void
untie (function *fun, bool all)
{
  if (!tied_p (fun))
    return;
  protection::of (fun).strip ();
  if (remove_ties (fun, all))
    cleanup_tree_cfg (TODO_update_ssa);
  update_ssa (TODO_update_ssa);
}

/* The passes that are ignored up to inlining still look at loops, which can
   make a nest of one with several latches.  */
unsigned
prepare (function *fun)
{
  give_collectives_effects (fun);
  protection &p = protection::of (fun);
  p.invalidate ();
  if (p.active_p () && several_latches_p (fun))
    {
      p.mark ();
      p.soften ();
    }
  return 0;
}

/* Other code may have inlined a marked function.  */
unsigned
split_early (function *fun)
{
  protection &p = protection::of (fun);
  untie (fun, !warp_code_p (fun));
  if (p.active_p ())
    p.mark ();
  else
    remove_marks (fun);
  return 0;
}

/* Tell callers what the early passes have found.  */
unsigned
summarize (function *fun)
{
  protection::of (fun).soften ();
  forget_collectives (fun);
  if (optimizing_p (fun))
    note_purity (fun);
  return note_nothrow (fun);
}

/* The static analyzer would follow the ties of the host's fallback copies.
   The device's have been written out by now.  */
unsigned
untie_fallbacks (function *)
{
  cgraph_node *node;
  function_info info;
  if (this_compiler () == compiler_kind::host && !linking_p ())
    FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
      if (function *fun = DECL_STRUCT_FUNCTION (node->decl);
	  fun && read_info (node->decl, &info) && info.fallback
	  && tied_p (fun))
	{
	  push_cfun (fun);
	  remove_veils (fun);
	  remove_ties (fun, true);
	  pop_cfun ();
	}
  return 0;
}

/* The host's fallback copy is no warp code from here on.  */
unsigned
drop_early_marks (function *fun)
{
  if (this_compiler () != compiler_kind::nvptx)
    release_shared_variables (fun);
  if (warp_code_p (fun))
    protection::of (fun).unpin ();
  else
    {
      remove_marks (fun);
      untie (fun, true);
      delete_unused_collectives (fun);
      delete_dead_calls (fun);
    }
  return 0;
}

unsigned
split_late (function *fun)
{
  protection &p = protection::of (fun);
  p.expect_rewrite ();
  if (linking_p ())
    delete_dead_calls (fun);
  give_collectives_effects (fun);
  untie (fun, false);
  p.note_lowered ();
  forget_collectives (fun);
  p.mark (true);
  return 0;
}

/* The passes so far may have left collectives without a use, or shown two to
   be alike.  The verifier is to look once more while pins hold the branches
   that a collective may have left.  */
unsigned
reuse (function *fun)
{
  protection &p = protection::of (fun);
  if (!p.has_collectives_p ())
    return 0;
  delete_unused_collectives (fun);
  p.invalidate ();
  return reuse_results (fun);
}

/* Callers are told what the function does before the masks hide that.  They
   are the last use of the ties.  */
unsigned
enforce (function *fun)
{
  protection &p = protection::of (fun);
  if (p.has_collectives_p ())
    note_purity (fun);
  forget_collectives (fun);

  bool masks = this_compiler () == compiler_kind::nvptx
	       && place_masks (
		   fun, [] (function *fun) { protection::of (fun).strip (); });
  untie (fun, true);
  return masks ? TODO_cleanup_cfg : 0;
}

} // namespace reconv
