/* Reuse the results of plain collectives where the same threads run them.
   SPDX-License-Identifier: GPL-3.0-or-later

   The result of a plain collective (see purity.h) depends on its operands and
   on who runs it.  GCC's CSE and invariant motion know only of the first, so
   they are kept away from it.  This stage does what part of their work the
   analysis shows to be right.  */

#include "support/gcc-api.h"
#include "protect/reuse.h"
#include "driver/options.h"
#include "analysis/divergence.h"
#include "collectives/purity.h"
#include "support/gimple-utils.h"
#include "collectives/warp-code.h"

namespace reconv {

namespace {

/* How many earlier collectives are compared with each.  */
const unsigned max_candidates = 32;

/* Whether the operands A and B of two asms have the same constraint, and the
   same value or, for an OUTPUT, type.  */

bool
same_operand_p (tree a, tree b, bool output)
{
  return operand_equal_p (TREE_VALUE (TREE_PURPOSE (a)),
			  TREE_VALUE (TREE_PURPOSE (b)))
	 && types_compatible_p (TREE_TYPE (TREE_VALUE (a)),
				TREE_TYPE (TREE_VALUE (b)))
	 && (output || operand_equal_p (TREE_VALUE (a), TREE_VALUE (b)));
}

bool
same_asm_p (const gasm *a, const gasm *b)
{
  unsigned n_outputs = gimple_asm_noutputs (a);
  if (n_outputs != gimple_asm_noutputs (b)
      || gimple_asm_ninputs (a) != gimple_asm_ninputs (b))
    return false;
  for (unsigned i = 0; i < n_outputs + gimple_asm_ninputs (a); i++)
    if (!same_operand_p (gimple_op (a, i), gimple_op (b, i), i < n_outputs))
      return false;
  return strcmp (gimple_asm_string (a), gimple_asm_string (b)) == 0;
}

bool
same_call_p (const gimple *a, const gimple *b)
{
  if (gimple_call_fndecl (a) != gimple_call_fndecl (b)
      || gimple_call_num_args (a) != gimple_call_num_args (b)
      || gimple_call_fntype (a) != gimple_call_fntype (b))
    return false;
  for (unsigned i = 0; i < gimple_call_num_args (a); i++)
    if (!operand_equal_p (gimple_call_arg (a, i), gimple_call_arg (b, i)))
      return false;
  return true;
}

bool
same_collective_p (const gimple *a, const gimple *b)
{
  return gimple_code (a) == gimple_code (b)
	 && (is_gimple_call (a) ? same_call_p (a, b)
				: same_asm_p (as_a<const gasm *> (a),
					      as_a<const gasm *> (b)));
}

/* A collective, and the block whose threads run it.  */
struct candidate
{
  gimple *stmt;
  basic_block bb;
  unsigned serial;
};

class reuser
{
public:
  reuser (function *fun, bool forks) : m_verdicts (fun), m_forks (forks) {}
  void run (vec<candidate> &candidates);

private:
  bool full_p (basic_block bb) const;
  edge way_out (const candidate &c) const;
  bool can_stand_for_p (const candidate &first, const candidate &second) const;

