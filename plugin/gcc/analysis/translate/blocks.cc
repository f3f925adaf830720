/* From GIMPLE to the core's program: blocks, phis and branches.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "analysis/translate/translator.h"
#include "support/hooks.h"
#include "support/compiler.h"
#include "analysis/locks.h"

namespace reconv {

translator::translator (analysis &target)
    : m_target (target), m_program (target.program), m_flow (target.flow),
      m_wraps (option_value ("-fwrapv")), m_block (ENTRY_BLOCK),
      m_mode (target.modes.at (m_nesting))
{
  std::fill_n (m_recent, n_recent, RC_NONE);
  m_outcomes.safe_grow (m_flow->n_blocks, true);
  target.blocks.safe_grow_cleared (m_flow->n_blocks, true);
  target.names.safe_grow (vec_safe_length (SSANAMES (target.fun)), true);
  std::fill (target.names.begin (), target.names.end (), RC_NONE);
}

/* Add a leaf with FACT, whose origin the other arguments give.  */

rc_id
translator::given (const rc_fact &fact, reason_kind kind, tree name,
		   const story *elsewhere)
{
  rc_value value = {};
  value.op = RC_OP_GIVEN;
  value.width = fact.width;
  value.block = value.home = ENTRY_BLOCK;
  value.detail = rc_program_give (m_program, &fact);
  rc_id id = rc_program_add (m_program, &value, nullptr, 0);
  note_origins (kind, name, elsewhere);
  return id;
}

/* Add a leaf of WIDTH of which nothing is known.  */

rc_id
translator::guess (unsigned width, reason_kind kind, tree name)
{
  bool safe = m_target.view == outlook::safe;
  rc_fact fact = rc_fact_unknown (width, safe ? RC_ALL_AXES : 0);
  fact.own = safe && width == RC_MAX_WIDTH;
  return given (fact, kind, name);
}

/* Let TARGET, an SSA name or a reference to memory, hold VALUE.  */

void
translator::define (tree target, rc_id value)
{
  if (TREE_CODE (target) != SSA_NAME)
    return store (target, value);

  unsigned width = width_of (TREE_TYPE (target));
  if (m_program->values[value].width != width)
    value = add (RC_OP_OPAQUE, width, { value });
  m_target.names[SSA_NAME_VERSION (target)] = value;
  if (m_target.explain && !m_target.origins[value].name && user_name (target))
    m_target.origins[value].name = target;
}

/* The value of DECL, which is parameter number INDEX.  */

rc_id
translator::parameter (tree decl, unsigned index)
{
  const context &entry = m_target.entry;
  unsigned width = width_of (TREE_TYPE (decl));
  rc_axes whole = m_target.modes.whole ();
  role kind = role_of (m_target.fun->decl);
  bool called = kind == role::callee || kind == role::acc_routine;
  bool safe = m_target.view == outlook::safe;

  rc_fact fact = rc_fact_unknown (width, safe ? RC_ALL_AXES : 0);
  fact.own = safe && called && width == RC_MAX_WIDTH;
  const story *why = nullptr;
  if (entry.known && index < entry.parameters.length ()
      && entry.parameters[index].fact.width == width)
    {
      fact = entry.parameters[index].fact;
      why = &entry.parameters[index].why;
    }
  rc_fact_clear (&fact, whole | m_mode.alike);
  rc_id id = given (fact, reason_kind::parameter, decl, why);
  if (!called && kind != role::kernel && index == 0)
    m_data = id;
  return id;
}

/* Add the values that the function starts with.  */

void
translator::enter_function ()
{
  function *fun = m_target.fun;
  const context &entry = m_target.entry;
  role kind = role_of (fun->decl);
  rc_fact uniform = rc_fact_unknown (RC_MAX_WIDTH, 0), own = uniform;
  own.own = true;
  m_uniform = given (uniform);
  m_launch_data = given (uniform);
  m_shares_data = kind == role::omp_outlined;
  m_own = given (own);
  auto inherit = [&] (const evidence &known, reason_kind why) {
    if (kind != role::callee && kind != role::acc_routine)
      return given (uniform, why);
    return entry.known ? given (known.fact, why, NULL_TREE, &known.why)
		       : guess (RC_MAX_WIDTH, why);
  };
  m_target.memory = inherit (entry.memory, reason_kind::memory);
  m_turn = inherit (entry.turn, reason_kind::lock);
  rc_fact &turn = m_program->given[m_program->values[m_turn].detail];
  turn.own = false;
  rc_fact_clear (&turn, m_target.modes.whole ());
  m_escaped = add (RC_OP_LOAD, RC_MAX_WIDTH, { m_target.memory, m_uniform });

  for (tree decl = DECL_ARGUMENTS (fun->decl); decl; decl = DECL_CHAIN (decl))
    {
      rc_id id = parameter (decl, m_target.parameters.length ());
      m_target.parameters.safe_push (id);
      if (!is_gimple_reg (decl))
	store (decl, id);
      else if (tree name = ssa_default_def (fun, decl))
	define (name, id);
    }
}

