/* Place the marks that a skeleton calls for, in GIMPLE.
   SPDX-License-Identifier: GPL-3.0-or-later

   core/plan/plan.c says which blocks need a pin and which exits a veil:

     for (i = 0; i < n; i++)        header: PIN
       {
	 if (lane & i)              This join is pinned at the next node of the
	   x++;                     skeleton, which is the vote.
	 m = vote (x);              PIN, before the vote
       }                            latch: PIN

   pins.cc and veils.cc say what those are, and anchors.cc does the same job
   for RTL.  */

#include "support/gcc-api.h"
#include "protect/place.h"
#include "protect/latches.h"
#include "protect/pins.h"
#include "protect/veils.h"
#include "support/gimple-utils.h"

namespace reconv {

/* Why BB needs a pin, by SK; or null.  A fork or a join is one already.  */
static const char *
reason_to_pin (function *fun, const skeleton &sk, basic_block bb, bool known)
{
  unsigned needs = sk.needs (bb->index);
  gimple *first = sk.first_collective (bb->index);
  if (first && gimple_call_internal_p (first, IFN_UNIQUE))
    return nullptr;
  if (needs & RC_PIN_JOIN)
    return "reconvergence point";
  if (needs & RC_PIN_ARM)
    return "call under divergent control";
  if (needs & RC_PIN_HEADER)
    return "loop header";
  if (needs & RC_PIN_LATCH)
    return "loop latch";
  if (!known && first
      && collective_of (fun, first).kind != collective_kind::own)
    return "collective";
  return nullptr;
}

/* Pin BB of FUN for REASON, before its statement BEFORE or else at its start.
   Return whether that could be done.  */
static bool
pin (function *fun, basic_block bb, gimple *before, const char *reason,
     FILE *dump)
{
  edge e = place_pin (before ? gsi_for_stmt (before) : gsi_after_labels (bb));
  if (!e || !dump)
    return e;
  fprintf (dump, "Split bb %d", bb->index);
  if (before)
    fprintf (dump, " before %s", collective_of (fun, before).name);
  fprintf (dump, ": %s; edge %d -> %d is ABNORMAL\n", reason, e->src->index,
	   e->dest->index);
  return true;
}

/* Pin the blocks of FUN, but those in cycles only if IN_CYCLES.  */
static void
place_pins (function *fun, const skeleton &sk, bool known, bool in_cycles,
	    FILE *dump)
{
  if (!settings_of (fun).uses (mechanism::pins))
    return;

  bool pinned = false;
  new_latches latches (fun, sk);
  for (rc_id id = NUM_FIXED_BLOCKS; id < sk.flow ().n_blocks; id++)
    {
      basic_block bb = BASIC_BLOCK_FOR_FN (fun, id);
      if (bb && (in_cycles || sk.flow ().cycle_of[id] == RC_NONE))
	if (const char *reason = reason_to_pin (fun, sk, bb, known))
	  pinned |= pin (fun, bb, sk.first_collective (id), reason, dump);
    }
  if (in_cycles)
    for (basic_block latch : latches.make ())
      pinned |= pin (fun, latch, nullptr, "new loop latch", dump);
  if (pinned)
    finish_pins (fun);
}

/* A veil's output has no verdict, but only its own branch uses it.  */
bool
place_veils (function *fun, const skeleton &sk, FILE *dump,
	     const char *(*reason) (const skeleton &, basic_block))
{
  if (!settings_of (fun).uses (mechanism::veils))
    return false;

  bool placed = false;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    {
      const char *why = sk.needs (bb->index) & RC_VEIL_EXIT
			    ? "its exit keeps a collective in the loop"
			: reason ? reason (sk, bb)
				 : nullptr;
      if (!why || !place_veil (bb))
	continue;
      placed = true;
      if (dump)
	fprintf (dump, "Veiled bb %d: %s\n", bb->index, why);
    }
  return placed;
}

bool
place_marks (function *fun, const skeleton &sk, bool known, FILE *dump)
{
  bool veiled = place_veils (fun, sk, dump);
  place_pins (fun, sk, known, true, dump);
  return veiled;
}

/* Why unswitching must not see the branch that ends BB; or null.  It tests the
   operands before the loop, so they count as they are where they are set.  */
static const char *
reason_not_to_unswitch (const skeleton &sk, basic_block bb)
{
  gimple *branch = final_statement (bb);
  rc_id cycle = sk.guarded_cycle_around (bb);
  if (!branch || EDGE_COUNT (bb->succs) < 2 || cycle == RC_NONE)
    return nullptr;

  bool differs = false;
  ssa_op_iter iter;
  tree operand;
  FOR_EACH_SSA_TREE_OPERAND (operand, branch, iter, SSA_OP_USE)
    {
      basic_block home = gimple_bb (SSA_NAME_DEF_STMT (operand));
      if (home && rc_cycle_contains (&sk.flow (), cycle, home->index))
	return nullptr;
      differs |= sk.differs_at_source_p (operand);
    }
  return differs ? "it must not choose between copies of the loop" : nullptr;
}

bool
place_marks_for_unswitching (function *fun, const skeleton &sk, FILE *dump)
{
  bool veiled = place_veils (fun, sk, dump, reason_not_to_unswitch);
  place_pins (fun, sk, true, false, dump);
  return veiled;
}

} // namespace reconv
