/* What the local pointers of a function point to, before there is SSA form.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "protect/pointers.h"
#include "support/gimple-utils.h"

namespace reconv {

pointers::pointers (function *fun)
{
  for (gimple *stmt : statements_of (fun))
    {
      tree lhs = gimple_get_lhs (stmt);
      if (!lhs || !POINTER_TYPE_P (TREE_TYPE (lhs)) || gimple_clobber_p (stmt))
	continue;
      bool existed;
      gimple *&known
	  = m_assignments.get_or_insert (get_base_address (lhs), &existed);
      known = !existed && is_gimple_assign (stmt)
		      && gimple_assign_rhs_code (stmt) != COND_EXPR
		  ? stmt
		  : nullptr;
    }
}

/* The bound on the steps keeps the time linear.  */
tree
pointers::target (tree pointer, gimple **origin)
{
  for (int steps = 8; steps > 0; steps--)
    {
      if (TREE_CODE (pointer) == ADDR_EXPR)
	{
	  pointer = get_base_address (TREE_OPERAND (pointer, 0));
	  if (TREE_CODE (pointer) == MEM_REF)
	    {
	      pointer = TREE_OPERAND (pointer, 0);
	      continue;
	    }
	  if (!automatic_p (pointer))
	    break;
	  if (!DECL_ARTIFICIAL (pointer) || !m_assignments.get (pointer)
	      || !AGGREGATE_TYPE_P (TREE_TYPE (pointer)))
	    return pointer;
	}
      gimple **assignment = m_assignments.get (pointer);
      if (!assignment || !*assignment)
	break;
      if (origin)
	*origin = *assignment;
      pointer = gimple_assign_rhs1 (*assignment);
    }
  return NULL_TREE;
}

auto_vec<indirect_access>
pointers::accesses_of (gimple *stmt)
{
  auto_vec<indirect_access> found;
  auto follow = [&] (tree pointer, tree reference, use kind, bool argument) {
    gimple *origin = nullptr;
    if (TREE_CODE (pointer) != ADDR_EXPR && !reference_p (pointer))
      if (tree object = target (pointer, &origin);
	  object && origin && DECL_NAME (object))
	found.safe_push (
	    { { stmt, object, reference, kind, argument }, origin });
  };
  auto follow_base = [&] (tree reference, use kind) {
    if (tree base = get_base_address (reference); TREE_CODE (base) == MEM_REF)
      follow (TREE_OPERAND (base, 0), reference, kind, false);
  };

  if (gimple_assign_load_p (stmt))
    follow_base (gimple_assign_rhs1 (stmt), use::read);
  else if (gcall *call = dyn_cast<gcall *> (stmt);
	   call && !gimple_call_internal_p (call))
    for (unsigned i = 0; i < gimple_call_num_args (call); i++)
      if (tree value = gimple_call_arg (call, i);
	  POINTER_TYPE_P (TREE_TYPE (value)))
	follow (value, value,
		only_reads_p (call, i) ? use::read : use::address, true);
  if (gimple_store_p (stmt) && !gimple_clobber_p (stmt))
    follow_base (gimple_get_lhs (stmt), use::write);
  return found;
}

} // namespace reconv
