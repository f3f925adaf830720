/* Run on one lane the simd loops that GCC cannot spread over a warp.
   SPDX-License-Identifier: GPL-3.0-or-later

   GCC makes two copies of a simd loop, and nvptx takes the first:

     if (.GOMP_USE_SIMT ())
       for (i = lane; i < n; i += 32) ...
     else
       for (i = 0; i < n; i++) ...

   That copy is wrong, and the test is made false, for a loop that

   - has a `linear' variable, which would advance as if there were one lane;

   - leads to another simd loop.  Both would give each lane one iteration in
     32, and the inner one would end by waiting for lanes that are not there.
     The inner one keeps the lanes, as in OpenACC.  An `omp loop' is a simd
     loop too;

   - leads to an `ordered simd' region, whose turns end with a vote of the
     whole warp.  GCC has the lanes take turns in either copy, so that goes
     too.  */

#include "support/gcc-api.h"
#include "protect/serial-loops.h"
#include "analysis/modes.h"
#include "analysis/reach.h"
#include "collectives/warp-code.h"
#include "support/compiler.h"

namespace reconv {

/* Whether STMT is the first copy of a loop with a linear variable other than
   its index.  */
static bool
linear_simt_loop_p (const gimple *stmt)
{
  if (gimple_code (stmt) != GIMPLE_OMP_FOR
      || !omp_find_clause (gimple_omp_for_clauses (stmt), OMP_CLAUSE__SIMT_))
    return false;
  for (tree c = gimple_omp_for_clauses (stmt); c; c = OMP_CLAUSE_CHAIN (c))
    if (OMP_CLAUSE_CODE (c) == OMP_CLAUSE_LINEAR
	&& !OMP_CLAUSE_LINEAR_NO_COPYIN (c))
      return true;
  return false;
}

/* Lowering has put the test first in a scope, and no other between it and the
   first copy.  It forgets that a function with an ordered region, and no loop,
   has to be lowered for the device.  */
unsigned
serialize_linear_loops (function *fun)
{
  if (!option_value ("-fopenmp") || !unit_settings.protect)
    return 0;
  gbind *chooser = nullptr;
  auto visit = [] (gimple_stmt_iterator *gsi, bool *, walk_stmt_info *info) {
    gbind *&last = *static_cast<gbind **> (info->info);
    gbind *scope = dyn_cast<gbind *> (gsi_stmt (*gsi));
    if (scope && gimple_bind_body (scope)
	&& gimple_call_internal_p (gimple_bind_body (scope),
				   IFN_GOMP_USE_SIMT))
      last = scope;
    else if (gimple_call_internal_p (gsi_stmt (*gsi),
				     IFN_GOMP_SIMT_ORDERED_PRED))
      cfun->curr_properties &= ~PROP_gimple_lomp_dev;
    else if (last && linear_simt_loop_p (gsi_stmt (*gsi)))
      {
	gimple_stmt_iterator test = gsi_start (*gimple_bind_body_ptr (last));
	tree choice = gimple_call_lhs (gsi_stmt (test));
	gsi_replace (&test, gimple_build_assign (choice, integer_zero_node),
		     false);
      }
    return NULL_TREE;
  };
  walk_stmt_info info = {};
  info.info = &chooser;
  walk_gimple_seq (fun->gimple_body, visit, nullptr, &info);
  return 0;
}

/* Whether STMT must not run within a simd loop that has lanes.  */
static bool
needs_warp_p (const gimple *stmt)
{
  return gimple_call_internal_p (stmt, IFN_GOMP_SIMT_ENTER_ALLOC)
	 || gimple_call_internal_p (stmt, IFN_GOMP_SIMT_ORDERED_PRED);
}

/* Append to FOUND the nearest calls of CODE before STMT.  */
static void
find_calls_before (gimple *stmt, internal_fn code, vec<gimple *> *found)
{
  auto_bitmap seen;
  auto_vec<gimple_stmt_iterator> work;
  work.safe_push (gsi_for_stmt (stmt));
  while (!work.is_empty ())
    {
      gimple_stmt_iterator gsi = work.pop ();
      while (!gsi_end_p (gsi)
	     && !gimple_call_internal_p (gsi_stmt (gsi), code))
	gsi_prev (&gsi);
      if (!gsi_end_p (gsi))
	found->safe_push (gsi_stmt (gsi));
      else
	for (edge e : gsi_bb (gsi)->preds)
	  if (e->src->index != ENTRY_BLOCK
	      && bitmap_set_bit (seen, e->src->index))
	    work.safe_push (gsi_last_bb (e->src));
    }
}

/* Serialize the loops of FUN that lead to what NESTED finds.  In an ordered
   region, each lane then has the first turn.  */
static void
serialize (function *fun, reach &nested)
{
  hash_set<gcall *> loops;
  auto_vec<gimple *> zeros;
  walk_constructs (fun, [&] (gimple *stmt, const nesting &, gcall *loop) {
    if (loop && nested.from (stmt) && !loops.add (loop))
      find_calls_before (loop, IFN_GOMP_USE_SIMT, &zeros);
    if (gimple_call_internal_p (stmt, IFN_GOMP_SIMT_ORDERED_PRED))
      find_calls_before (stmt, IFN_GOMP_SIMT_LANE, &zeros);
  });
  if (zeros.is_empty ())
    return;

  auto_vec<tree> results;
  for (gimple *call : zeros)
    if (gimple_call_lhs (call))
      results.safe_push (gimple_call_lhs (call));
  for (tree name : results)
    replace_uses_by (name, build_zero_cst (TREE_TYPE (name)));
  cleanup_tree_cfg (TODO_update_ssa);
  update_ssa (TODO_update_ssa);
  free_dominance_info (CDI_DOMINATORS);
  cgraph_edge::rebuild_edges ();
}

unsigned
serialize_outer_loops (function *)
{
  auto_vec<cgraph_node *> nodes = warp_functions ();
  for (cgraph_node *node : nodes)
    node->get_body ();
  reach nested (needs_warp_p);
  for (cgraph_node *node : nodes)
    {
      push_cfun (node->get_fun ());
      if (settings_of (cfun).protect)
	serialize (cfun, nested);
      pop_cfun ();
    }
  return 0;
}

} // namespace reconv
