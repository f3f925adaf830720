/* From GIMPLE to the core's program: the results of OpenMP's reductions.
   SPDX-License-Identifier: GPL-3.0-or-later

   GCC ends a simd loop with a butterfly, which leaves the total in all lanes:

     for (distance = 1; distance < 32; distance *= 2)
       sum += .GOMP_SIMT_XCHG_BFLY (sum, distance);

   No single step shows that, so its last one is recognized.  */

#include "support/gcc-api.h"
#include "analysis/translate/translator.h"
#include "support/gimple-utils.h"

namespace reconv {

/* The exchange of an OpenMP reduction that VALUE is converted from, or null.
 */
static const gimple *
butterfly_behind (tree value)
{
  for (int steps = 3; steps > 0 && value && TREE_CODE (value) == SSA_NAME;
       steps--)
    {
      gimple *def = SSA_NAME_DEF_STMT (value);
      if (gimple_call_internal_p (def, IFN_GOMP_SIMT_XCHG_BFLY))
	return def;
      value = is_gimple_assign (def)
		  ? single_ssa_tree_operand (def, SSA_OP_USE)
		  : NULL_TREE;
    }
  return nullptr;
}

/* While the steps are a loop, the earlier ones pass their results to nothing
   but a phi, which its first value makes divergent.  */
bool
ends_reduction_p (const gimple *stmt)
{
  if (!is_gimple_assign (stmt)
      || gimple_assign_rhs_class (stmt) != GIMPLE_BINARY_RHS
      || TREE_CODE (gimple_assign_rhs2 (stmt)) != SSA_NAME
      || TREE_CODE (gimple_assign_rhs1 (stmt)) != SSA_NAME)
    return false;
  for (tree operand : { gimple_assign_rhs1 (stmt), gimple_assign_rhs2 (stmt) })
    if (const gimple *exchange = butterfly_behind (operand))
      {
	tree distance = gimple_call_arg (exchange, 1);
	return TREE_CODE (distance) != INTEGER_CST
	       || compare_tree_int (distance, RC_WARP_SIZE / 2) == 0;
      }
  return false;
}

/* VALUE, which is known to be the total.  */
rc_id
translator::total (rc_id value)
{
  rc_value same = blank (RC_OP_DEPEND, m_program->values[value].width);
  same.alike |= RC_LANE;
  const rc_id operands[] = { m_uniform, value };
  return add (same, operands, ARRAY_SIZE (operands));
}

/* Whether NAME is the phi of a butterfly or a copy on its exit, and the
   current statement is after that loop.  */
bool
translator::after_reduction_p (tree name) const
{
  gphi *phi = dyn_cast<gphi *> (SSA_NAME_DEF_STMT (name));
  if (phi && gimple_phi_num_args (phi) == 1
      && TREE_CODE (gimple_phi_arg_def (phi, 0)) == SSA_NAME)
    phi = dyn_cast<gphi *> (SSA_NAME_DEF_STMT (gimple_phi_arg_def (phi, 0)));
  if (!phi || gimple_phi_num_args (phi) != 2 || !m_stmt
      || is_a<gphi *> (m_stmt))
    return false;
  rc_id cycle = m_flow->cycle_of[gimple_bb (phi)->index];
  if (cycle == RC_NONE || rc_cycle_contains (m_flow, cycle, m_block)
      || m_flow->cycles[cycle].header != rc_id (gimple_bb (phi)->index))
    return false;

  for (unsigned i = 0; i < 2; i++)
    if (const gimple *def = copied_definition (gimple_phi_arg_def (phi, i));
	def && ends_reduction_p (def)
	&& rc_cycle_contains (m_flow, cycle, gimple_bb (def)->index))
      return true;
  return false;
}

} // namespace reconv