/* Find the nesting and the mode at the start of the current block.  */

void
translator::inherit_nesting ()
{
  nesting last = std::exchange (m_nesting, {});
  RC_FOR_EACH (pred, m_flow->preds, m_block)
    if (m_flow->position[*pred] < m_flow->position[m_block])
      m_nesting.merge (m_target.blocks[*pred].end);
  if (memcmp (&last, &m_nesting, sizeof last) != 0)
    m_mode = m_target.modes.at (m_nesting);
}

/* Add the phis of BB, without operands.  The exit block has a phi of what is
   returned.  A phi with one operand is a copy.  */

void
translator::add_phis (basic_block bb)
{
  unsigned n_preds = rc_degree (&m_flow->preds, m_block);
  bool copies = n_preds == 1 && single_pred_p (bb);
  rc_value phi = blank (RC_OP_PHI, RC_MAX_WIDTH);
  phi.home = m_block;
  /* It may carry what a simd loop left in each lane; see lockstep.cc.  */
  if (m_mode.simd == simd_mode::outside && m_target.view == outlook::safe
      && this_compiler () != compiler_kind::amdgcn)
    phi.alike &= ~RC_LANE;
  if (m_block == EXIT_BLOCK)
    {
      phi.width = width_of (TREE_TYPE (DECL_RESULT (m_target.fun->decl)));
      m_target.result = add (phi, nullptr, n_preds);
      return;
    }
  for (gphi_iterator i = gsi_start_phis (bb); !gsi_end_p (i); gsi_next (&i))
    {
      tree name = gimple_phi_result (i.phi ());
      if (virtual_operand_p (name))
	continue;
      m_stmt = i.phi ();
      phi.width = width_of (TREE_TYPE (name));
      define (name, copies ? operand (gimple_phi_arg_def (i.phi (), 0))
			   : add (phi, nullptr, n_preds));
      if (m_target.view == outlook::hopeful && !copies
	  && m_flow->cycle_of[m_block] != RC_NONE)
	m_phis.put (m_target.id_of (name), i.phi ());
    }
}

/* Start BB.  */

inline void
translator::enter_block (basic_block bb)
{
  m_block = bb->index;
  m_stmt = nullptr;
  if (m_seen_nesting)
    inherit_nesting ();
  m_target.blocks[m_block]
      = { m_nesting, m_nesting, m_mode.alike, m_mode.single, false, RC_NONE };

  rc_id cycle = m_flow->cycle_of[m_block];
  if (cycle != RC_NONE && m_flow->cycles[cycle].header == m_block
      && m_flow->cycles[cycle].parent == RC_NONE)
    {
      start_turn ();
      m_first_turns.put (cycle, m_turn);
    }
  if (m_block == EXIT_BLOCK || (m_block != ENTRY_BLOCK && phi_nodes (bb)))
    add_phis (bb);
}

/* Add what follows from having come to BB, if there is only one way.  */

inline void
translator::assume_edge (basic_block bb)
{
  const rc_lists &preds = m_flow->preds;
  rc_id outcome = m_outcomes[preds.item[preds.first[m_block]]];
  if (outcome == RC_NONE || m_block == EXIT_BLOCK || !single_pred_p (bb))
    return;
  edge e = single_pred_edge (bb);
  if (e->flags & (EDGE_TRUE_VALUE | EDGE_FALSE_VALUE))
    rc_program_assume (m_program, m_block, outcome,
		       e->flags & EDGE_TRUE_VALUE);
  else if (!m_cases.is_empty () && m_cases[m_block]
	   && m_cases[m_block] != error_mark_node)
    rc_program_equate (m_program, m_block, outcome,
		       operand (m_cases[m_block]));
  note_origins ();
}

/* Translate STMT, apart from the branch that it may be.  */

