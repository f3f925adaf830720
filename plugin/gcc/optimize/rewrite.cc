/* Making all lanes run vector-single code.
   SPDX-License-Identifier: GPL-3.0-or-later

   New blocks are in no zone, so all that asks about zones is done before the
   first is made.  */

#include "support/gcc-api.h"
#include "optimize/rewrite.h"
#include "builtins/builder.h"
#include "builtins/team.h"
#include "optimize/bypass.h"
#include "support/gimple-utils.h"

namespace reconv {

namespace {

/* Append to SEQ what gives all lanes the VALUE of lane 0, and return that.  */
tree
build_broadcast (gimple_seq *seq, location_t loc, tree value)
{
  tree copy = warp_builder (seq, loc, width::full, all_lanes ())
		  .build (warp_builtin::broadcast, value);
  return gimple_convert (seq, loc, TREE_TYPE (value), copy);
}

/* Copy the variable DECL from the frame of lane 0 to the others before PLACE.
 */
void
send_variable (tree decl, gimple *place)
{
  tree unit = copy_unit (decl);
  HOST_WIDE_INT size = int_size_in_bytes (TREE_TYPE (decl));
  gimple_seq seq = nullptr;
  for (HOST_WIDE_INT at = 0; at < size; at += int_size_in_bytes (unit))
    {
      tree part = build2 (MEM_REF, unit, build_fold_addr_expr (decl),
			  build_int_cst (ptr_type_node, at));
      tree value = make_ssa_name (unit);
      gimple_seq_add_stmt (&seq, gimple_build_assign (value, part));
      value = build_broadcast (&seq, gimple_location (place), value);
      gimple_seq_add_stmt (&seq,
			   gimple_build_assign (unshare_expr (part), value));
    }
  gimple_stmt_iterator gsi = gsi_for_stmt (place);
  gsi_insert_seq_before (&gsi, seq, GSI_SAME_STMT);
}

/* The statements that use NAME, and for which CHOSEN is true.  */
template <typename Chosen>
auto_vec<gimple *>
users_of (tree name, Chosen chosen)
{
  auto_vec<gimple *> users;
  imm_use_iterator uses;
  gimple *user;
  FOR_EACH_IMM_USE_STMT (user, uses, name)
    if (chosen (user))
      users.safe_push (user);
  return users;
}

/* Have USERS take VALUE in place of NAME.  */
void
replace_in (const vec<gimple *> &users, tree name, tree value)
{
  for (gimple *user : users)
    {
      ssa_op_iter iter;
      use_operand_p use;
      FOR_EACH_PHI_OR_STMT_USE (use, user, iter, SSA_OP_USE)
      if (USE_FROM_PTR (use) == name)
	SET_USE (use, value);
    }
}

class rewriter
{
public:
  rewriter (function *fun, const zones &where, plan &todo)
      : m_fun (fun), m_zones (where), m_plan (todo)
  {
  }

  void run ();

private:
  gimple_seq build_sync (location_t loc) const;
  void share_positions ();
  void place_broadcast (tree name);
  void place_syncs ();
  void export_name (tree name, const_bitmap inside, edge exit, edge bypass);
  void guard (const solo &code, tree lane);
  void fork (const span &code, tree lane);

