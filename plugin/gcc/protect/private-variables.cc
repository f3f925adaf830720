/* Give each lane of an OpenMP simd loop its own local variables.
   SPDX-License-Identifier: GPL-3.0-or-later

   On nvptx a warp has one frame.  GCC moves a variable from there to memory of
   each lane by listing it in the loop's .GOMP_SIMT_ENTER:

     _1 = .GOMP_SIMT_ENTER (simduid, &w);
     _2 = .GOMP_SIMT_ENTER_ALLOC (_1);
     w[k] = x;                            =>   _2->w[k] = x;

   That is incomplete in two ways, which this pass makes up for.

   1. GCC lists a variable only if it is declared in the loop and has its
      address taken, or is inlined into the loop itself and not into one
   within. Add all that nothing outside the loop mentions.  A variable that
   lanes share is mentioned by the asm of shared-variables.cc.

   2. GCC does not rewrite MEM[&w], nor an address in a phi, and it rewrites an
      argument into a copy in the frame.  So reach each variable through a name
      for its address, whose definition GCC does get right.  */

#include "support/gcc-api.h"
#include "protect/private-variables.h"
#include "analysis/modes.h"
#include "collectives/function-info.h"
#include "support/gimple-utils.h"
#include "protect/indirection.h"

namespace reconv {

static const char private_attribute[] = "omp simt private";

bool
privatized_p (const_tree var)
{
  return lookup_attribute (private_attribute, DECL_ATTRIBUTES (var))
	 || lookup_attribute ("omp simd array", DECL_ATTRIBUTES (var));
}

/* Delete the copies of FUN's simd loops that are for other targets.  */
static void
choose_simt_loops (function *fun)
{
  auto_vec<tree> choices;
  for (gimple *stmt : statements_of (fun))
    if (gimple_call_internal_p (stmt, IFN_GOMP_USE_SIMT)
	&& gimple_call_lhs (stmt))
      choices.safe_push (gimple_call_lhs (stmt));
  for (tree choice : choices)
    replace_uses_by (choice, build_one_cst (TREE_TYPE (choice)));
  cleanup_tree_cfg (TODO_update_ssa);
  update_ssa (TODO_update_ssa);

  /* The analysis judges whole blocks, so none should hold both sides of a
     region's edge.  */
  auto_vec<gimple *> edges;
  for (gimple *stmt : statements_of (fun))
    if (gimple_call_internal_p (stmt, IFN_GOMP_SIMT_ENTER)
	|| gimple_call_internal_p (stmt, IFN_GOMP_SIMT_EXIT))
      edges.safe_push (stmt);
  for (gimple *stmt : edges)
    split_block (gimple_bb (stmt), stmt);
}

/* Have GCC give each lane of the SIMT region that ALLOC begins its own VARS.
 */
static void
privatize (gcall *alloc, const vec<tree> &vars)
{
  gimple *enter = SSA_NAME_DEF_STMT (gimple_call_arg (alloc, 0));
  gcc_assert (gimple_call_internal_p (enter, IFN_GOMP_SIMT_ENTER));
  auto_vec<tree> arguments;
  for (unsigned i = 0; i < gimple_call_num_args (enter); i++)
    arguments.safe_push (gimple_call_arg (enter, i));
  for (tree var : vars)
    {
      TREE_ADDRESSABLE (var) = true;
      DECL_ATTRIBUTES (var) = tree_cons (get_identifier (private_attribute),
					 NULL_TREE, DECL_ATTRIBUTES (var));
      arguments.safe_push (build_fold_addr_expr (var));
    }

  gcall *longer
      = gimple_build_call_internal_vec (IFN_GOMP_SIMT_ENTER, arguments);
  gimple_call_set_lhs (longer, gimple_call_lhs (enter));
  gimple_move_vops (longer, enter);
  gimple_stmt_iterator gsi = gsi_for_stmt (enter);
  gsi_replace (&gsi, longer, false);
}

/* Privatize each variable of FUN that only one SIMT region mentions.  */
static void
privatize_locals (function *fun)
{
  /* By variable: that region, or null.  */
  hash_map<tree, gcall *> regions;
  auto_vec<tree> vars;
  walk_constructs (fun, [&] (gimple *stmt, const nesting &, gcall *region) {
    if (!gimple_clobber_p (stmt))
      for_each_local (stmt, [&] (tree var) {
	bool existed;
	gcall *&known = regions.get_or_insert (var, &existed);
	known = existed && known != region ? nullptr : region;
	if (!existed)
	  vars.safe_push (var);
      });
  });

  hash_map<gcall *, auto_vec<tree>> locals;
  for (tree var : vars)
    if (*regions.get (var) && VAR_P (var) && !privatized_p (var))
      locals.get_or_insert (*regions.get (var)).safe_push (var);
  for (auto region : locals)
    privatize (region.first, region.second);
}

/* Whether REFERENCE is part of a variable that .GOMP_SIMT_ENTER lists.  */
static bool
privatized_object_p (tree reference)
{
  tree object = get_base_address (reference);
  return object && VAR_P (object)
	 && lookup_attribute (private_attribute, DECL_ATTRIBUTES (object));
}

namespace {

/* Gives such variables a name for their address.  */
class private_access : public indirection
{
  bool chosen_p (tree decl) final
  {
    return privatized_object_p (decl) && !is_gimple_reg (decl);
  }

  tree point_to (tree var, gimple_seq *seq) final
  {
    tree address = build_fold_addr_expr (var),
	 name = make_ssa_name (TREE_TYPE (address));
    gimple_seq_add_stmt_without_update (seq,
					gimple_build_assign (name, address));
    return name;
  }
};

} // namespace

/* Drop the value of the debug statement STMT if it mentions a privatized
   variable.  GCC would make code of it.  */
static void
forget_value (gimple *stmt)
{
  auto find = [] (tree *node, int *, void *) {
    return VAR_P (*node) && privatized_p (*node) ? *node : NULL_TREE;
  };
  if (gimple_debug_bind_has_value_p (stmt)
      && walk_tree (gimple_debug_bind_get_value_ptr (stmt), find, nullptr,
		    nullptr))
    {
      gimple_debug_bind_reset_value (stmt);
      update_stmt (stmt);
    }
}

unsigned
privatize_variables (function *fun)
{
  if (fun->curr_properties & PROP_gimple_lomp_dev
      || !settings_of (fun).protect)
    return 0;
  choose_simt_loops (fun);
  privatize_locals (fun);
  private_access access;
  walk_constructs (fun, [&] (gimple *stmt, const nesting &where, gcall *) {
    if (where.in_simd && !gimple_clobber_p (stmt))
      access.rewrite (stmt);
  });
  gsi_commit_edge_inserts ();

  auto_vec<gimple *> clobbers;
  for (gimple *stmt : statements_of (fun))
    if (gimple_debug_bind_p (stmt))
      forget_value (stmt);
    else if (gimple_clobber_p (stmt)
	     && privatized_object_p (gimple_assign_lhs (stmt)))
      clobbers.safe_push (stmt);
  /* GCC would remove these too, and crashes on one that ends a block.  */
  for (gimple *stmt : clobbers)
    delete_statement (stmt);
  return 0;
}

} // namespace reconv
