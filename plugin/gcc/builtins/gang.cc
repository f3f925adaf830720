/* Replace the builtins of reconv.h that work on a whole gang.
   SPDX-License-Identifier: GPL-3.0-or-later

   Each warp does its part as a warp builtin and publishes the outcome in a
   slot.  Every thread then reads the slots in the same order, so all round
   alike.  For y = reconv_gang_scan_add (x):

     part = reconv_scan_add (x);
     slots[warp] = part of the last lane;
     barrier;
     for (sum = slots[0], i = 1; i < warp; i++)
       sum += slots[i];
     barrier;				  The slots are free for the next.
     y = warp ? sum + part : part;

   A reduction reads all the slots, and a broadcast one.  What a warp's number,
   a barrier and the slots are is up to team.cc.  */

#include "support/gcc-api.h"
#include "builtins/gang.h"
#include "analysis/divergence.h"
#include "builtins/builder.h"
#include "builtins/team.h"
#include "collectives/signature.h"
#include "collectives/warp-code.h"
#include "support/compiler.h"
#include "support/gimple-utils.h"
#include "support/source.h"

namespace reconv {

namespace {

/* The builtin with which each warp does its part of OP.  */
warp_builtin
warp_part (warp_builtin op)
{
  switch (op)
    {
    case warp_builtin::gang_reduce_add:
      return warp_builtin::reduce_add;
    case warp_builtin::gang_reduce_min:
      return warp_builtin::reduce_min;
    case warp_builtin::gang_reduce_max:
      return warp_builtin::reduce_max;
    default:
      return warp_builtin::scan_add;
    }
}

/* The replacement of one call.  Its code collects in a sequence, which goes
   before the call whenever a block ends.  */
class expansion
{
public:
  expansion (function *fun, gcall *call, width lanes)
      : m_call (call), m_op (builtin_of (call)),
	m_arguments (arguments_of (call, m_op)),
	m_loc (gimple_location (call)),
	m_warp (&m_seq, m_loc, lanes, all_lanes ()),
	m_team (fun, &m_seq, m_loc)
  {
  }

  void run ();

private:
  void add (gimple *stmt);
  edge end_block ();
  tree compute (tree_code code, tree a, tree b);
  tree select (tree_code test, tree a, tree b, tree if_true, tree if_false);
  tree combine (tree a, tree b);
  tree slot (tree warp, tree offset = NULL_TREE);
  tree load (tree warp);
  void publish (tree value, tree lane);
  tree total_below (tree limit);
  tree broadcast ();
  tree scan ();
  tree reduce ();
  tree result ();

