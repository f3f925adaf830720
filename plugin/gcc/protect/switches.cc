/* Lower divergent switches without parting the threads of one case.
   SPDX-License-Identifier: GPL-3.0-or-later

   GCC lowers a switch to a tree of tests, which reaches the default, and a
   case with several labels, by several edges.  Under the stack rule, threads
   that take different edges do not meet at a collective in that case.  Such a
   switch becomes a chain with one edge to each target instead:

	 switch (x)                      if ((x == 1) | (x == 5))
	   {                               goto a;
	   case 1: case 5: goto a;  =>   if (x == 3)
	   case 3: goto b;                 goto b;
	   default: goto c;              goto c;
	   }  */

#include "support/gcc-api.h"
#include "protect/switches.h"
#include "driver/options.h"
#include "protect/skeleton.h"
#include "support/gimple-utils.h"

namespace reconv {

/* Whether lowering SW as a tree could change who meets at a collective.  */

static bool
needs_chain_p (const skeleton &sk, gswitch *sw)
{
  if (!sk.parts_p (gimple_bb (sw)))
    return false;
  hash_set<edge> seen;
  for (unsigned i = 0; i < gimple_switch_num_labels (sw); i++)
    {
      edge e = gimple_switch_edge (cfun, sw, i);
      if ((seen.add (e) || i == 0) && sk.arm_matters_p (e))
	return true;
    }
  return false;
}

/* Append to SEQ a test of whether INDEX matches the case LABEL.  */

static tree
build_case_test (gimple_seq *seq, location_t loc, tree index, tree label)
{
  tree type = unsigned_type_for (TREE_TYPE (index));
  tree value = gimple_convert (seq, loc, type, index);
  tree low = fold_convert (type, CASE_LOW (label));
  if (!CASE_HIGH (label))
    return gimple_build (seq, loc, EQ_EXPR, boolean_type_node, value, low);
  tree span = const_binop (MINUS_EXPR, type,
			   fold_convert (type, CASE_HIGH (label)), low);
  return gimple_build (seq, loc, LE_EXPR, boolean_type_node,
		       gimple_build (seq, loc, MINUS_EXPR, type, value, low),
		       span);
}

/* The way to one target of a switch.  */
struct link
{
  gimple_seq seq;
  tree test;
};

/* End BB with the test of L, which leads to the edge TAKEN, and return the
   block for the other outcome.  *REMAINING is the probability of the targets
   not yet tested for.  */

static basic_block
add_link (basic_block bb, link &l, edge taken, location_t loc,
	  profile_probability *remaining)
{
  gcond *cond = gimple_build_cond (NE_EXPR, l.test, boolean_false_node,
				   NULL_TREE, NULL_TREE);
  gimple_set_location (cond, loc);
  gimple_seq_add_stmt (&l.seq, cond);
  gimple_stmt_iterator gsi = gsi_last_bb (bb);
  gsi_insert_seq_after (&gsi, l.seq, GSI_NEW_STMT);

  profile_probability share = taken->probability;
  redirect_edge_pred (taken, bb);
  taken->flags |= EDGE_TRUE_VALUE;
  taken->probability = share / *remaining;
  *remaining -= share;

  basic_block rest = create_empty_bb (bb);
  add_bb_to_loop (rest, bb->loop_father);
  edge other = make_edge (bb, rest, EDGE_FALSE_VALUE);
  other->probability = taken->probability.invert ();
  rest->count = other->count ();
  return rest;
}

static void
chain (gswitch *sw)
{
  basic_block bb = gimple_bb (sw);
  location_t loc = gimple_location (sw);
  edge fallback = gimple_switch_default_edge (cfun, sw);

  hash_map<edge, link> links;
  auto_vec<edge> targets;
  for (unsigned i = 1; i < gimple_switch_num_labels (sw); i++)
    {
      edge e = gimple_switch_edge (cfun, sw, i);
      if (e == fallback)
	continue;
      bool existed;
      link &l = links.get_or_insert (e, &existed);
      if (!existed)
	{
	  l = link ();
	  targets.safe_push (e);
	}
      tree test = build_case_test (&l.seq, loc, gimple_switch_index (sw),
				   gimple_switch_label (sw, i));
      l.test = existed ? gimple_build (&l.seq, loc, BIT_IOR_EXPR,
				       boolean_type_node, l.test, test)
		       : test;
    }

  gimple_stmt_iterator gsi = gsi_for_stmt (sw);
  gsi_remove (&gsi, true);
  profile_probability remaining = profile_probability::always ();
  for (edge e : targets)
    bb = add_link (bb, *links.get (e), e, loc, &remaining);
  redirect_edge_pred (fallback, bb);
  fallback->flags |= EDGE_FALLTHRU;
  fallback->probability = profile_probability::always ();
}

void
chain_switches (function *fun)
{
  if (!settings_of (fun).uses (mechanism::switches))
    return;
  auto_vec<gswitch *> switches;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    if (gswitch *sw = safe_dyn_cast<gswitch *> (final_statement (bb)))
      switches.safe_push (sw);
  if (switches.is_empty ())
    return;

  auto_vec<gswitch *> chosen;
  {
    skeleton sk (fun);
    for (gswitch *sw : switches)
      if (needs_chain_p (sk, sw))
	chosen.safe_push (sw);
  }
  if (chosen.is_empty ())
    return;

  free_dominance_info (CDI_DOMINATORS);
  for (gswitch *sw : chosen)
    chain (sw);
  loops_state_set (fun, LOOPS_NEED_FIXUP);
  cleanup_tree_cfg ();
}

} // namespace reconv