  const divergence m_verdicts;
  /* Whether threads fork or join in the function, which values do not
     survive.  */
  const bool m_forks;
};

/* Whether all threads that entered the function run BB.  */

bool
reuser::full_p (basic_block bb) const
{
  return !m_forks && m_verdicts.live_p (bb)
	 && !(m_verdicts.control_axes (bb) & RC_SCOPE_GANG);
}

/* The edge into C's loop, if the threads that take it all run C, and do so in
   every iteration.  */

edge
reuser::way_out (const candidate &c) const
{
  class loop *loop = c.bb->loop_father;
  rc_id cycle = m_verdicts.flow ().cycle_of[c.bb->index];
  if (m_forks || cycle == RC_NONE || !loop->latch || !m_verdicts.live_p (c.bb)
      || m_verdicts.flow ().cycles[cycle].header != (rc_id) loop->header->index
      || m_verdicts.flow ().cycles[cycle].irreducible
      || (m_verdicts.exit_axes (cycle) & RC_SCOPE_GANG)
      || EDGE_COUNT (loop->header->preds) != 2
      || !dominated_by_p (CDI_DOMINATORS, loop->latch, c.bb))
    return nullptr;
  for (edge e : get_loop_exit_edges (loop))
    if (!dominated_by_p (CDI_DOMINATORS, e->src, c.bb))
      return nullptr;

  ssa_op_iter iter;
  tree input;
  FOR_EACH_SSA_TREE_OPERAND (input, c.stmt, iter, SSA_OP_USE)
    if (basic_block home = gimple_bb (SSA_NAME_DEF_STMT (input)))
      if (flow_bb_inside_loop_p (loop, home))
	return nullptr;
  edge entry = EDGE_PRED (loop->header, 0);
  return entry->src == loop->latch ? EDGE_PRED (loop->header, 1) : entry;
}

bool
reuser::can_stand_for_p (const candidate &first, const candidate &second) const
{
  return first.stmt && same_collective_p (first.stmt, second.stmt)
	 && (first.bb == second.bb
	     || (full_p (first.bb) && full_p (second.bb)
		 && dominated_by_p (CDI_DOMINATORS, gimple_bb (second.stmt),
				    gimple_bb (first.stmt))));
}

/* Replace STMT by copies of the results of TWIN.  */

void
replace (gimple *stmt, const gimple *twin)
{
  gcc_checking_assert (n_results (stmt) == n_results (twin));
  gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
  unlink_stmt_vdef (stmt);
  gsi_remove (&gsi, true);
  if (gimple_vdef (stmt))
    release_ssa_name (gimple_vdef (stmt));
  for (unsigned i = 0; i < n_results (stmt); i++)
    gsi_insert_before (
	&gsi, gimple_build_assign (result (stmt, i), result (twin, i)),
	GSI_SAME_STMT);
}

/* Hoisting can make new blocks, of which there are no verdicts.  Those of the
   block that a collective came from still hold for it.  */

void
reuser::run (vec<candidate> &candidates)
{
  const uint32_t *position = m_verdicts.flow ().position;
  std::sort (candidates.begin (), candidates.end (),
	     [&] (const candidate &a, const candidate &b) {
	       return a.bb == b.bb
			  ? a.serial < b.serial
			  : position[a.bb->index] < position[b.bb->index];
	     });
  calculate_dominance_info (CDI_DOMINATORS);
  for (unsigned i = 0; i < candidates.length (); i++)
    {
      candidate &c = candidates[i];
      for (unsigned j = i > max_candidates ? i - max_candidates : 0;
	   j < i && c.stmt; j++)
	if (can_stand_for_p (candidates[j], c))
	  {
	    replace (c.stmt, candidates[j].stmt);
	    c.stmt = nullptr;
	  }
      if (edge e = c.stmt ? way_out (c) : nullptr)
	{
	  gimple_stmt_iterator gsi = gsi_for_stmt (c.stmt);
	  unlink_stmt_vdef (c.stmt);
	  gsi_remove (&gsi, false);
	  gsi_insert_on_edge_immediate (e, c.stmt);
	}
    }
}

} // namespace

unsigned
reuse_results (function *fun)
{
  if (!settings_of (fun).uses (mechanism::effects))
    return 0;
  auto_vec<candidate> candidates;
  bool forks = false;
  for (gimple *stmt : statements_of (fun))
    if (collective found = collective_of (fun, stmt))
      {
	forks |= found.kind == collective_kind::own;
	if (plain_p (stmt) && n_results (stmt) > 0)
	  candidates.safe_push (
	      { stmt, gimple_bb (stmt), candidates.length () });
      }
  if (candidates.is_empty ()
      || (candidates.length () == 1 && !bb_loop_depth (candidates[0].bb)))
    return 0;

  reuser (fun, forks).run (candidates);
  mark_virtual_operands_for_renaming (fun);
  return TODO_update_ssa_only_virtuals;
}

} // namespace reconv
