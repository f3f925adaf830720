/* Small helpers for reading and building GIMPLE.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "support/gimple-utils.h"
#include "core/asm/registers.h"

namespace reconv {

/* What VALUE is a copy of, or else VALUE.  */

static tree
original_of (tree value)
{
  /* Unoptimized code has short chains; the bound keeps the time linear.  */
  const int longest_chain = 64;
  for (int i = 0; i < longest_chain && TREE_CODE (value) == SSA_NAME; i++)
    {
      const gimple *def = SSA_NAME_DEF_STMT (value);
      if (!def || !is_gimple_assign (def))
	break;
      tree source = gimple_assign_rhs1 (def);
      if (!gimple_assign_single_p (def)
	  && !(gimple_assign_cast_p (def)
	       && tree_nop_conversion_p (TREE_TYPE (value),
					 TREE_TYPE (source))))
	break;
      value = source;
    }
  return value;
}

tree
copied_constant (tree value)
{
  value = original_of (value);
  return TREE_CODE (value) == INTEGER_CST ? value : NULL_TREE;
}

const gimple *
copied_definition (tree value)
{
  value = original_of (value);
  return TREE_CODE (value) == SSA_NAME ? SSA_NAME_DEF_STMT (value) : nullptr;
}

/* Whether STMT does nothing with NAME but store it through a pointer or in a
   global variable.  */

static bool
only_stores_p (const gimple *stmt, tree name)
{
  if (!gimple_assign_single_p (stmt) || gimple_assign_rhs1 (stmt) != name)
    return false;
  tree object = get_base_address (gimple_assign_lhs (stmt));
  if (TREE_CODE (object) == MEM_REF)
    return TREE_OPERAND (object, 0) != name;
  return VAR_P (object) && is_global_var (object);
}

bool
result_used_p (const gcall *call)
{
  const unsigned max_names = 16;
  auto_vec<tree, max_names> names;
  if (tree result = call ? gimple_call_lhs (call) : NULL_TREE)
    names.quick_push (result);
  for (unsigned i = 0; i < names.length (); i++)
    {
      if (TREE_CODE (names[i]) != SSA_NAME || names.length () > max_names)
	return true;
      imm_use_iterator uses;
      gimple *user;
      FOR_EACH_IMM_USE_STMT (user, uses, names[i])
	if (!is_gimple_debug (user) && !only_stores_p (user, names[i]))
	  {
	    if (!is_gimple_assign (user))
	      return true;
	    names.safe_push (gimple_assign_lhs (user));
	  }
    }
  return false;
}

bool
own_call_p (const function *fun, const gimple *stmt)
{
  tree callee = callee_of (stmt);
  return callee && recursive_call_p (fun->decl, callee);
}

/* Append OPERAND, if it has a value, to LIST.  */
static void
add_operand (vec<tree, va_gc> *&list, const asm_operand &operand)
{
  if (!operand.value)
    return;
  tree text
      = build_string (strlen (operand.constraint) + 1, operand.constraint);
  vec_safe_push (list, build_tree_list (build_tree_list (NULL_TREE, text),
					operand.value));
}

gasm *
build_asm (const char *text, asm_operand output,
	   std::initializer_list<asm_operand> inputs, bool clobbers_memory)
{
  vec<tree, va_gc> *outs = nullptr, *ins = nullptr, *clobbers = nullptr;
  add_operand (outs, output);
  for (const asm_operand &input : inputs)
    add_operand (ins, input);
  if (clobbers_memory)
    vec_safe_push (
	clobbers,
	build_tree_list (NULL_TREE, build_string (sizeof "memory", "memory")));

  char *reserved = rc_asm_reserve_names (text);
  gasm *stmt = gimple_build_asm_vec (reserved, ins, outs, clobbers, nullptr);
  free (reserved);
  if (output.value && TREE_CODE (output.value) == SSA_NAME)
    SSA_NAME_DEF_STMT (output.value) = stmt;
  return stmt;
}

tree
append_asm (gimple_seq *seq, location_t loc, const char *text, tree type,
	    std::initializer_list<asm_operand> inputs, bool clobbers_memory)
{
  tree output = type ? make_ssa_name (type) : NULL_TREE;
  gasm *stmt = build_asm (text, { "=r", output }, inputs, clobbers_memory);
  gimple_asm_set_volatile (stmt, true);
  gimple_set_location (stmt, loc);
  gimple_seq_add_stmt_without_update (seq, stmt);
  return output;
}

gasm *
extend_asm (gasm *stmt, const char *text, asm_operand input)
{
  vec<tree, va_gc> *outs = nullptr, *ins = nullptr, *clobbers = nullptr;
  for (unsigned i = 0; i < gimple_asm_noutputs (stmt); i++)
    vec_safe_push (outs, copy_node (gimple_asm_output_op (stmt, i)));
  for (unsigned i = 0; i < gimple_asm_ninputs (stmt); i++)
    vec_safe_push (ins, copy_node (gimple_asm_input_op (stmt, i)));
  for (unsigned i = 0; i < gimple_asm_nclobbers (stmt); i++)
    vec_safe_push (clobbers, gimple_asm_clobber_op (stmt, i));
  add_operand (ins, input);

  gasm *longer = gimple_build_asm_vec (text, ins, outs, clobbers, nullptr);
  longer->subcode = stmt->subcode;
  gimple_move_vops (longer, stmt);
  for (unsigned i = 0; i < n_results (longer); i++)
    if (TREE_CODE (result (longer, i)) == SSA_NAME)
      SSA_NAME_DEF_STMT (result (longer, i)) = longer;
  return longer;
}

edge
split_before (gimple *stmt)
{
  gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
  gsi_prev (&gsi);
  return gsi_end_p (gsi) ? split_block_after_labels (gimple_bb (stmt))
			 : split_block (gimple_bb (stmt), gsi_stmt (gsi));
}

void
delete_statement (gimple *stmt)
{
  gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
  unlink_stmt_vdef (stmt);
  gsi_remove (&gsi, true);
  release_defs (stmt);
}

void
rename_virtual_operands (function *fun)
{
  mark_virtual_operands_for_renaming (fun);
  update_ssa (TODO_update_ssa_only_virtuals);
}

} // namespace reconv
