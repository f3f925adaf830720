/* Give each lane of an OpenMP simd loop its own arguments and results.
   SPDX-License-Identifier: GPL-3.0-or-later

   nvptx passes and returns a structure through a copy, which expansion makes
   in the frame that the whole warp has.  In a simd loop each lane would
   overwrite the others'.  This pass makes the copies first, at the end of the
   memory that the loop gets for each lane:

     _1 = .GOMP_SIMT_ENTER_ALLOC (8, 8);    _1 = .GOMP_SIMT_ENTER_ALLOC (40,
   8); _1->b = f (_1->a);                     MEM[_1 + 8] = _1->a; MEM[_1 + 24]
   = f (MEM[_1 + 8]); _1->b = MEM[_1 + 24];

   The callee may change its copy, which no optimization would expect, so none
   may follow.  */

#include "support/gcc-api.h"
#include "protect/private-arguments.h"
#include "analysis/modes.h"
#include "collectives/function-info.h"
#include "support/gimple-utils.h"
#include "support/compiler.h"

namespace reconv {

/* New memory for a value of TYPE, in what ALLOC gets for each lane.  It is
   aligned for any mode, or expansion would go through a temporary after all.
 */
static tree
allocate (gcall *alloc, tree type)
{
  tree &size = *gimple_call_arg_ptr (alloc, 0);
  tree &alignment = *gimple_call_arg_ptr (alloc, 1);
  unsigned HOST_WIDE_INT needed = MAX (TYPE_ALIGN_UNIT (type), 16);
  unsigned HOST_WIDE_INT offset = ROUND_UP (tree_to_uhwi (size), needed);
  size = build_int_cstu (TREE_TYPE (size), offset + int_size_in_bytes (type));
  if (tree_to_uhwi (alignment) < needed)
    alignment = build_int_cstu (TREE_TYPE (alignment), needed);
  return build2 (MEM_REF, build_aligned_type (type, needed * BITS_PER_UNIT),
		 gimple_call_lhs (alloc),
		 build_int_cstu (build_pointer_type (char_type_node), offset));
}

/* Whether nvptx passes an argument of TYPE in memory.  It splits a complex
   number in two.  */
static bool
passed_in_memory_p (tree type)
{
  return AGGREGATE_TYPE_P (type) || VECTOR_TYPE_P (type)
	 || (TREE_CODE (type) != COMPLEX_TYPE
	     && int_size_in_bytes (type) > int_size_in_bytes (ptr_type_node));
}

/* Copy the argument at *PLACE of CALL to the memory of ALLOC.  GCC makes no
   second copy of it in a call from a thunk.  */
static void
move_argument (gcall *call, tree *place, gcall *alloc)
{
  tree type = TREE_TYPE (*place), copy = allocate (alloc, type);
  gimple_stmt_iterator gsi = gsi_for_stmt (call);
  gsi_insert_before (&gsi, gimple_build_assign (copy, *place), GSI_SAME_STMT);
  *place = unshare_expr (copy);
  /* Only an aggregate may be an argument while it is in memory.  */
  if (!AGGREGATE_TYPE_P (type))
    TREE_TYPE (*place)
	= build_array_type_nelts (char_type_node, int_size_in_bytes (type));
  gimple_call_set_from_thunk (call, true);
}

/* Have CALL leave its result in the memory of ALLOC.  */
static void
move_result (gcall *call, gcall *alloc)
{
  tree target = gimple_call_lhs (call);
  tree slot = allocate (alloc, gimple_call_return_type (call));
  gimple_call_set_lhs (call, slot);
  gimple_call_set_return_slot_opt (call, true);
  if (!target)
    return;

  gassign *copy = gimple_build_assign (target, unshare_expr (slot));
  gimple_stmt_iterator gsi = gsi_for_stmt (call);
  if (stmt_ends_bb_p (call))
    gsi_insert_on_edge_immediate (find_fallthru_edge (gimple_bb (call)->succs),
				  copy);
  else
    gsi_insert_after (&gsi, copy, GSI_SAME_STMT);
}

/* Do both for CALL, as far as needed.  Return whether anything was.  A builtin
   may be expanded in line, from the arguments that it has.  */
static bool
privatize_call (gcall *call, gcall *alloc)
{
  bool changed = false;
  if (!gimple_call_builtin_p (call))
    for (unsigned i = 0; i < gimple_call_num_args (call); i++)
      if (passed_in_memory_p (TREE_TYPE (gimple_call_arg (call, i))))
	{
	  move_argument (call, gimple_call_arg_ptr (call, i), alloc);
	  changed = true;
	}

  tree type = gimple_call_return_type (call);
  if (!VOID_TYPE_P (type) && !gimple_call_noreturn_p (call)
      && !TREE_ADDRESSABLE (type)
      && aggregate_value_p (type, gimple_call_fntype (call)))
    {
      move_result (call, alloc);
      changed = true;
    }
  return changed;
}

/* Whether the size of each argument and of the result of CALL is known.  */
static bool
fixed_sizes_p (const gcall *call)
{
  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    if (int_size_in_bytes (TREE_TYPE (gimple_call_arg (call, i))) < 0)
      return false;
  tree type = gimple_call_return_type (call);
  return VOID_TYPE_P (type) || int_size_in_bytes (type) >= 0;
}

unsigned
privatize_arguments (function *fun)
{
  if (!option_value ("-fopenmp") || !settings_of (fun).protect)
    return 0;

  hash_set<gcall *> seen;
  auto_vec<std::pair<gcall *, gcall *>> calls;
  walk_constructs (fun, [&] (gimple *stmt, const nesting &, gcall *region) {
    gcall *call = dyn_cast<gcall *> (stmt);
    if (region && call && !gimple_call_internal_p (call)
	&& fixed_sizes_p (call) && !seen.add (call))
      calls.safe_push ({ call, region });
  });
  if (calls.is_empty ())
    return 0;

  calculate_dominance_info (CDI_DOMINATORS);
  for (const auto &site : calls)
    if (dominated_by_p (CDI_DOMINATORS, gimple_bb (site.first),
			gimple_bb (site.second))
	&& privatize_call (site.first, site.second))
      {
	gimple_call_set_tail (site.first, false);
	update_stmt (site.first);
      }
  rename_virtual_operands (fun);
  return 0;
}

} // namespace reconv
