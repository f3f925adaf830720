/* Check the verdicts of the analysis at run time.
   SPDX-License-Identifier: GPL-3.0-or-later

   Under `audit', each value that the analysis calls uniform is compared across
   the lanes that compute it, and each block that it calls whole starts by
   waiting for all 32:

     x = p[n];    =>    bar.warp.sync 0xffffffff;
			x = p[n];
			if (reconv_any (x != reconv_broadcast (x)))
			  { puts ("k.c:7: ..."); __builtin_trap (); }

   The result of reconv_assume_uniform is one such value.  A block that is not
   whole after all is a fault of the barrier: lanes may lag for any time, so no
   test in the kernel could tell.  */

#include "support/gcc-api.h"
#include "builtins/audit.h"
#include "analysis/divergence.h"
#include "builtins/builder.h"
#include "collectives/function-info.h"
#include "collectives/warp-code.h"
#include "support/compiler.h"
#include "support/gimple-utils.h"
#include "support/source.h"

namespace reconv {

namespace {

/* That VALUE is uniform, or without one that the warp is whole, after the
   statement AFTER or else at the start of BB.  */
struct claim
{
  basic_block bb;
  gimple *after;
  tree value;
  location_t location;
};

/* Whether VALUE is a number or a pointer that a shuffle can move.  */
bool
checkable_p (tree value)
{
  tree type = TREE_TYPE (value);
  return TREE_CODE (value) == SSA_NAME && !virtual_operand_p (value)
	 && (INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type)
		 ? TYPE_PRECISION (type) <= 64
		 : SCALAR_FLOAT_TYPE_P (type)
		       && (TYPE_PRECISION (type) == 32
			   || TYPE_PRECISION (type) == 64));
}

/* The first place in the source that BB of FUN has.  */
location_t
location_of (const function *fun, basic_block bb)
{
  for (gimple *stmt = bb_seq (bb); stmt; stmt = stmt->next)
    if (!is_gimple_debug (stmt)
	&& LOCATION_LOCUS (gimple_location (stmt)) > BUILTINS_LOCATION)
      return site_location (fun, stmt);
  return DECL_SOURCE_LOCATION (fun->decl);
}

/* Append to CLAIMS what VERDICTS say of BB of FUN.  Lanes that take a lock in
   turn must not be made to wait for each other.  */
void
find_claims (const function *fun, const divergence &verdicts, basic_block bb,
	     vec<claim> &claims)
{
  location_t start = location_of (fun, bb);
  if (!((verdicts.partial_axes (bb) | verdicts.lock_axes (bb)) & RC_LANE))
    claims.safe_push ({ bb, nullptr, NULL_TREE, start });

  auto offer = [&] (gimple *after, tree value) {
    if (checkable_p (value) && !(verdicts.value_axes (value, bb) & RC_LANE))
      claims.safe_push ({ bb, after, value,
			  after && gimple_has_location (after)
			      ? site_location (fun, after)
			      : start });
  };
  for (gimple *phi = phi_nodes (bb); phi; phi = phi->next)
    offer (nullptr, gimple_phi_result (phi));
  for (gimple *stmt = bb_seq (bb); stmt; stmt = stmt->next)
    {
      ssa_op_iter iter;
      tree name;
      if (!stmt_ends_bb_p (stmt))
	FOR_EACH_SSA_TREE_OPERAND (name, stmt, iter, SSA_OP_DEF)
	  offer (stmt, name);
    }
}

/* Append to SEQ a test of whether the arriving lanes differ in the bits of
   VALUE.  */
tree
build_difference (gimple_seq *seq, location_t loc, tree value)
{
  tree type = TREE_TYPE (value);
  tree bits_type = TYPE_PRECISION (type) > 32 ? long_long_unsigned_type_node
					      : unsigned_type_node;
  tree bits = gimple_build (
      seq, loc, SCALAR_FLOAT_TYPE_P (type) ? VIEW_CONVERT_EXPR : NOP_EXPR,
      bits_type, value);
  warp_builder builder (seq, loc, width::full, build_active_mask (seq, loc));
  tree first = builder.build (warp_builtin::broadcast, bits);
  return builder.build (
      warp_builtin::any,
      gimple_build (seq, loc, BIT_XOR_EXPR, bits_type, bits, first));
}

/* Make the empty block BB print that the claim at LOC is false, and stop.  */
void
build_failure (basic_block bb, location_t loc)
{
  char *text = xasprintf ("%s:%d: reconv audit: lanes differ in a value that "
			  "is taken to be uniform",
			  LOCATION_FILE (loc), LOCATION_LINE (loc));
  tree message = build_string_literal (strlen (text) + 1, text);
  free (text);
  gimple_stmt_iterator gsi = gsi_start_bb (bb);
  for (gcall *call :
       { gimple_build_call (builtin_decl_explicit (BUILT_IN_PUTS), 1, message),
	 gimple_build_call (builtin_decl_explicit (BUILT_IN_TRAP), 0) })
    {
      gimple_set_location (call, loc);
      gimple_call_set_ctrl_altering (call, gimple_call_noreturn_p (call));
      gsi_insert_after (&gsi, call, GSI_NEW_STMT);
    }
}

/* Insert the check of C.  That splits its block, whose first part stays.  */
void
check (const claim &c)
{
  gimple_seq seq = nullptr;
  gcond *test = nullptr;
  if (c.value)
    {
      tree differs = build_difference (&seq, c.location, c.value);
      test = gimple_build_cond (NE_EXPR, differs,
				build_zero_cst (TREE_TYPE (differs)),
				NULL_TREE, NULL_TREE);
      gimple_seq_add_stmt_without_update (&seq, test);
    }
  else
    warp_builder (&seq, c.location, width::full, all_lanes ())
	.build (warp_builtin::sync);

  gimple_stmt_iterator gsi
      = c.after ? gsi_for_stmt (c.after) : gsi_after_labels (c.bb);
  if (c.after)
    gsi_insert_seq_after (&gsi, seq, GSI_SAME_STMT);
  else
    gsi_insert_seq_before (&gsi, seq, GSI_SAME_STMT);
  if (!test)
    return;

  edge on = split_block (c.bb, test);
  on->flags = EDGE_FALSE_VALUE;
  on->probability = profile_probability::always ();
  basic_block failure = create_empty_bb (c.bb);
  failure->count = profile_count::zero ();
  add_bb_to_loop (failure, current_loops->tree_root);
  make_edge (c.bb, failure, EDGE_TRUE_VALUE)->probability
      = profile_probability::never ();
  build_failure (failure, c.location);
}

} // namespace

bool
auditing_p (const function *fun)
{
  return this_compiler () == compiler_kind::nvptx && warp_code_p (fun)
	 && settings_of (fun).audit;
}

unsigned
audit (function *fun)
{
  auto_vec<claim> claims;
  {
    divergence verdicts (fun);
    basic_block bb;
    FOR_EACH_BB_FN (bb, fun)
      if (verdicts.live_p (bb) && !(verdicts.single_axes (bb) & RC_LANE))
	find_claims (fun, verdicts, bb, claims);
  }

  free_dominance_info (CDI_DOMINATORS);
  while (!claims.is_empty ())
    check (claims.pop ());
  loops_state_set (fun, LOOPS_NEED_FIXUP);
  mark_virtual_operands_for_renaming (fun);
  return TODO_update_ssa_only_virtuals | TODO_cleanup_cfg
	 | TODO_rebuild_cgraph_edges;
}

} // namespace reconv