void
translator::statement (gimple *stmt)
{
  m_stmt = stmt;
  if (m_target.view == outlook::safe && gimple_vuse (stmt)
      && may_lock_p (stmt))
    acquire ();
  if (gassign *assign = dyn_cast<gassign *> (stmt))
    assignment (assign);
  else if (gcall *call_stmt = dyn_cast<gcall *> (stmt))
    call (call_stmt);
  else if (gasm *asm_stmt = dyn_cast<gasm *> (stmt))
    assembly (asm_stmt);
}

/* Note the blocks that STMT goes to for one value only.  */

void
translator::note_cases (const gswitch *stmt)
{
  if (m_cases.is_empty ())
    m_cases.safe_grow_cleared (m_flow->n_blocks, true);
  for (unsigned i = 0; i < gimple_switch_num_labels (stmt); i++)
    {
      tree label = gimple_switch_label (stmt, i);
      tree &value
	  = m_cases[label_to_block (m_target.fun, CASE_LABEL (label))->index];
      bool only = !value && CASE_LOW (label) && !CASE_HIGH (label)
		  && integer_p (TREE_TYPE (CASE_LOW (label)));
      value = only ? CASE_LOW (label) : error_mark_node;
    }
}

/* What is to choose the successor of STMT, which switches on INDEX.  For
   sample warps that is the block itself, unless there are too many cases.  */

rc_id
translator::destination (const gswitch *stmt, rc_id index)
{
  const unsigned max_labels = 2 * RC_WARP_SIZE, block_width = 32;
  tree type = TREE_TYPE (gimple_switch_index (stmt));
  if (!sampled_p () || !integer_p (type)
      || gimple_switch_num_labels (stmt) > max_labels)
    return index;

  auto block_of = [&] (tree label) {
    return constant (block_width,
		     label_to_block (m_target.fun, CASE_LABEL (label))->index);
  };
  const unsigned width = width_of (type);
  rc_id block = block_of (gimple_switch_default_label (stmt));
  for (unsigned i = 1; i < gimple_switch_num_labels (stmt); i++)
    {
      tree label = gimple_switch_label (stmt, i), high = CASE_HIGH (label);
      uint64_t low = TREE_INT_CST_LOW (CASE_LOW (label));
      uint64_t range = high ? TREE_INT_CST_LOW (high) - low : 0;
      rc_id first = constant (width, low);
      rc_id hit = high ? add (RC_OP_LE, 1,
			      { add (RC_OP_SUB, width, { index, first }),
				constant (width, range) })
		       : add (RC_OP_EQ, 1, { index, first });
      block
	  = add (RC_OP_SELECT, block_width, { hit, block_of (label), block });
    }
  return block;
}

/* A value that is not zero just if the test of STMT is true.  */

rc_id
translator::condition (const gcond *stmt)
{
  tree a = gimple_cond_lhs (stmt), b = gimple_cond_rhs (stmt);
  if (gimple_cond_code (stmt) == NE_EXPR && integer_p (TREE_TYPE (a))
      && integer_zerop (b))
    return operand (a);
  return comparison (gimple_cond_code (stmt), a, b, 1, RC_USED_ONCE);
}

/* End BB with its branch.  */

void
translator::leave_block (basic_block bb)
{
  gimple *stmt = m_stmt && gimple_bb (m_stmt) == bb ? m_stmt : nullptr;
  rc_value branch = blank (RC_OP_BRANCH, RC_MAX_WIDTH);
  branch.detail = RC_NONE;
  rc_id outcome = RC_NONE, chooser = RC_NONE;
  bool forks = rc_degree (&m_flow->succs, m_block) > 1;

  if (const gcond *cond = safe_dyn_cast<gcond *> (stmt))
    {
      chooser = outcome = condition (cond);
      for (edge e : bb->succs)
	if (forks && e->flags & EDGE_TRUE_VALUE)
	  branch.detail = e->dest->index;
    }
  else if (const gswitch *choice = safe_dyn_cast<gswitch *> (stmt))
    {
      tree index = gimple_switch_index (choice);
      rc_id value = operand (index);
      chooser = destination (choice, value);
      if (TREE_CODE (index) == SSA_NAME && !has_single_use (index))
	{
	  outcome = value;
	  note_cases (choice);
	}
    }
  else if (const greturn *exit = safe_dyn_cast<greturn *> (stmt))
    {
      if (tree value = gimple_return_retval (exit))
	outcome = operand (value);
    }
  else if (forks && stmt && gimple_code (stmt) == GIMPLE_GOTO)
    chooser = operand (gimple_goto_dest (stmt));
  else if (forks)
    chooser = guess (1, stmt && gimple_code (stmt) == GIMPLE_ASM
			    ? reason_kind::assembly
			    : reason_kind::exception);

  add (branch, &chooser, chooser != RC_NONE);
  m_outcomes[m_block] = outcome;
  m_target.blocks[m_block].end = m_nesting;
  m_target.blocks[m_block].turn = m_turn;
}