  function *m_fun;
  const zones &m_zones;
  plan &m_plan;
  auto_vec<tree> m_lanes; /* By span: the position in the vector.  */
};

/* Code that has the lanes wait for each other.  A long vector is a gang.  */
gimple_seq
rewriter::build_sync (location_t loc) const
{
  gimple_seq seq = nullptr;
  if (m_zones.wide_p ())
    team (m_fun, &seq, loc).barrier ();
  else
    warp_builder (&seq, loc, width::full, all_lanes ())
	.build (warp_builtin::sync);
  return seq;
}

/* Have each span read the lane's position once, so that what is computed from
   it can leave the loops around a vector loop.  */
void
rewriter::share_positions ()
{
  for (const span &code : m_zones.spans ())
    m_lanes.safe_push (
	code.chosen ? make_ssa_name (integer_type_node, gimple_build_nop ())
		    : NULL_TREE);
  auto_vec<gimple *> reads;
  for (gimple *stmt : statements_of (m_fun))
    if (gimple_call_internal_p (stmt, IFN_GOACC_DIM_POS)
	&& oacc_get_ifn_dim_arg (stmt) == GOMP_DIM_VECTOR
	&& m_zones.loop_of (gimple_bb (stmt)) >= 0 && gimple_call_lhs (stmt))
      reads.safe_push (stmt);
  for (gimple *stmt : reads)
    {
      gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
      gsi_replace (
	  &gsi,
	  gimple_build_assign (gimple_call_lhs (stmt),
			       m_lanes[m_zones.span_of (gimple_bb (stmt))]),
	  false);
    }
}

/* Broadcast NAME at the end of its vector loop, or else after its definition.
 */
void
rewriter::place_broadcast (tree name)
{
  gimple *def = SSA_NAME_DEF_STMT (name);
  int loop = m_zones.loop_of (gimple_bb (def));
  auto_vec<gimple *> users = users_of (name, [&] (gimple *user) {
    return loop < 0 || m_zones.loop_of (gimple_bb (user)) != loop;
  });
  gimple *place = loop < 0 ? def : m_zones.loops ()[loop].join;
  gimple_seq seq = nullptr;
  tree value = build_broadcast (&seq, gimple_location (place), name);
  gimple_stmt_iterator gsi = gsi_for_stmt (place);
  if (loop < 0)
    gsi_insert_seq_after (&gsi, seq, GSI_NEW_STMT);
  else
    gsi_insert_seq_before (&gsi, seq, GSI_SAME_STMT);
  replace_in (users, name, value);
}

void
rewriter::place_syncs ()
{
  auto_vec<gimple *> places;
  for (gimple *stmt : statements_of (m_fun))
    if (is_gimple_call (stmt))
      places.safe_push (stmt);
  for (gimple *stmt : places)
    {
      gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
      location_t loc = gimple_location (stmt);
      if (m_plan.syncs_before.contains (stmt))
	gsi_insert_seq_before (&gsi, build_sync (loc), GSI_SAME_STMT);
      if (m_plan.syncs_after.contains (stmt))
	gsi_insert_seq_after (&gsi, build_sync (loc), GSI_NEW_STMT);
    }
}

/* Bring NAME to its uses beyond the blocks INSIDE, which lane 0 leaves by EXIT
   and the others pass by BYPASS.  */
void
rewriter::export_name (tree name, const_bitmap inside, edge exit, edge bypass)
{
  auto_vec<gimple *> users = users_of (name, [&] (gimple *user) {
    return !bitmap_bit_p (inside, gimple_bb (user)->index);
  });
  if (std::all_of (users.begin (), users.end (), is_gimple_debug))
    {
      for (gimple *user : users)
	{
	  gimple_debug_bind_reset_value (user);
	  update_stmt (user);
	}
      return;
    }

  tree value = make_ssa_name (TREE_TYPE (name));
  gphi *phi = create_phi_node (value, exit->dest);
  add_phi_arg (phi, name, exit, UNKNOWN_LOCATION);
  add_phi_arg (phi, build_zero_cst (TREE_TYPE (name)), bypass,
	       UNKNOWN_LOCATION);
  if (m_plan.exports.contains (name))
    {
      gimple_seq seq = nullptr;
      value = build_broadcast (
	  &seq, gimple_location (SSA_NAME_DEF_STMT (name)), value);
      gimple_stmt_iterator gsi = gsi_last_bb (exit->dest);
      gsi_insert_seq_after (&gsi, seq, GSI_NEW_STMT);
    }
  replace_in (users, name, value);
}

/* Code that ends the lanes which pass a call that does not return.  */
gimple_seq
build_exit ()
{
  gimple_seq seq = nullptr;
  append_asm (&seq, UNKNOWN_LOCATION, "exit;", NULL_TREE);
  gcall *end
      = gimple_build_call (builtin_decl_explicit (BUILT_IN_UNREACHABLE), 0);
  gimple_call_set_ctrl_altering (end, true);
  gimple_seq_add_stmt (&seq, end);
  return seq;
}

/* Have only the first LANE run CODE.  */
void
rewriter::guard (const solo &code, tree lane)
{
  location_t loc = code.last ? gimple_location (code.last) : UNKNOWN_LOCATION;
  auto_bitmap inside;
  edge entry = nullptr, exit = code.exit;
  if (exit)
    {
      for (basic_block bb : code.blocks)
	bitmap_set_bit (inside, bb->index);
      for (edge e : code.blocks[0]->preds)
	if (!bitmap_bit_p (inside, e->src->index))
	  entry = e;
    }
  else
    {
      basic_block bb = isolate (code.first, code.last);
      bitmap_set_bit (inside, bb->index);
      entry = single_pred_edge (bb);
      exit = single_succ_p (bb) ? single_succ_edge (bb) : nullptr;
    }

  edge bypass
      = add_bypass (entry, exit,
		    gimple_build_cond (EQ_EXPR, lane, integer_zero_node,
				       NULL_TREE, NULL_TREE));
  gimple_stmt_iterator gsi = gsi_last_bb (bypass->src);
  if (code.sync_before)
    gsi_insert_seq_before (&gsi, build_sync (loc), GSI_SAME_STMT);
  gsi = gsi_last_bb (bypass->dest);
  if (!exit)
    return gsi_insert_seq_after (&gsi, build_exit (), GSI_NEW_STMT);
  if (code.sync_after)
    gsi_insert_seq_after (&gsi, build_sync (loc), GSI_NEW_STMT);

  unsigned index;
  bitmap_iterator iter;
  EXECUTE_IF_SET_IN_BITMAP (inside, 0, index, iter)
    {
      basic_block bb = BASIC_BLOCK_FOR_FN (m_fun, index);
      for (gimple *stmt : { phi_nodes (bb), bb_seq (bb) })
	for (; stmt; stmt = stmt->next)
	  for_each_name (stmt, SSA_OP_DEF, [&] (int version) {
	    export_name (ssa_name (version), inside, exit, bypass);
	  });
    }
}

/* Put a fork or a join of the vector, as KIND says, on E.  Return the block
   that follows.  */
basic_block
insert_boundary (edge e, ifn_unique_kind kind)
{
  gcall *call = gimple_build_call_internal (
      IFN_UNIQUE, 3, build_int_cst (integer_type_node, kind),
      integer_zero_node, build_int_cst (integer_type_node, GOMP_DIM_VECTOR));
  gimple_call_set_ctrl_altering (call, true);
  gimple_set_location (call, DECL_SOURCE_LOCATION (current_function_decl));
  basic_block bb = split_edge (e);
  gimple_stmt_iterator gsi = gsi_last_bb (bb);
  gsi_insert_after (&gsi, call, GSI_NEW_STMT);
  return split_edge (single_succ_edge (bb));
}

/* Fork the vector around CODE, and define LANE.  */
void
rewriter::fork (const span &code, tree lane)
{
  gcall *position = gimple_build_call_internal (
      IFN_GOACC_DIM_POS, 1,
      build_int_cst (integer_type_node, GOMP_DIM_VECTOR));
  gimple_call_set_lhs (position, lane);
  gimple_stmt_iterator gsi
      = gsi_last_bb (insert_boundary (code.entry, IFN_UNIQUE_OACC_FORK));
  gsi_insert_after (&gsi, position, GSI_NEW_STMT);
  insert_boundary (split_before (code.end), IFN_UNIQUE_OACC_JOIN);
}

void
rewriter::run ()
{
  share_positions ();
  for (tree name : m_plan.broadcasts)
    place_broadcast (name);
  place_syncs ();
  for (const vector_loop &loop : m_zones.loops ())
    for (gcall *call : { loop.join, loop.fork })
      {
	if (tree order = gimple_call_lhs (call))
	  replace_uses_by (order, build_zero_cst (TREE_TYPE (order)));
	delete_statement (call);
      }

  for (edge e : m_plan.syncs_on)
    gsi_insert_seq_on_edge_immediate (e, build_sync (UNKNOWN_LOCATION));
  for (const solo &code : m_plan.solos)
    guard (code, m_lanes[code.span]);
  for (unsigned i = 0; i < m_lanes.length (); i++)
    if (m_lanes[i])
      fork (m_zones.spans ()[i], m_lanes[i]);
}

} // namespace

void
rewrite_spans (function *fun, const zones &where, const frames &memory,
	       plan &todo)
{
  for (auto [decl, place] : memory.copies ())
    send_variable (decl, place);
  rewriter (fun, where, todo).run ();
}

} // namespace reconv
