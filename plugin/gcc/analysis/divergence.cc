/* The divergence analysis of a function in GIMPLE SSA form.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "analysis/divergence.h"
#include "analysis/analysis.h"
#include "analysis/translate/translator.h"
#include "analysis/summary.h"
#include "analysis/lockstep.h"

namespace reconv {

/* The modes of FUN in the context ENTRY.  */

static function_modes
modes_of (function *fun, const context &entry)
{
  role kind = role_of (fun->decl);
  bool lockstep = (kind == role::omp_region || kind == role::omp_outlined)
		  && lockstep_p (fun);
  return { fun, entry.known ? entry.caller : unknown_caller_mode (fun->decl),
	   lockstep };
}

analysis::analysis (function *fun, outlook view, const context &entry,
		    bool explain)
    : fun (fun), view (view), entry (entry), explain (explain),
      modes (modes_of (fun, entry)),
      flow (build_flow (fun, view, &dest_indices)),
      program (rc_program_new (flow, vec_safe_length (SSANAMES (fun))
					 + 4 * n_basic_blocks_for_fn (fun)))
{
  translator (*this).run ();
  solve ();
}

analysis::~analysis ()
{
  rc_solution_free (solution);
  rc_program_free (program);
  rc_flow_free (flow);
}

void
analysis::solve ()
{
  rc_solution_free (solution);
  solution = rc_solve (program, explain);
}

const analysis &
analysis::explained () const
{
  if (m_explained)
    return *m_explained;
  m_explained.reset (new analysis (fun, view, entry, true));
  if (m_has_butterflies)
    m_explained->find_butterflies ();
  return *m_explained;
}

rc_sampling
analysis::sampling ()
{
  return { program,
	   solution,
	   exchanges.address (),
	   exchanges.length (),
	   entry.arrivals.address (),
	   entry.arrivals.length (),
	   parameters.address (),
	   parameters.length (),
	   result,
	   nullptr,
	   nullptr };
}

void
analysis::find_butterflies ()
{
  rc_sampling warps = sampling ();
  m_has_butterflies = rc_sample_butterflies (&warps, program);
  if (m_has_butterflies)
    solve ();
}

bool
analysis::live_p (basic_block bb) const
{
  return rc_live_p (solution, bb->index);
}

rc_axes
analysis::node_axes (basic_block bb, rc_verdict verdict) const
{
  if (!live_p (bb))
    return 0;
  rc_axes axes = rc_node_axes (solution, bb->index, verdict);
  return verdict == RC_PARTIAL ? axes & ~blocks[bb->index].alike : axes;
}

rc_axes
analysis::entry_axes () const
{
  rc_axes axes = entry.known             ? entry.partial
		 : view == outlook::safe ? rc_axes (RC_ALL_AXES)
					 : 0;
  mode start = modes.at (nesting ());
  return axes & ~modes.whole () & ~(start.alike & ~start.single);
}

rc_axes
analysis::partial_axes (basic_block bb) const
{
  if (!live_p (bb))
    return 0;
  return node_axes (bb, RC_PARTIAL) | blocks[bb->index].single | entry_axes ();
}

mode
analysis::mode_of (const gimple *stmt) const
{
  basic_block bb = gimple_bb (stmt);
  nesting where = blocks[bb->index].start;
  if (blocks[bb->index].changes && gimple_code (stmt) != GIMPLE_PHI)
    for (gimple_stmt_iterator gsi = gsi_start_bb (bb); gsi_stmt (gsi) != stmt;
	 gsi_next (&gsi))
      if (const gcall *call = dyn_cast<gcall *> (gsi_stmt (gsi)))
	where.step (call);
  return modes.at (where);
}

rc_id
analysis::id_of (tree value) const
{
  return TREE_CODE (value) == SSA_NAME
		 && SSA_NAME_VERSION (value) < names.length ()
	     ? names[SSA_NAME_VERSION (value)]
	     : RC_NONE;
}

divergence::divergence (function *fun, outlook view)
    : m_analysis (new analysis (fun, view, context_of (fun, view)))
{
  m_analysis->find_butterflies ();
}

divergence::~divergence () = default;

const rc_flow &
divergence::flow () const
{
  return *m_analysis->flow;
}

bool
divergence::live_p (basic_block bb) const
{
  return m_analysis->live_p (bb);
}

auto_vec<edge>
divergence::dead_edges () const
{
  auto_vec<edge> dead;
  const rc_lists &succs = flow ().succs;
  basic_block bb;
  FOR_EACH_BB_FN (bb, m_analysis->fun)
    if (live_p (bb))
      RC_FOR_EACH (succ, succs, bb->index)
	if (rc_id id = rc_edge_at (&succs, succ);
	    !rc_live_edge_p (m_analysis->solution, id))
	  dead.safe_push (
	      EDGE_PRED (BASIC_BLOCK_FOR_FN (m_analysis->fun, *succ),
			 m_analysis->dest_indices[id]));
  return dead;
}

rc_axes
divergence::branch_axes (basic_block bb) const
{
  return m_analysis->node_axes (bb, RC_PARTS);
}

/* The NEXT node of the cycle of FLOW that BB heads, or else BB's own.  */

static rc_id
back_edge_node (const rc_flow &flow, basic_block bb)
{
  rc_id block = bb->index, cycle = flow.cycle_of[block];
  return cycle != RC_NONE && flow.cycles[cycle].header == block
	     ? flow.cycles[cycle].next
	     : block;
}

rc_axes
divergence::join_axes (basic_block bb) const
{
  if (!live_p (bb))
    return 0;
  return m_analysis->node_axes (bb, RC_MEETS)
	 | rc_node_axes (m_analysis->solution, back_edge_node (flow (), bb),
			 RC_MEETS);
}

