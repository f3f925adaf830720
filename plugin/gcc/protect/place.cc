/* Place the marks that a function's skeleton calls for.
   SPDX-License-Identifier: GPL-3.0-or-later

   core/plan.c says where marks are needed, and marks.cc what they are.  This
   file adapts the plan to the passes that run next.  */

#include "support/gcc-api.h"
#include "protect/place.h"
#include "support/compiler.h"
#include "protect/marks.h"
#include "driver/options.h"
#include "support/gimple-utils.h"

namespace reconv {

namespace {

class marker
{
public:
  marker (function *fun, const skeleton &sk, regime how, FILE *dump)
      : m_fun (fun), m_sk (sk), m_how (how), m_dump (dump),
	m_settings (settings_of (fun))
  {
  }
  bool run ();

private:
  bool unsafe_to_test_p (tree value) const;
  void find_derived_values ();
  void find_open_cycles ();
  bool open_p (basic_block bb) const;
  bool may_split_loop_p (basic_block bb) const;
  const char *reason_to_veil (basic_block bb) const;
  const char *reason_to_pin (basic_block bb) const;

  void find_uneven_cycles ();
  bool shares_start_p (basic_block bb) const;
  void anchor (basic_block bb, bool rigid);

  void pin (basic_block bb, gimple *before, const char *reason);
  void mark_block (basic_block bb);
  bool place_veils ();
  vec<edge> edges_to_gather (rc_id id) const;
  void pin_new_latch (const vec<edge> &back_edges);

  function *const m_fun;
  const skeleton &m_sk;
  const regime m_how;
  FILE *const m_dump;
  const settings m_settings;
  /* On nvptx nothing copies code in RTL but the unroller.  */
  const bool m_all_rigid = this_compiler () != compiler_kind::nvptx;
  /* The outermost cycles that are left without pins.  */
  mutable auto_bitmap m_open;
  /* The SSA names that a loop pass may trace to a divergent value.  */
  mutable auto_bitmap m_derived;
  /* The cycles in which threads may count different numbers of iterations. */
  mutable auto_bitmap m_uneven;
  bool m_pinned = false;
};

/* Whether the SSA name VALUE is defined outside CYCLE of FLOW.  */

bool
born_outside_p (const rc_flow &flow, rc_id cycle, tree value)
{
  basic_block home = gimple_bb (SSA_NAME_DEF_STMT (value));
  return !home || !rc_cycle_contains (&flow, cycle, home->index);
}

/* Append to STRIDES what might be the stride of an access in BB: the factors
   of its products, and the steps of its induction variables.  */

void
find_strides (basic_block bb, vec<tree> *strides)
{
  for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
       gsi_next (&gsi))
    {
      gassign *stmt = dyn_cast<gassign *> (gsi_stmt (gsi));
      if (stmt && gimple_assign_rhs_code (stmt) == MULT_EXPR
	  && TREE_CODE (gimple_assign_rhs1 (stmt)) == SSA_NAME
	  && TREE_CODE (gimple_assign_rhs2 (stmt)) == SSA_NAME
	  && INTEGRAL_TYPE_P (TREE_TYPE (gimple_assign_lhs (stmt))))
	{
	  strides->safe_push (gimple_assign_rhs1 (stmt));
	  strides->safe_push (gimple_assign_rhs2 (stmt));
	}
    }

