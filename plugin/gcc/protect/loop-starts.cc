/* Keep each loop of the source a cycle of its own while the CFG is built.
   SPDX-License-Identifier: GPL-3.0-or-later

   In

     for (;;) { while (c) A; B; }

   the outer loop starts with a jump to the inner loop's test.  When
   optimizing, GCC drops that jump before it looks for loops, and finds one
   with two latches: threads that leave the inner loop would run B at once
   instead of waiting for the others.  The same goes for a loop that starts
   with another, or with a test that does nothing, and for a label through
   which a `goto' enters a loop.  So in a nest, a pin follows each label that
   can be a header:

     outer: .UNIQUE (UNSPEC); goto test; body: ...; test: .UNIQUE (UNSPEC); ...

   The loop of a directive has no label yet.  Its pin starts its body.  */

#include "support/gcc-api.h"
#include "protect/loop-starts.h"
#include "driver/options.h"
#include "protect/source-walk.h"
#include "collectives/warp-code.h"
#include "protect/pins.h"

namespace reconv {

namespace {

/* A label or a directive, which may be where a loop starts.  */
struct start
{
  gimple_stmt_iterator gsi;
  bool in_region;
  bool jumped_to; /* By a `goto', or from later on.  */
};

/* The starts of one function.  */
struct start_list
{
  auto_vec<start> starts;
  hash_map<tree, unsigned> index_of; /* By label.  */
  hash_set<tree> awaited;            /* By an earlier `goto'.  */

  /* The starts from the first loop's beginning to the last one's end.  */
  unsigned first_looped = UINT_MAX, end_looped = 0;

  /* Jumps backwards, and labels of the user's: one alone is safe.  */
  unsigned n_risks = 0;

  bool note_jump_back (tree target);
  void visit (gimple_stmt_iterator gsi, bool in_region);
};

/* Return false unless TARGET has been seen.  */
bool
start_list::note_jump_back (tree target)
{
  const unsigned *index = target ? index_of.get (target) : nullptr;
  if (!index)
    return false;
  starts[*index].jumped_to = true;
  first_looped = MIN (first_looped, *index);
  end_looped = starts.length ();
  n_risks++;
  return true;
}

void
start_list::visit (gimple_stmt_iterator gsi, bool in_region)
{
  gimple *stmt = gsi_stmt (gsi);
  if (glabel *here = dyn_cast<glabel *> (stmt))
    {
      tree label = gimple_label_label (here);
      index_of.put (label, starts.length ());
      starts.safe_push ({ gsi, in_region, awaited.contains (label) });
      n_risks += !DECL_ARTIFICIAL (label);
    }
  else if (is_a<ggoto *> (stmt) && !note_jump_back (gimple_goto_dest (stmt)))
    awaited.add (gimple_goto_dest (stmt));
  else if (gcond *cond = dyn_cast<gcond *> (stmt))
    {
      note_jump_back (gimple_cond_true_label (cond));
      note_jump_back (gimple_cond_false_label (cond));
    }
}

/* Whether GCC will make the first block of LOOP's body the header of a cycle.
   A simd loop has a test before that, and a combined construct another loop
   within.  */
bool
starts_at_body_p (const gomp_for *loop)
{
  return gimple_omp_for_kind (loop) != GF_OMP_FOR_KIND_SIMD
	 && !gimple_omp_for_combined_p (loop);
}

/* Put a pin at the start of LOOP's body, within its outermost scope.  */
void
pin_body (gomp_for *loop)
{
  gimple_seq *body = gimple_omp_body_ptr (loop);
  if (gbind *scope = safe_dyn_cast<gbind *> (gimple_seq_first_stmt (*body)))
    body = gimple_bind_body_ptr (scope);
  gimple_stmt_iterator gsi = gsi_start (*body);
  gsi_insert_before_without_update (&gsi, build_pin (), GSI_SAME_STMT);
}

} // namespace

unsigned
pin_loop_starts (function *fun)
{
  if (!unit_settings.uses (mechanism::pins))
    return 0;

  source_walk walk (fun);
  start_list list;
  /* Each directive's loop, and how many labels come before its body.  */
  auto_vec<std::pair<start, unsigned>> directives;
  walk.run ([&] (gimple_stmt_iterator gsi, bool in_region) {
    list.visit (gsi, in_region);
    gomp_for *loop = dyn_cast<gomp_for *> (gsi_stmt (gsi));
    if (loop && starts_at_body_p (loop))
      directives.safe_push (
	  { { gsi, in_region, true }, list.starts.length () });
  });

  for (unsigned i = list.first_looped; list.n_risks > 1 && i < list.end_looped;
       i++)
    if (list.starts[i].jumped_to
	&& walk.warp_code_p (list.starts[i].in_region))
      {
	gsi_insert_after_without_update (&list.starts[i].gsi, build_pin (),
					 GSI_SAME_STMT);
	note_warp_code ();
      }
  for (const auto &directive : directives)
    if (directive.second < list.end_looped
	&& walk.warp_code_p (directive.first.in_region))
      {
	pin_body (as_a<gomp_for *> (gsi_stmt (directive.first.gsi)));
	note_warp_code ();
      }
  return 0;
}

} // namespace reconv