rc_axes
divergence::exit_axes (rc_id cycle) const
{
  return rc_node_axes (m_analysis->solution, flow ().cycles[cycle].leave,
		       RC_MEETS);
}

rc_axes
divergence::partial_axes (basic_block bb) const
{
  return m_analysis->partial_axes (bb);
}

rc_axes
divergence::control_axes (basic_block bb) const
{
  return m_analysis->node_axes (bb, RC_PARTIAL);
}

rc_axes
divergence::single_axes (basic_block bb) const
{
  return live_p (bb) ? m_analysis->blocks[bb->index].single : 0;
}

rc_axes
divergence::entry_axes () const
{
  return m_analysis->entry_axes ();
}

rc_axes
divergence::lock_axes (basic_block bb) const
{
  return live_p (bb)
	     ? rc_fact_at (m_analysis->solution,
			   m_analysis->blocks[bb->index].turn, bb->index)
		   .axes
	     : 0;
}

simd_mode
divergence::simd_mode_of (const gimple *stmt) const
{
  return m_analysis->mode_of (stmt).simd;
}

rc_axes
divergence::value_axes (tree value, basic_block bb) const
{
  if (!live_p (bb) || CONSTANT_CLASS_P (value))
    return 0;
  rc_id id = m_analysis->id_of (value);
  rc_axes axes = 0;
  if (id != RC_NONE)
    axes = rc_fact_at (m_analysis->solution, id, bb->index).axes;
  else if (m_analysis->view == outlook::safe
	   && !is_gimple_min_invariant (value))
    axes = RC_ALL_AXES;
  return axes & ~m_analysis->blocks[bb->index].alike;
}

bool
divergence::constant_p (tree value, basic_block bb, uint64_t *result) const
{
  if (!integer_p (TREE_TYPE (value)))
    return false;
  rc_id id = m_analysis->id_of (value);
  rc_fact fact = {};
  if (TREE_CODE (value) == INTEGER_CST)
    fact = rc_fact_constant (width_of (TREE_TYPE (value)),
			     TREE_INT_CST_LOW (value));
  else if (id != RC_NONE && live_p (bb))
    fact = rc_fact_at (m_analysis->solution, id, bb->index);
  *result = fact.ones;
  return fact.width && !fact.unknown;
}

/* Whether EXCHANGE of RUN may lack a lane, for all that the solver knows.  */

static bool
in_doubt_p (const analysis &run, const rc_exchange &exchange)
{
  rc_id block = run.program->values[exchange.marker].block;
  if (!rc_live_p (run.solution, block)
      || (exchange.kind < RC_EXCHANGE_INDEX && !exchange.masked))
    return false;
  if (exchange.alone
      || run.partial_axes (BASIC_BLOCK_FOR_FN (run.fun, block)) & RC_LANE)
    return true;
  rc_id members = *rc_operand (run.program, exchange.marker, RC_MEMBERS);
  return exchange.masked
	 && uint32_t (rc_fact_at (run.solution, members, block).ones)
		!= UINT32_MAX;
}

rc_miss
divergence::miss_at (const gimple *stmt) const
{
  vec<rc_exchange> &exchanges = m_analysis->exchanges;
  if (!m_doubts)
    {
      m_doubts.reset (new hash_map<const gimple *, unsigned>);
      for (unsigned i = 0; i < exchanges.length (); i++)
	if ((exchanges[i].asked = in_doubt_p (*m_analysis, exchanges[i])))
	  m_doubts->put (m_analysis->exchanging[i], i);
    }
  const unsigned *index = m_doubts->get (stmt);
  if (!index)
    return {};
  if (!std::exchange (m_sampled, true))
    {
      rc_sampling warps = m_analysis->sampling ();
      rc_sample (&warps);
    }
  return exchanges[*index].miss;
}

/* The block whose branch makes VERDICT hold of NODE along the innermost of
   AXES on which it holds, according to RUN; or null.  */

static basic_block
culprit (const analysis &run, rc_id node, rc_verdict verdict, rc_axes axes)
{
  axes &= rc_node_axes (run.solution, node, verdict);
  if (!axes)
    return nullptr;
  return BASIC_BLOCK_FOR_FN (run.fun,
			     rc_culprit (run.explained ().solution, node,
					 verdict, innermost_axis (axes)));
}

basic_block
divergence::controlling_branch (basic_block bb, rc_axes axes) const
{
  return culprit (*m_analysis, bb->index, RC_PARTIAL,
		  axes & control_axes (bb));
}

basic_block
divergence::joining_branch (basic_block bb, rc_axes axes) const
{
  axes = innermost_axis (axes & join_axes (bb));
  basic_block found = culprit (*m_analysis, bb->index, RC_MEETS, axes);
  return found ? found
	       : culprit (*m_analysis, back_edge_node (flow (), bb), RC_MEETS,
			  axes);
}

void
divergence::explain_value (tree value, basic_block bb, rc_axes axes,
			   vec<reason> *steps) const
{
  axes &= value_axes (value, bb);
  rc_id id = m_analysis->id_of (value);
  if (axes && id == RC_NONE)
    steps->safe_push ({ reason_kind::unknown, UNKNOWN_LOCATION, nullptr });
  else if (axes)
    m_analysis->explained ().explain_use (id, bb, axes, steps);
}

void
divergence::explain_branch (basic_block bb, rc_axes axes,
			    vec<reason> *steps) const
{
  if (axes & branch_axes (bb))
    m_analysis->explained ().explain_branch (bb, axes & branch_axes (bb),
					     steps);
}

void
divergence::explain_partial (basic_block bb, rc_axes axes,
			     vec<reason> *steps) const
{
  if (axes & partial_axes (bb))
    m_analysis->explained ().explain_partial (bb, axes, steps);
}

} // namespace reconv