  gcall *m_call;
  const warp_builtin m_op;
  const builtin_arguments m_arguments;
  const location_t m_loc;
  gimple_seq m_seq = nullptr;
  warp_builder m_warp;
  team m_team;
  tree m_slots = NULL_TREE;
};

/* Append STMT.  */
void
expansion::add (gimple *stmt)
{
  gimple_set_location (stmt, m_loc);
  gimple_seq_add_stmt_without_update (&m_seq, stmt);
}

/* Make the statements so far, of which there are some, end a block.  Return
   the edge from there to the call.  */
edge
expansion::end_block ()
{
  gimple *last = gimple_seq_last_stmt (m_seq);
  gimple_stmt_iterator gsi = gsi_for_stmt (m_call);
  gsi_insert_seq_before (&gsi, std::exchange (m_seq, nullptr), GSI_SAME_STMT);
  return split_block (gimple_bb (last), last);
}

/* The operation CODE on A and B, in the type of A.  */
tree
expansion::compute (tree_code code, tree a, tree b)
{
  return gimple_build (&m_seq, m_loc, code, TREE_TYPE (a), a,
		       gimple_convert (&m_seq, m_loc, TREE_TYPE (a), b));
}

/* IF_TRUE if A and B pass TEST, else IF_FALSE.  */
tree
expansion::select (tree_code test, tree a, tree b, tree if_true, tree if_false)
{
  return m_warp.select (
      gimple_build (&m_seq, m_loc, test, boolean_type_node, a, b), if_true,
      if_false);
}

/* A and B combined as the builtin does it.  Sums of integers wrap.  */
tree
expansion::combine (tree a, tree b)
{
  tree type = TREE_TYPE (a);
  tree_code code = combiner_of (m_op);
  if (code == PLUS_EXPR && INTEGRAL_TYPE_P (type))
    a = gimple_convert (&m_seq, m_loc, unsigned_type_for (type), a);
  return gimple_convert (&m_seq, m_loc, type, compute (code, a, b));
}

/* The value at OFFSET, if any, in the slot of WARP.  */
tree
expansion::slot (tree warp, tree offset)
{
  tree bytes = compute (MULT_EXPR, warp, size_int (team::slot_size));
  bytes = offset ? compute (PLUS_EXPR, bytes, offset) : bytes;
  tree address = make_ssa_name (ptr_type_node);
  add (gimple_build_assign (address, POINTER_PLUS_EXPR, m_slots,
			    gimple_convert (&m_seq, m_loc, sizetype, bytes)));
  return build2 (MEM_REF, TREE_TYPE (m_arguments.x), address,
		 build_zero_cst (ptr_type_node));
}

/* What WARP has published.  */
tree
expansion::load (tree warp)
{
  tree value = make_ssa_name (TREE_TYPE (m_arguments.x));
  add (gimple_build_assign (value, slot (warp)));
  return value;
}

/* Let each warp publish VALUE as LANE has it; without one, as all have it. The
   other lanes write to the slot's spare half, so that no branch parts them. */
void
expansion::publish (tree value, tree lane)
{
  m_slots = m_team.open_scratch ();
  tree offset = NULL_TREE;
  if (lane)
    offset = select (EQ_EXPR, m_warp.build (warp_builtin::lane_id), lane,
		     size_int (0), size_int (team::slot_size / 2));
  add (gimple_build_assign (slot (m_team.index (), offset), value));
  m_team.barrier ();
}

/* The combination of what the warps below LIMIT have published.  If there are
   none it is of no use.  */
tree
expansion::total_below (tree limit)
{
  tree first = load (build_zero_cst (unsigned_type_node));
  edge entry = end_block ();

  /* Folding looks at their definitions, so they need some until the phis.  */
  tree total = make_ssa_name (TREE_TYPE (first), gimple_build_nop ());
  tree warp = make_ssa_name (unsigned_type_node, gimple_build_nop ());
  add (gimple_build_cond (LT_EXPR, warp, limit, NULL_TREE, NULL_TREE));
  edge again = end_block ();

  tree one = build_one_cst (unsigned_type_node);
  tree next_total = combine (total, load (warp));
  tree next_warp = compute (PLUS_EXPR, warp, one);
  edge back = end_block ();

  basic_block header = again->src;
  again->flags = EDGE_TRUE_VALUE;
  again->probability = profile_probability::likely ();
  make_edge (header, back->dest, EDGE_FALSE_VALUE)->probability
      = again->probability.invert ();
  redirect_edge_succ (back, header);

  auto carry = [&] (tree name, tree initial, tree next) {
    gphi *phi = create_phi_node (name, header);
    add_phi_arg (phi, initial, entry, m_loc);
    add_phi_arg (phi, next, back, m_loc);
  };
  carry (total, first, next_total);
  carry (warp, one, next_warp);
  return total;
}

/* The result of reconv_gang_broadcast.  */
tree
expansion::broadcast ()
{
  tree size = m_warp.build (warp_builtin::warp_size);
  tree thread
      = gimple_convert (&m_seq, m_loc, unsigned_type_node, m_arguments.source);
  publish (m_arguments.x, compute (TRUNC_MOD_EXPR, thread, size));
  tree warp = compute (TRUNC_DIV_EXPR, thread, size);
  tree value = load (compute (TRUNC_MOD_EXPR, warp, m_team.count ()));
  m_team.close_scratch ();
  return value;
}

/* That of reconv_gang_scan_add.  */
tree
expansion::scan ()
{
  tree part = m_warp.build (warp_part (m_op), m_arguments.x);
  publish (part, compute (MINUS_EXPR, m_warp.build (warp_builtin::warp_size),
			  integer_one_node));
  tree warp = m_team.index ();
  tree below = total_below (warp);
  m_team.close_scratch ();
  return m_warp.select (warp, combine (below, part), part);
}

/* That of a reduction.  */
tree
expansion::reduce ()
{
  publish (m_warp.build (warp_part (m_op), m_arguments.x), NULL_TREE);
  tree total = total_below (m_team.count ());
  m_team.close_scratch ();
  return total;
}

/* Append the code for the call, and return its result if it has one.  */
tree
expansion::result ()
{
  auto threads_in = [&] (tree warps) {
    return compute (MULT_EXPR, warps, m_warp.build (warp_builtin::warp_size));
  };
  if (m_op == warp_builtin::thread_id)
    {
      tree before = threads_in (m_team.index ());
      return compute (PLUS_EXPR, before, m_warp.build (warp_builtin::lane_id));
    }
  if (m_op == warp_builtin::gang_size)
    return threads_in (m_team.count ());
  if (m_op == warp_builtin::gang_sync)
    m_team.barrier ();
  if (m_op == warp_builtin::gang_sync || m_team.solitary_p ())
    return m_arguments.x;
  return m_op == warp_builtin::gang_broadcast  ? broadcast ()
	 : m_op == warp_builtin::gang_scan_add ? scan ()
					       : reduce ();
}

/* Replace the call.  */
void
expansion::run ()
{
  tree value = result ();
  if (tree lhs = gimple_call_lhs (m_call))
    add (gimple_build_assign (
	lhs, gimple_convert (&m_seq, m_loc, TREE_TYPE (lhs), value)));

  basic_block bb = gimple_bb (m_call);
  gimple_stmt_iterator gsi = gsi_for_stmt (m_call);
  gsi_insert_seq_before (&gsi, m_seq, GSI_SAME_STMT);
  gimple_call_set_lhs (m_call, NULL_TREE);
  delete_statement (m_call);
  gimple_purge_dead_eh_edges (bb);
  gimple_purge_dead_abnormal_call_edges (bb);
}

/* Give an error if OpenACC runs CALL of FUN on only the first thread along the
   axes SINGLE, though it waits for all.  */
void
check_mode (const function *fun, const gcall *call, rc_axes single)
{
  warp_builtin op = builtin_of (call);
  location_t where = site_location (fun, call);
  if (!single || !gang_collective_p (op) || leftover_p (fun)
      || !first_report_p (where, "gang"))
    return;
  auto_diagnostic_group group;
  if (single & RC_LANE)
    error_at (where,
	      "%qs needs the whole gang, but outside a %<vector%> loop only "
	      "lane 0 of each worker runs it",
	      builtin_name (op));
  else
    error_at (where,
	      "%qs needs the whole gang, but outside a %<worker%> loop only "
	      "one worker runs it",
	      builtin_name (op));
  inform (where, "put it in a %<loop worker vector%> that has an iteration "
		 "for each thread of the gang");
}

} // namespace

unsigned
lower_gang_builtins (function *fun)
{
  auto_vec<std::pair<gcall *, width>> calls;
  for (gimple *stmt : statements_of (fun))
    if (gang_builtin_p (builtin_of (stmt)))
      calls.safe_push ({ as_a<gcall *> (stmt), width::one });
  if (calls.is_empty ())
    return 0;

  if (this_compiler () == compiler_kind::nvptx)
    {
      divergence verdicts (fun);
      for (auto &[call, lanes] : calls)
	if (verdicts.live_p (gimple_bb (call)))
	  {
	    lanes = width_in (verdicts.simd_mode_of (call));
	    check_mode (fun, call, verdicts.single_axes (gimple_bb (call)));
	  }
    }

  /* From the end, since splitting a block takes time for what follows.  */
  free_dominance_info (CDI_DOMINATORS);
  while (!calls.is_empty ())
    {
      auto [call, lanes] = calls.pop ();
      expansion (fun, call, lanes).run ();
    }
  loops_state_set (fun, LOOPS_NEED_FIXUP);
  mark_virtual_operands_for_renaming (fun);
  return TODO_update_ssa_only_virtuals | TODO_cleanup_cfg
	 | TODO_rebuild_cgraph_edges;
}

} // namespace reconv
