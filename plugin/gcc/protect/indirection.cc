/* Reach chosen variables through pointers.
   SPDX-License-Identifier: GPL-3.0-or-later

     v[i] = x;          p = <the address of v>;
     f (&v[2]);   =>    MEM[p][i] = x;
			q = p + 8;  f (q);

   The user of this class says where the address comes from, and afterwards
   calls gsi_commit_edge_inserts for the sake of phis.  */

#include "support/gcc-api.h"
#include "protect/indirection.h"

namespace reconv {

/* Whether VALUE is an invariant address within a chosen variable.  */
bool
indirection::chosen_address_p (tree value)
{
  if (TREE_CODE (value) != ADDR_EXPR || !is_gimple_min_invariant (value))
    return false;
  tree object = get_base_address (TREE_OPERAND (value, 0));
  return DECL_P (object) && chosen_p (object);
}

/* A name for such an ADDRESS.  */
tree
indirection::name_address (tree address)
{
  poly_int64 offset;
  tree var
      = get_addr_base_and_unit_offset (TREE_OPERAND (address, 0), &offset);
  tree start = point_to (var, &m_seq),
       name = make_ssa_name (TREE_TYPE (address));
  gimple_seq_add_stmt_without_update (
      &m_seq, gimple_build_assign (name, POINTER_PLUS_EXPR, start,
				   size_int (offset.to_constant ())));
  return name;
}

/* A walk_gimple_op callback.  */
tree
indirection::rewrite_operand (tree *node, int *walk_subtrees, void *data)
{
  indirection &self = *static_cast<indirection *> (
      static_cast<walk_stmt_info *> (data)->info);
  tree old = *node;
  if (self.chosen_address_p (old))
    *node = self.name_address (old);
  else if (DECL_P (old) && self.chosen_p (old))
    {
      *node = build_simple_mem_ref (
	  self.name_address (build_fold_addr_expr (old)));
      TREE_THIS_VOLATILE (*node) = TREE_THIS_VOLATILE (old);
    }
  *walk_subtrees &= *node == old;
  return NULL_TREE;
}

void
indirection::rewrite (gimple *stmt)
{
  if (gphi *phi = dyn_cast<gphi *> (stmt))
    {
      for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
	if (chosen_address_p (gimple_phi_arg_def (phi, i)))
	  {
	    SET_PHI_ARG_DEF (phi, i,
			     name_address (gimple_phi_arg_def (phi, i)));
	    gsi_insert_seq_on_edge (gimple_phi_arg_edge (phi, i),
				    std::exchange (m_seq, nullptr));
	  }
      return;
    }

  walk_stmt_info info = {};
  info.info = this;
  walk_gimple_op (stmt, rewrite_operand, &info);
  if (!m_seq)
    return;
  gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
  gsi_insert_seq_before (&gsi, std::exchange (m_seq, nullptr), GSI_SAME_STMT);
  update_stmt (stmt);
}

} // namespace reconv