/* Whether E can be reached only by the jump of a tie, which is never taken.
   A pin may have put a few blocks between them.  */

static bool
after_tie_p (edge e)
{
  for (int i = 0; i < 4 && single_succ_p (e->src) && single_pred_p (e->src);
       i++)
    e = single_pred_edge (e->src);
  return e == tie_edge (e->src);
}

/* The edges into BB, in FLOW, whose arguments its phis are to take for each.
   Those of a tie would make a loop's counter look as if lanes could differ in
   it, so it borrows from another edge that comes from the same side.  */

static auto_vec<edge>
find_sources (const rc_flow *flow, basic_block bb)
{
  auto back_p = [&] (edge e) {
    return flow->position[e->src->index] >= flow->position[bb->index];
  };
  auto_vec<edge> sources (EDGE_COUNT (bb->preds));
  edge real[2] = {};
  for (edge e : bb->preds)
    {
      bool tied = after_tie_p (e);
      sources.quick_push (tied ? nullptr : e);
      if (!tied && flow->position[e->src->index] != RC_NONE)
	real[back_p (e)] = e;
    }
  for (edge e : bb->preds)
    if (!sources[e->dest_idx])
      sources[e->dest_idx] = real[back_p (e)] ? real[back_p (e)] : e;
  return sources;
}

/* Fill in the operands of the phis of BB.  Those that are not yet there are
   leaves.  */

void
translator::complete_phis (basic_block bb)
{
  rc_id phi = m_program->first_value[bb->index];
  if (m_program->values[phi].op != RC_OP_PHI)
    return;

  auto complete = [&] (auto value_from) {
    unsigned slot = 0, width = m_program->values[phi].width;
    RC_FOR_EACH (pred, m_flow->preds, bb->index)
      {
	rc_id value = RC_NONE;
	if (m_flow->position[*pred] != RC_NONE)
	  value = value_from (pred);
	if (value == RC_NONE || m_program->values[value].width != width)
	  value = guess (width, reason_kind::unknown);
	*rc_operand (m_program, phi, slot++) = value;
      }
    phi++;
  };

  m_stmt = nullptr;
  if (bb->index == EXIT_BLOCK)
    return complete ([&] (const rc_id *pred) { return m_outcomes[*pred]; });
  const auto_vec<edge> sources
      = m_seen_tie ? find_sources (m_flow, bb) : auto_vec<edge> ();
  for (gphi_iterator i = gsi_start_phis (bb); !gsi_end_p (i); gsi_next (&i))
    if (!virtual_operand_p (gimple_phi_result (i.phi ())))
      complete ([&] (const rc_id *pred) {
	unsigned index
	    = m_target.dest_indices[rc_edge_at (&m_flow->preds, pred)];
	return operand (gimple_phi_arg_def (
	    i.phi (), m_seen_tie ? sources[index]->dest_idx : index));
      });
}

void
translator::run ()
{
  auto_vec<basic_block> with_phis;
  for (unsigned i = 0; i < m_flow->n_ordered; i++)
    {
      if (m_flow->order[i] >= m_flow->n_blocks)
	continue;
      basic_block bb = BASIC_BLOCK_FOR_FN (m_target.fun, m_flow->order[i]);
      enter_block (bb);
      if (m_program->first_value[m_block] != RC_NONE)
	with_phis.safe_push (bb);
      if (m_block == ENTRY_BLOCK)
	enter_function ();
      else if (rc_degree (&m_flow->preds, m_block) == 1)
	assume_edge (bb);
      for (gimple_stmt_iterator gsi = gsi_start_nondebug_bb (bb);
	   !gsi_end_p (gsi); gsi_next_nondebug (&gsi))
	statement (gsi_stmt (gsi));
      leave_block (bb);
    }
  for (basic_block bb : with_phis)
    complete_phis (bb);
  merge_exposed_cells ();
  rc_program_finish (m_program);
}

} // namespace reconv
