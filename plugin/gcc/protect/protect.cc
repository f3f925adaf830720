/* The stages that protect a function, in the order in which they run.
   SPDX-License-Identifier: GPL-3.0-or-later

   Marks are derived, never kept up to date.  Wherever passes may have added
   branches, or a pass is to have more freedom, `derive' takes all marks off,
   analyses the function, lets the verifier look at it, and marks it afresh.
   With protect=off only the analysis and the verifier are left.  */

#include "support/gcc-api.h"
#include "protect/protect.h"
#include "collectives/attributes.h"
#include "support/compiler.h"
#include "protect/side-effects.h"
#include "collectives/function-info.h"
#include "protect/marks.h"
#include "collectives/purity.h"
#include "protect/recursion.h"
#include "protect/place.h"
#include "support/pass.h"
#include "verify/verify.h"
#include "support/hooks.h"
#include "protect/shared-variables.h"
#include "collectives/callees.h"
#include "protect/dead-code.h"

namespace reconv {

/* The state of the function that is going through the passes.  */
static struct
{
  const function *fun;
  bool loops;
  regime how;
  bool looping;
} current;

bool
protecting_p (const function *fun)
{
  return current.fun == fun;
}

bool
protecting_loops_p (const function *fun)
{
  return protecting_p (fun) && current.loops;
}

bool
lifted_p (const function *fun)
{
  return protecting_loops_p (fun) && current.how != regime::late;
}

bool
looping_p (const function *fun)
{
  return protecting_p (fun) && current.looping;
}

/* Forget what is known about the exits of FUN's loops.  */

static void
forget_iterations (function *fun)
{
  if (loops_for_fn (fun))
    free_numbers_of_iterations_estimates (fun);
  if (scev_initialized_p ())
    scev_reset ();
}

static void
remove_marks (function *fun)
{
  remove_pins (fun);
  remove_pegs (fun);
  if (remove_veils (fun))
    forget_iterations (fun);
}

/* Mark FUN afresh for HOW.  If SHOW, the dump gets the function's body.  */

static void
derive (function *fun, regime how, bool show = false)
{
  remove_marks (fun);
  delete_unused_collectives (fun);
  current = {};
  if (!holds_collective_p (fun))
    {
      verify_and_forget (fun);
      return;
    }

  const skeleton sk (fun);
  current = { fun, sk.any_guarded_cycle_p (), how, false };
  verify_and_record (fun, &sk.verdicts ());
  if (!settings_of (fun).protect)
    return;

  shared_dump dump ("reconv_split");
  if (place_marks (fun, sk, how, dump.file))
    forget_iterations (fun);
  if (show && dump.file && dump.borrowed)
    dump_function_to_file (fun->decl, dump.file, TDF_BLOCKS | TDF_DETAILS);
}

/* Whether FUN is protected in the early passes.  Pins would keep a `kernels'
   region from being parallelized.  */

static bool
protected_early_p (const function *fun)
{
  return warp_code_p (fun) && !kernels_region_p (fun->decl);
}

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

/* Up to inlining only such loops are at risk: looking at one can make it a
   nest.  */

unsigned
prepare (function *fun)
{
  give_collectives_effects (fun);
  if (protected_early_p (fun) && several_latches_p (fun))
    {
      derive (fun, regime::early);
      soften_pins (fun);
      current = {};
    }
  return 0;
}

/* Other code may have inlined a marked function.  */

unsigned
split_early (function *fun)
{
  if (protected_early_p (fun))
    derive (fun, regime::early);
  else
    remove_marks (fun);
  return 0;
}

/* FUN may have lost its collectives, which its callers are yet to learn.  */

static void
narrow_info (function *fun)
{
  function_info info;
  if (!protecting_p (fun) && read_info (fun->decl, &info) && info.possible
      && !replaceable_p (cgraph_node::get (fun->decl))
      && !holds_collective_p (fun))
    {
      info.known = info.possible = 0;
      write_info (fun->decl, info);
    }
}

/* The IPA passes purge abnormal edges, and an object built with -flto may be
   linked without the plugin.  The rest of each pin stays, at no cost to
   inlining, and holds the shape of loops.  */

unsigned
pack (function *fun)
{
  verify_and_forget (fun);
  soften_pins (fun);
  current = {};
  narrow_info (fun);
  if (optimizing_p (fun))
    note_purity (fun);
  return 0;
}

/* Lowering for the device expects no .UNIQUE but its own, and the host's
   fallback copy is no warp code from here on.  */

unsigned
unpack (function *fun)
{
  current = {};
  if (this_compiler () != compiler_kind::nvptx)
    release_shared_variables (fun);
  if (warp_code_p (fun))
    remove_pins (fun);
  else
    {
      remove_marks (fun);
      delete_unused_collectives (fun);
      delete_dead_calls (fun);
    }
  return 0;
}

unsigned
split_late (function *fun)
{
  if (linking_p ())
    delete_dead_calls (fun);
  give_collectives_effects (fun);
  derive (fun, regime::late, true);
  narrow_info (fun);
  return 0;
}

unsigned
split_again (function *fun)
{
  derive (fun, regime::late);
  return 0;
}

/* Complete unrolling, peeling and header copying keep each iteration's
   threads together, whatever the loop.  */

unsigned
lift (function *fun)
{
  remove_pins (fun);
  remove_pegs (fun);
  current.how = regime::copying;
  verify_and_allow_copies (fun);
  return 0;
}

unsigned
judge_recursion (function *fun)
{
  current.looping = may_become_loop_p (fun);
  if (current.looping)
    verify_and_forget (fun);
  return 0;
}

unsigned
split_as_before (function *fun)
{
  derive (fun, current.how);
  return 0;
}

unsigned
calm (function *fun)
{
  remove_pins (fun, true);
  current.how = regime::calm;
  return 0;
}

unsigned
harden (function *fun)
{
  if (current.how == regime::calm)
    pin_pegs (fun);
  else
    derive (fun, regime::late);
  current.how = regime::late;
  return 0;
}

unsigned
split_calmly (function *fun)
{
  derive (fun, regime::calm);
  return 0;
}

/* Unswitching an inner loop gives the outer one a branch to be split on, so
   this is done before each of the two passes.  */

unsigned
lift_for_unswitching (function *fun)
{
  derive (fun, regime::unswitching);
  return 0;
}

unsigned
lift_for_versioning (function *fun)
{
  derive (fun, regime::versioning);
  return 0;
}

/* Call CHANGE on the only exit of each loop of FUN that has inner loops.  */

template <typename Change>
static void
for_outer_exits (function *fun, Change change)
{
  if (settings_of (fun).protect)
    for (class loop *loop : loops_list (fun, 0))
      if (edge e = loop->inner ? single_exit (loop) : nullptr)
	change (loop, e);
}

/* The vectorizer versions the loops around the one that it works on, and
   crashes if they cannot be copied.  It stops at a complex exit.  */

unsigned
hold_outer_loops (function *fun)
{
  for_outer_exits (fun, [] (class loop *loop, edge e) {
    if (!can_duplicate_loop_p (loop))
      e->flags |= held_exit_flag;
  });
  return 0;
}

unsigned
free_outer_loops (function *fun)
{
  for_outer_exits (fun,
		   [] (class loop *, edge e) { e->flags &= ~held_exit_flag; });
  return 0;
}

unsigned
release (function *fun)
{
  remove_pins (fun);
  return 0;
}

unsigned
anchor (function *fun)
{
  note_purity (fun);
  if (settings_of (fun).uses (mechanism::anchors))
    close_dead_ends (fun);
  derive (fun, regime::rtl);
  narrow_info (fun);
  return 0;
}

} // namespace reconv
