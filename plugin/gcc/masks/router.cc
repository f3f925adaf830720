/* Sending lanes to their next block by a detour.
   SPDX-License-Identifier: GPL-3.0-or-later

   A detour lets lanes that go different ways pass one point first:

     A: if (a) goto J;            A: next = J; x = 1;  if (a) goto G;
     B: if (b) goto J;            B: next = J; x = 2;  if (b) goto G;
	goto K;             =>       next = K;
				  G: if (next == J) goto J; else goto K;
     J: y = PHI <1 (A), 2 (B)>    J: y = PHI <x (G)>

   Each lane runs the same statements as before.  But a definition may no
   longer dominate its uses, and then its value too travels in a variable.
   update_ssa makes the phis for all of them.  */

#include "support/gcc-api.h"
#include "masks/router.h"
#include "support/gimple-utils.h"

namespace reconv {

/* Add STMT to the end of BB, but before its branch.  */
static void
append (basic_block bb, gimple *stmt)
{
  gimple_stmt_iterator gsi = gsi_last_bb (bb);
  if (!gsi_end_p (gsi) && stmt_ends_bb_p (gsi_stmt (gsi)))
    gsi_insert_before (&gsi, stmt, GSI_SAME_STMT);
  else
    gsi_insert_after (&gsi, stmt, GSI_NEW_STMT);
}

/* A statement that reads VARIABLE into a new SSA name.  */
static gassign *
build_read (tree variable)
{
  return gimple_build_assign (make_ssa_name (TREE_TYPE (variable)), variable);
}

/* Return the value that VARIABLE has at the end of BB.  */
static tree
read_at_end (basic_block bb, tree variable)
{
  gassign *read = build_read (variable);
  append (bb, read);
  return gimple_assign_lhs (read);
}

/* The variable that brings the phi with the result NAME its argument, for use
   in BB.  */
tree
router::carrier (tree name, basic_block bb)
{
  tree &variable = m_carriers.get_or_insert (name);
  if (!variable)
    variable = create_tmp_reg (TREE_TYPE (name), "carried");
  m_mentions.safe_push ({ variable, bb });
  return variable;
}

/* An empty block with COUNT, after AFTER.  */
basic_block
router::new_block (basic_block after, profile_count count)
{
  basic_block bb = create_empty_bb (after);
  add_bb_to_loop (bb, loops_for_fn (m_fun)->tree_root);
  bb->count = count;
  return bb;
}

/* The variables are set before the branch if they can be, which saves a jump.
   They are not in use there, unless it is a test of the router's own.  */
basic_block
router::divert (edge e)
{
  if (!m_bound_for)
    {
      m_bound_for = create_tmp_reg (unsigned_type_node, "bound_for");
      free_dominance_info (CDI_DOMINATORS);
      free_dominance_info (CDI_POST_DOMINATORS);
      loops_state_set (m_fun, LOOPS_NEED_FIXUP);
    }

  basic_block source = e->src, dest = e->dest, detour = split_edge (e);
  gimple *last = final_statement (source);
  if (!last || !is_a<gcond *> (last)
      || !bitmap_set_bit (m_setters, source->index))
    source = detour;

  e = single_succ_edge (detour);
  append (source,
	  gimple_build_assign (
	      m_bound_for, build_int_cst (unsigned_type_node, dest->index)));
  for (gphi_iterator gsi = gsi_start_nonvirtual_phis (dest); !gsi_end_p (gsi);
       gsi_next_nonvirtual_phi (&gsi))
    append (source, gimple_build_assign (
			carrier (gimple_phi_result (gsi.phi ()), source),
			unshare_expr (PHI_ARG_DEF_FROM_EDGE (gsi.phi (), e))));
  remove_edge (e);
  return detour;
}

basic_block
router::gather (const vec<basic_block> &detours, basic_block after)
{
  basic_block all = new_block (after, profile_count::zero ());
  for (basic_block detour : detours)
    {
      make_single_succ_edge (detour, all, EDGE_FALLTHRU);
      all->count += detour->count;
    }
  return all;
}

/* Give the phis at the end of E, which is new, their arguments.  */
void
router::supply_phis (edge e)
{
  for (gphi_iterator gsi = gsi_start_phis (e->dest); !gsi_end_p (gsi);
       gsi_next (&gsi))
    {
      tree name = gimple_phi_result (gsi.phi ());
      add_phi_arg (gsi.phi (),
		   virtual_operand_p (name)
		       ? gimple_vop (m_fun)
		       : read_at_end (e->src, carrier (name, e->src)),
		   e, UNKNOWN_LOCATION);
    }
}

edge
router::select (basic_block detour, basic_block dest, basic_block *rest)
{
  append (detour,
	  gimple_build_cond (EQ_EXPR, read_at_end (detour, m_bound_for),
			     build_int_cst (unsigned_type_node, dest->index),
			     NULL_TREE, NULL_TREE));
  bitmap_set_bit (m_setters, detour->index);
  *rest = new_block (detour, detour->count.apply_scale (1, 2));
  edge chosen = make_edge (detour, dest, EDGE_TRUE_VALUE);
  edge other = make_edge (detour, *rest, EDGE_FALSE_VALUE);
  chosen->probability = other->probability = profile_probability::even ();
  supply_phis (chosen);
  return chosen;
}

edge
router::deliver (basic_block detour, basic_block dest)
{
  edge e = make_single_succ_edge (detour, dest, EDGE_FALLTHRU);
  supply_phis (e);
  return e;
}

/* Copy NAME to VARIABLE, just after its definition.  */
static void
save (tree name, tree variable)
{
  gimple *def = SSA_NAME_DEF_STMT (name);
  gassign *copy = gimple_build_assign (variable, name);
  if (is_a<gphi *> (def))
    {
      gimple_stmt_iterator gsi = gsi_after_labels (gimple_bb (def));
      gsi_insert_before (&gsi, copy, GSI_SAME_STMT);
    }
  else if (!stmt_ends_bb_p (def))
    {
      gimple_stmt_iterator gsi = gsi_for_stmt (def);
      gsi_insert_after (&gsi, copy, GSI_SAME_STMT);
    }
  else
    for (edge e : gimple_bb (def)->succs)
      if (!(e->flags & EDGE_COMPLEX))
	gsi_insert_on_edge (e, gimple_copy (copy));
}

/* The block in which USE needs its value.  */
static basic_block
block_of_use (use_operand_p use)
{
  gphi *phi = dyn_cast<gphi *> (USE_STMT (use));
  return phi ? gimple_phi_arg_edge (phi, PHI_ARG_INDEX_FROM_USE (use))->src
	     : gimple_bb (USE_STMT (use));
}

/* Bring NAME to the uses that its definition does not dominate.  */
void
router::carry_to_uses (tree name)
{
  basic_block home = gimple_bb (SSA_NAME_DEF_STMT (name));
  tree variable = NULL_TREE;
  imm_use_iterator uses;
  gimple *user;
  use_operand_p use;
  FOR_EACH_IMM_USE_STMT (user, uses, name)
    {
      bool changed = false;
      FOR_EACH_IMM_USE_ON_STMT (use, uses)
	{
	  basic_block bb = block_of_use (use);
	  if (dominated_by_p (CDI_DOMINATORS, bb, home))
	    continue;
	  changed = true;
	  if (is_gimple_debug (user))
	    continue;
	  if (!variable)
	    variable = create_tmp_reg (TREE_TYPE (name), "carried");
	  m_mentions.safe_push ({ variable, bb });
	  gassign *read = build_read (variable);
	  if (is_a<gphi *> (user))
	    append (bb, read);
	  else
	    {
	      gimple_stmt_iterator gsi = gsi_for_stmt (user);
	      gsi_insert_before (&gsi, read, GSI_SAME_STMT);
	    }
	  SET_USE (use, gimple_assign_lhs (read));
	}
      if (changed && gimple_debug_bind_p (user))
	gimple_debug_bind_reset_value (user);
      if (changed)
	update_stmt (user);
    }
  if (!variable)
    return;
  save (name, variable);
  m_mentions.safe_push ({ variable, home });
}

/* Set each variable where all its mentions are still to come.  Some lanes pass
   its uses without a value, so it would otherwise be live from the entry.  */
void
router::begin_lives ()
{
  hash_map<tree, basic_block> starts;
  for (auto [variable, bb] : m_mentions)
    {
      basic_block &start = starts.get_or_insert (variable);
      start = nearest_common_dominator (CDI_DOMINATORS, start, bb);
    }
  for (const auto &[variable, bb] : m_mentions)
    if (basic_block start = std::exchange (*starts.get (variable), nullptr))
      {
	gimple_stmt_iterator gsi = gsi_after_labels (start);
	gsi_insert_before (
	    &gsi,
	    gimple_build_assign (variable,
				 build_zero_cst (TREE_TYPE (variable))),
	    GSI_SAME_STMT);
      }
}

void
router::finish ()
{
  if (!m_bound_for)
    return;
  calculate_dominance_info (CDI_DOMINATORS);
  for (unsigned i = 1, n = num_ssa_names; i < n; i++)
    if (tree name = ssa_name (i))
      if (!virtual_operand_p (name) && !SSA_NAME_IS_DEFAULT_DEF (name)
	  && gimple_bb (SSA_NAME_DEF_STMT (name)))
	carry_to_uses (name);
  begin_lives ();
  fix_loop_structure (nullptr);
  gsi_commit_edge_inserts ();
  mark_virtual_operands_for_renaming (m_fun);
  update_ssa (TODO_update_ssa);
}

} // namespace reconv
