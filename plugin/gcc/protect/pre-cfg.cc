/* Keep the control flow of the source until the CFG is built.
   SPDX-License-Identifier: GPL-3.0-or-later

   In `for (;;) { while (c) A; B; }' the outer loop starts with a jump to the
   inner loop's test.  When optimizing, GCC drops that jump before it looks
   for loops, and finds one with two latches: threads that leave the inner
   loop would run B at once instead of waiting for the others.  The same
   goes for a loop that starts with another, or with a test that does nothing,
   and for a label through which a `goto' enters a loop.  So in a nest, a pin
   keeps each label that can be a header until the headers are known.

   When optimizing, GCC also copies a small destructor or `cleanup' call to
   each way out of its scope, so that threads which leave by different ways
   would run different copies.  Ballast makes it look too large for that.

   Other code must not change, and the survey has not run yet.  So this file
   asks, of the functions that need either, whether they may be warp code.  */

#include "support/gcc-api.h"
#include "protect/pre-cfg.h"
#include "support/compiler.h"
#include "collectives/foresee.h"
#include "protect/marks.h"
#include "driver/options.h"
#include "collectives/warp-code.h"

namespace reconv {

namespace {

/* A label, which may be where a loop starts.  */
struct landing
{
  gimple_stmt_iterator label;
  bool offloaded;
  bool jumped_to; /* By a `goto', or from later on.  */
};

/* A try whose cleanup may be copied.  */
struct scope
{
  gtry *stmt;
  bool offloaded;
};

struct walk
{
  auto_vec<scope> scopes;
  auto_vec<landing> landings;
  hash_map<tree, unsigned> landing_of; /* By label.  */
  hash_set<tree> awaited;              /* By an earlier `goto'.  */
  bool in_region = false;

  /* The landings from the first loop's start to the last one's end.  */
  unsigned first_looped = UINT_MAX, end_looped = 0;
  /* Jumps backwards, and labels of the user's: one alone is safe.  */
  unsigned n_starts = 0;

  bool note_jump_back (tree target);
  void visit (gimple_stmt_iterator gsi);
};

/* Return false unless TARGET has been seen.  */

bool
walk::note_jump_back (tree target)
{
  const unsigned *index = target ? landing_of.get (target) : nullptr;
  if (!index)
    return false;
  landings[*index].jumped_to = true;
  first_looped = MIN (first_looped, *index);
  end_looped = landings.length ();
  n_starts++;
  return true;
}

/* Whether GCC keeps one copy of the cleanup of STMT if it does not optimize.
 */

bool
shared_cleanup_p (gtry *stmt)
{
  if (gimple_try_kind (stmt) == GIMPLE_TRY_FINALLY)
    for (gimple *each = gimple_try_cleanup (stmt); each; each = each->next)
      if (!is_gimple_debug (each) && !gimple_clobber_p (each)
	  && !gimple_call_builtin_p (each, BUILT_IN_STACK_RESTORE))
	return gimple_code (each) != GIMPLE_EH_ELSE;
  return false;
}

void
walk::visit (gimple_stmt_iterator gsi)
{
  gimple *stmt = gsi_stmt (gsi);
  if (gtry *attempt = dyn_cast<gtry *> (stmt))
    if (shared_cleanup_p (attempt))
      scopes.safe_push ({ attempt, in_region });
  if (glabel *here = dyn_cast<glabel *> (stmt))
    {
      tree label = gimple_label_label (here);
      landing_of.put (label, landings.length ());
      landings.safe_push ({ gsi, in_region, awaited.contains (label) });
      n_starts += !DECL_ARTIFICIAL (label);
    }
  else if (is_a<ggoto *> (stmt) && !note_jump_back (gimple_goto_dest (stmt)))
    awaited.add (gimple_goto_dest (stmt));
  else if (gcond *cond = dyn_cast<gcond *> (stmt))
    {
      note_jump_back (gimple_cond_true_label (cond));
      note_jump_back (gimple_cond_false_label (cond));
    }
}

/* A walk_gimple_seq callback.  */

tree
visit (gimple_stmt_iterator *gsi, bool *handled, walk_stmt_info *info)
{
  walk &w = *(walk *) info->info;
  gimple *stmt = gsi_stmt (*gsi);
  w.visit (*gsi);
  if (is_a<gomp_target *> (stmt) && is_gimple_omp_offloaded (stmt)
      && gimple_omp_target_kind (stmt) != GF_OMP_TARGET_KIND_OACC_KERNELS)
    {
      *handled = true;
      bool outer = w.in_region;
      w.in_region = true;
      walk_gimple_seq_mod (gimple_omp_body_ptr (stmt), visit, nullptr, info);
      w.in_region = outer;
    }
  return NULL_TREE;
}

/* An asm of this template weighs as much as a cleanup that is never copied. */
#define TEN_LINES "\n\n\n\n\n\n\n\n\n\n"
const char ballast[]
    = TEN_LINES TEN_LINES TEN_LINES TEN_LINES TEN_LINES TEN_LINES;

/* Whether the function that is being lowered has some.  */
bool ballasted;

void
add_ballast (gtry *stmt)
{
  gimple_stmt_iterator gsi = gsi_start (*gimple_try_cleanup_ptr (stmt));
  gasm *weight
      = gimple_build_asm_vec (ballast, nullptr, nullptr, nullptr, nullptr);
  gimple_set_location (weight, BUILTINS_LOCATION);
  gsi_insert_before_without_update (&gsi, weight, GSI_SAME_STMT);
  ballasted = true;
}

} // namespace

unsigned
keep_headers (function *fun)
{
  if (!unit_settings.uses (mechanism::pins))
    return 0;
  foresee_callers (fun->decl);
  walk w;
  walk_stmt_info info = {};
  info.info = &w;
  walk_gimple_seq_mod (&fun->gimple_body, visit, nullptr, &info);

  bool asked = false, whole = false;
  auto matters = [&] (bool offloaded) {
    if (!offloaded && !std::exchange (asked, true))
      whole = may_be_warp_code_p (fun->decl);
    return offloaded || whole;
  };
  for (unsigned i = w.first_looped; w.n_starts > 1 && i < w.end_looped; i++)
    if (w.landings[i].jumped_to && matters (w.landings[i].offloaded))
      {
	gsi_insert_after_without_update (&w.landings[i].label, build_pin (),
					 GSI_SAME_STMT);
	note_warp_code ();
      }
  for (const scope &s : w.scopes)
    if (!unoptimized_p (fun) && matters (s.offloaded))
      add_ballast (s.stmt);
  return 0;
}

bool
ballasted_p (const function *)
{
  return ballasted;
}

unsigned
drop_ballast (function *fun)
{
  for (gimple_stmt_iterator gsi = gsi_start (fun->gimple_body);
       !gsi_end_p (gsi);)
    {
      const gasm *stmt = dyn_cast<gasm *> (gsi_stmt (gsi));
      if (stmt && gimple_location (stmt) == BUILTINS_LOCATION
	  && strcmp (gimple_asm_string (stmt), ballast) == 0)
	gsi_remove (&gsi, false);
      else
	gsi_next (&gsi);
    }
  ballasted = false;
  return 0;
}

} // namespace reconv