  class loop *loop = bb->loop_father;
  if (loop->header != bb)
    return;
  auto note_name = [] (tree *node, int *, void *data) {
    if (TREE_CODE (*node) == SSA_NAME)
      ((vec<tree> *) data)->safe_push (*node);
    return NULL_TREE;
  };
  affine_iv iv;
  for (gphi_iterator gsi = gsi_start_phis (bb); !gsi_end_p (gsi);
       gsi_next (&gsi))
    if (simple_iv (loop, loop, gimple_phi_result (gsi.phi ()), &iv, true))
      walk_tree (&iv.step, note_name, strides, nullptr);
}

/* Whether VALUE, an SSA name, may differ anywhere that a pass could move a
   test of it to.  */

bool
marker::unsafe_to_test_p (tree value) const
{
  basic_block bb = gimple_bb (SSA_NAME_DEF_STMT (value));
  return bitmap_bit_p (m_derived, SSA_NAME_VERSION (value))
	 || m_sk.differs_p (
	     value, bb ? bb : single_succ (ENTRY_BLOCK_PTR_FOR_FN (m_fun)));
}

/* The loop passes look through conversions, and through what a loop computes,
   and may then test the operands before the loop.  In `if (lane == i) p[i *
   (lane & 3)]' the stride is uniform, but GCC tests `lane == 1'.  */

void
marker::find_derived_values ()
{
  const rc_flow &flow = m_sk.flow ();
  for (uint32_t i = 0; i < flow.n_ordered; i++)
    {
      rc_id id = flow.order[i];
      if (id >= flow.n_blocks)
	continue;
      for (gimple_stmt_iterator gsi
	   = gsi_start_bb (BASIC_BLOCK_FOR_FN (m_fun, id));
	   !gsi_end_p (gsi); gsi_next (&gsi))
	{
	  gimple *stmt = gsi_stmt (gsi);
	  tree lhs = is_gimple_assign (stmt) && !gimple_vuse (stmt)
			 ? gimple_assign_lhs (stmt)
			 : NULL_TREE;
	  if (!lhs
	      || (flow.cycle_of[id] == RC_NONE
		  && !gimple_assign_cast_p (stmt)))
	    continue;
	  ssa_op_iter iter;
	  tree operand;
	  FOR_EACH_SSA_TREE_OPERAND (operand, stmt, iter, SSA_OP_USE)
	    if (unsafe_to_test_p (operand))
	      bitmap_set_bit (m_derived, SSA_NAME_VERSION (lhs));
	}
    }
}

/* Unswitching needs no pins, since veils hide the divergent conditions.
   Versioning has no branch to hide, so it gets whole nests or nothing.  */

void
marker::find_open_cycles ()
{
  auto_bitmap closed;
  basic_block bb;
  FOR_EACH_BB_FN (bb, m_fun)
    {
      rc_id nest = rc_cycle_left (&m_sk.flow (), bb->index, ENTRY_BLOCK);
      if (nest == RC_NONE)
	continue;
      auto_vec<tree, 8> strides;
      if (m_how == regime::versioning)
	find_strides (bb, &strides);
      if (m_how == regime::unswitching || !strides.is_empty ())
	bitmap_set_bit (m_open, (int) nest);
      for (tree stride : strides)
	if (unsafe_to_test_p (stride))
	  bitmap_set_bit (closed, (int) nest);
    }
  bitmap_and_compl_into (m_open, closed);
}

bool
marker::open_p (basic_block bb) const
{
  rc_id nest = rc_cycle_left (&m_sk.flow (), bb->index, ENTRY_BLOCK);
  return nest != RC_NONE && bitmap_bit_p (m_open, (int) nest);
}

/* Whether choosing between versions of a loop by the operands of BB's branch
   could send threads to different ones.  */

bool
marker::may_split_loop_p (basic_block bb) const
{
  const rc_flow &flow = m_sk.flow ();
  gimple *branch = final_statement (bb);
  rc_id cycle = m_sk.guarded_cycle_around (bb);
  if (!branch || EDGE_COUNT (bb->succs) < 2 || cycle == RC_NONE)
    return false;

  bool differs = false, invariant = true;
  ssa_op_iter iter;
  tree operand;
  FOR_EACH_SSA_TREE_OPERAND (operand, branch, iter, SSA_OP_USE)
    {
      differs |= unsafe_to_test_p (operand);
      invariant &= born_outside_p (flow, cycle, operand);
    }
  /* An inner loop without collectives may be copied, but from GCC 13 on its
      branches can also serve to unswitch the loops around it.  */
  return differs && (invariant || flow.cycle_of[bb->index] == cycle);
}

/* Whether the branch that ends BB compares values too wide for one jump.  */

bool
wide_comparison_p (basic_block bb)
{
  gcond *cond = safe_dyn_cast<gcond *> (final_statement (bb));
  tree type = cond ? TREE_TYPE (gimple_cond_lhs (cond)) : NULL_TREE;
  return type && INTEGRAL_TYPE_P (type)
	 && TYPE_PRECISION (type) > TYPE_PRECISION (ptr_type_node);
}

const char *
marker::reason_to_veil (basic_block bb) const
{
  unsigned needs = m_sk.needs (bb->index);
  if (needs & RC_VEIL_EXIT)
    return "its exit keeps a collective in the loop";
  if (m_how == regime::unswitching && may_split_loop_p (bb))
    return "it must not choose between copies of the loop";
  if (m_how == regime::rtl && (needs & RC_DECIDES) && m_sk.parts_p (bb)
      && wide_comparison_p (bb))
    return "it must stay one jump";
  return nullptr;
}

const char *
marker::reason_to_pin (basic_block bb) const
{
  unsigned needs = m_sk.needs (bb->index);
  gimple *first = m_sk.first_collective (bb->index);
  if (m_how == regime::rtl)
    {
      /* A collective is its own anchor against threading.  Expansion makes new
	 branches, so anchor every decision.  */
      if (needs & RC_PIN_HEADER)
	return "loop header";
      if (needs & RC_DECIDES)
	return "decides between collectives";
      if (first)
	return m_all_rigid ? "collective" : nullptr;
      return needs & RC_PIN_LATCH ? "loop latch" : nullptr;
    }

  if (open_p (bb) || (first && gimple_call_internal_p (first, IFN_UNIQUE)))
    return nullptr;
  if (needs & RC_PIN_JOIN)
    return "reconvergence point";
  if (needs & RC_PIN_ARM)
    return "call under divergent control";
  if (needs & RC_PIN_HEADER)
    return "loop header";
  if (needs & RC_PIN_LATCH)
    return "loop latch";
  if (m_how == regime::early && first
      && collective_of (m_fun, first).kind != collective_kind::own)
    return "collective";
  return nullptr;
}

void
marker::anchor (basic_block bb, bool rigid)
{
  gimple_stmt_iterator gsi = gsi_after_labels (bb);
  if (setjmp_block_p (bb))
    return;
  gasm *stmt = build_anchor (rigid || m_all_rigid);
  if (gcond *cond = safe_dyn_cast<gcond *> (final_statement (bb)))
    tie_anchor (stmt, cond);
  gsi_insert_before (&gsi, stmt, GSI_SAME_STMT);
}

/* Pin BB, before its statement BEFORE or else at its start.  */

void
marker::pin (basic_block bb, gimple *before, const char *reason)
{
  gimple_stmt_iterator gsi
      = before ? gsi_for_stmt (before) : gsi_after_labels (bb);
  if (m_how == regime::calm)
    {
      if (!setjmp_block_p (bb))
	gsi_insert_before (&gsi, build_peg (), GSI_SAME_STMT);
      return;
    }
  edge e = place_pin (gsi);
  m_pinned |= e != nullptr;
  if (!e || !m_dump)
    return;
  fprintf (m_dump, "Split bb %d", bb->index);
  if (before)
    fprintf (m_dump, " before %s", collective_of (m_fun, before).name);
  fprintf (m_dump, ": %s; edge %d -> %d is ABNORMAL\n", reason, e->src->index,
	   e->dest->index);
}

/* The unroller counts the iterations up to one exit.  If the loop is left by
   another, that count can differ although the exit is never taken.  */

void
marker::find_uneven_cycles ()
{
  const rc_flow &flow = m_sk.flow ();
  auto_bitmap has_exit, has_more, tests_lanes;
  basic_block bb;
  FOR_EACH_BB_FN (bb, m_fun)
    for (edge e : bb->succs)
      if (rc_cycle_left (&flow, bb->index, e->dest->index) != RC_NONE)
	{
	  int cycle = (int) flow.cycle_of[bb->index];
	  if (!bitmap_set_bit (has_exit, cycle))
	    bitmap_set_bit (has_more, cycle);
	  ssa_op_iter iter;
	  tree operand;
	  if (gcond *cond = safe_dyn_cast<gcond *> (final_statement (bb)))
	    FOR_EACH_SSA_TREE_OPERAND (operand, cond, iter, SSA_OP_USE)
	      if (unsafe_to_test_p (operand))
		bitmap_set_bit (tests_lanes, cycle);
	}
  bitmap_and (m_uneven, has_more, tests_lanes);
  for (rc_id id = 0; id < flow.n_cycles; id++)
    if (m_sk.cycle (id).temporal)
      bitmap_set_bit (m_uneven, (int) id);
}

/* Whether no instruction may come between the loop header BB and the header of
   a loop within.  Whoever reads the PTX would then see one loop.  */

bool
marker::shares_start_p (basic_block bb) const
{
  if (!single_succ_p (bb)
      || !gsi_end_p (gsi_start_nondebug_after_labels_bb (bb)))
    return false;
  edge e = single_succ_edge (bb);
  for (gphi_iterator gsi = gsi_start_phis (e->dest); !gsi_end_p (gsi);
       gsi_next (&gsi))
    if (TREE_CODE (PHI_ARG_DEF_FROM_EDGE (gsi.phi (), e)) != SSA_NAME)
      return false;
  return m_sk.flow ().cycle_of[e->dest->index]
	 != m_sk.flow ().cycle_of[bb->index];
}

void
marker::mark_block (basic_block bb)
{
  gimple *first = m_sk.first_collective (bb->index);
  const char *reason = reason_to_pin (bb);
  if (m_how != regime::rtl)
    {
      if (reason && m_settings.uses (mechanism::pins))
	pin (bb, first, reason);
      return;
    }
  if (!m_settings.uses (mechanism::anchors))
    return;

  if (!m_all_rigid && (m_sk.needs (bb->index) & RC_PIN_HEADER)
      && shares_start_p (bb))
    {
      gimple_stmt_iterator gsi = gsi_after_labels (bb);
      gsi_insert_before (&gsi, build_ptx_spacer (), GSI_SAME_STMT);
    }
  if (reason)
    /* Unrolling a loop that threads leave unevenly puts their iterations
       out of step.  */
    anchor (bb, (m_sk.needs (bb->index) & RC_PIN_HEADER)
		    && bitmap_bit_p (m_uneven,
				     (int) m_sk.flow ().cycle_of[bb->index]));
  if (reason && m_dump)
    fprintf (m_dump, "Anchored bb %d: %s\n", bb->index, reason);
}

/* The edges that pin_new_latch is gathering.  */
hash_set<edge> *gathered_edges;

/* Send BACK_EDGES through one new block, and pin that.  GCC would take a loop
   with several latches for a nest.  */

void
marker::pin_new_latch (const vec<edge> &back_edges)
{
  basic_block header = back_edges[0]->dest;
  class loop *loop = header->loop_father;
  if (!loop || loop->header != header || bb_has_abnormal_pred (header)
      || bb_has_eh_pred (header))
    return;

  basic_block latch;
  if (back_edges.length () == 1)
    latch = split_edge (back_edges[0]);
  else
    {
      hash_set<edge> edges;
      for (edge e : back_edges)
	edges.add (e);
      gathered_edges = &edges;
      edge e = make_forwarder_block (
	  header, [] (edge e) { return gathered_edges->contains (e); },
	  nullptr);
      loop->header = e->dest;
      loop->latch = latch = e->src;
    }
  if (m_how == regime::rtl)
    anchor (latch, false);
  else
    pin (latch, nullptr, "new loop latch");
}

/* The back edges of the cycle ID, if they need a new latch.  */

vec<edge>
marker::edges_to_gather (rc_id id) const
{
  const rc_cycle &cycle = m_sk.flow ().cycles[id];
  basic_block header = BASIC_BLOCK_FOR_FN (m_fun, cycle.header);
  vec<edge> edges = vNULL;
  if ((m_sk.needs (cycle.next) & RC_PIN_LATCH) && !cycle.irreducible
      && !open_p (header)
      && m_settings.uses (m_how == regime::rtl ? mechanism::anchors
					       : mechanism::pins))
    for (edge e : header->preds)
      if (rc_cycle_contains (&m_sk.flow (), id, e->src->index))
	edges.safe_push (e);
  return edges;
}

/* Return whether there are any.  A veil's output has no verdict, but only its
   own branch uses it.  */

bool
marker::place_veils ()
{
  bool placed = false;
  basic_block bb;
  if (m_settings.uses (mechanism::veils))
    FOR_EACH_BB_FN (bb, m_fun)
      {
	const char *reason = reason_to_veil (bb);
	if (!reason || !place_veil (bb))
	  continue;
	placed = true;
	if (m_dump)
	  fprintf (m_dump, "Veiled bb %d: %s\n", bb->index, reason);
      }
  return placed;
}

/* The skeleton knows nothing of the blocks that pins make, so back edges are
   found first.  Their latches replace headers, and so come last.  */

bool
marker::run ()
{
  if (m_how == regime::unswitching || m_how == regime::versioning)
    {
      find_derived_values ();
      find_open_cycles ();
    }
  if (m_how == regime::rtl)
    find_uneven_cycles ();
  bool veiled = place_veils ();

  auto_vec<vec<edge>> latches;
  for (rc_id id = 0; id < m_sk.flow ().n_cycles; id++)
    latches.safe_push (edges_to_gather (id));

  for (rc_id id = NUM_FIXED_BLOCKS; id < m_sk.flow ().n_blocks; id++)
    if (basic_block bb = BASIC_BLOCK_FOR_FN (m_fun, id))
      mark_block (bb);
  for (vec<edge> &edges : latches)
    {
      if (!edges.is_empty ())
	pin_new_latch (edges);
      edges.release ();
    }

  if (m_pinned)
    finish_pins (m_fun);
  return veiled;
}

} // namespace

bool
place_marks (function *fun, const skeleton &sk, regime how, FILE *dump)
{
  return marker (fun, sk, how, dump).run ();
}

} // namespace reconv
