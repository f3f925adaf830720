/* The marks of the function that is going through the passes.
   SPDX-License-Identifier: GPL-3.0-or-later

   Who meets at a collective depends on the branches and loops around it, and
   GCC feels free to copy, merge and bypass those.  In

     v = lane == 0 ? p[0] : 1;            if (lane == 0)
     m = vote (v);                 =>       { m = vote (p[0]); p[1] = m; }
     if (lane == 0)                       else
       p[1] = m;                            m = vote (1);

   jump threading has made two votes of one.  A pin before the vote, an
   abnormal edge as for setjmp, stops that.

   Marks are derived, never kept up to date.  `derive' is the only way that a
   function gets any:

   1. Take all marks off.
   2. Run the divergence analysis, and find the skeleton (skeleton.cc).
   3. Let the verifier compare the function with its last snapshot.
   4. Place the marks (place.cc, anchors.cc).

   That happens before the first pass that is to see them, after one that was
   given more freedom, and after any that has added a branch.  passes.cc
   decides which is which.  With protect=off, only steps 2 and 3 are left.  */

#include "support/gcc-api.h"
#include "protect/protect.h"
#include "collectives/attributes.h"
#include "protect/anchors.h"
#include "protect/dead-code.h"
#include "protect/dead-ends.h"
#include "protect/pins.h"
#include "protect/place.h"
#include "protect/short-loops.h"
#include "protect/veils.h"
#include "support/pass.h"
#include "verify/report.h"
#include "verify/verify.h"
#include "support/hooks.h"

namespace reconv {

static protection current;

/* The early passes take turns on functions, and a function that is left must
   be fit to be inlined or streamed.  */
void
protection::leave ()
{
  if (current.m_marks == marks::all || current.m_marks == marks::lifted)
    if (current.m_fun->cfg && current.m_collectives)
      {
	push_cfun (current.m_fun);
	current.soften ();
	pop_cfun ();
      }
  current = {};
}

protection &
protection::of (function *fun)
{
  if (current.m_fun != fun || current.m_uid != int (DECL_UID (fun->decl)))
    {
      leave ();
      current.m_fun = fun;
      current.m_uid = DECL_UID (fun->decl);
    }
  return current;
}

/* Pins would keep a `kernels' region from being parallelized, which happens
   before any function is compiled to the end.  */
bool
protection::active_p () const
{
  return m_marks != marks::anchors && gimple_in_ssa_p (m_fun)
	 && !(m_fun->curr_properties & PROP_rtl) && warp_code_p (m_fun)
	 && (symtab->state == EXPANSION || !kernels_region_p (m_fun->decl));
}

bool
protection::has_collectives_p () const
{
  if (m_marks == marks::unknown)
    return active_p () && holds_collective_p (m_fun);
  return m_collectives;
}

/* The cyclomatic number of FUN, which marks do not change.  */
static int
count_branches (function *fun)
{
  return n_edges_for_fn (fun) - n_basic_blocks_for_fn (fun);
}

/* A new branch may be divergent, and its join has no pin yet.  */
void
protection::note_changes ()
{
  if (std::exchange (m_holding, false))
    hold_exits (false);
  int before = std::exchange (m_branches, count_branches (m_fun));
  m_stale |= m_collectives && m_branches > before;
}

void
protection::check_pins (const char *guilty) const
{
  if (m_marks == marks::all && m_collectives)
    if (gimple *pin = broken_pin (m_fun))
      report_broken_pin (m_fun, pin, guilty);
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

void
remove_marks (function *fun)
{
  remove_pins (fun);
  if (remove_veils (fun))
    forget_iterations (fun);
}

/* Take all marks off, analyse and verify the function, and have PLACE put on
   those that make RESULT.  SHOW is as for `mark'.  */
template <typename Place>
void
protection::derive (marks result, Place place, bool show)
{
  gcc_checking_assert (m_fun == cfun && !need_ssa_update_p (m_fun));
  remove_marks (m_fun);
  delete_unused_collectives (m_fun);
  m_marks = result;
  m_stale = m_loops = false;
  m_branches = count_branches (m_fun);
  m_collectives = holds_collective_p (m_fun);
  if (!m_collectives)
    {
      verify_and_forget (m_fun);
      return;
    }

  const skeleton sk (m_fun);
  m_loops = sk.any_guarded_cycle_p ();
  verify_and_record (m_fun, &sk.verdicts ());
  if (!settings_of (m_fun).protect)
    return;

  shared_dump dump ("reconv_split");
  if (place (m_fun, sk, dump.file))
    forget_iterations (m_fun);
  gcc_checking_assert (m_branches == count_branches (m_fun));
  if (show && dump.file && dump.borrowed)
    dump_function_to_file (m_fun->decl, dump.file, TDF_BLOCKS | TDF_DETAILS);
}

void
protection::mark (bool show)
{
  if (m_marks != marks::all || m_stale)
    derive (
	marks::all,
	[this] (function *fun, const skeleton &sk, FILE *dump) {
	  return place_marks (fun, sk, m_lowered, dump);
	},
	show);
}

void
protection::expect_rewrite ()
{
  verify_and_forget (m_fun);
  invalidate ();
}

void
protection::strip ()
{
  expect_rewrite ();
  remove_marks (m_fun);
  if (m_marks == marks::all)
    m_marks = marks::lifted;
}

/* The IPA passes purge abnormal edges, and an object built with -flto may be
   linked without the plugin.  The rest of each pin stays, at no cost to
   inlining, and holds the shape of loops.  */
void
protection::soften ()
{
  if (m_marks == marks::unknown)
    return;
  verify_and_forget (m_fun);
  soften_pins (m_fun);
  m_marks = marks::unknown;
}

void
protection::unpin ()
{
  if (m_marks == marks::all && !m_collectives)
    return;
  remove_pins (m_fun);
  if (m_marks == marks::all)
    m_marks = marks::lifted;
}

void
protection::allow_copies ()
{
  mark ();
  if (!m_loops)
    return;
  unpin ();
  verify_and_allow_copies (m_fun);
}

void
protection::allow_unrolling ()
{
  mark ();
  if (m_loops && has_short_loop_p (m_fun))
    allow_copies ();
}

void
protection::allow_unswitching ()
{
  if (m_marks != marks::all || m_stale || m_loops)
    derive (marks::lifted, place_marks_for_unswitching);
}

/* Flag the only exit of each loop that has inner loops and cannot be copied,
   or unless HOLD, clear those flags.  */
void
protection::hold_exits (bool hold)
{
  for (class loop *loop : loops_list (m_fun, 0))
    if (edge e = loop->inner ? single_exit (loop) : nullptr)
      {
	e->flags &= ~held_exit_flag;
	if (hold && !can_duplicate_loop_p (loop))
	  e->flags |= held_exit_flag;
      }
}

/* If-conversion has just added versions of loops, which the vectorizer expects
   to find as they are.  They hold no collective.  */
void
protection::hold_outer_loops ()
{
  if (m_marks != marks::all)
    mark ();
  m_holding = m_loops && settings_of (m_fun).protect;
  if (m_holding)
    hold_exits (true);
}

void
protection::anchor ()
{
  if (!has_collectives_p ())
    {
      m_marks = marks::anchors;
      return;
    }
  if (settings_of (m_fun).uses (mechanism::anchors))
    close_dead_ends (m_fun);
  derive (marks::anchors, place_anchors);
}

} // namespace reconv
