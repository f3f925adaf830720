/* How the warps of a gang find each other, on each target.
   SPDX-License-Identifier: GPL-3.0-or-later

			  a gang is		  barrier	 scratch memory
   nvptx, OpenACC	  the block		  0		 .shared
   nvptx, OpenMP	  the current team	  2, or 3	 .shared
   elsewhere, OpenMP	  the current team	  GOMP_barrier	 libgomp's
   elsewhere, OpenACC	  one thread

   GCC's OpenACC gives barriers 1 to 15 to workers with long vectors.  It uses
   0 only where the whole block arrives, as here, so all threads see the uses
   of that in one order.  In OpenMP, libgomp parks idle warps at 0 and has 1
   for teams.  A team that is nested in another has one warp, and must stay
   clear of the outer team's barrier and slots.  */

#include "support/gcc-api.h"
#include "builtins/team.h"
#include "builtins/ptx.h"
#include "support/compiler.h"
#include "support/gimple-utils.h"

namespace reconv {

team::team (function *fun, gimple_seq *seq, location_t loc)
    : m_seq (seq), m_loc (loc)
{
  bool openmp = option_value ("-fopenmp") && !oacc_get_fn_attrib (fun->decl);
  if (this_compiler () == compiler_kind::nvptx)
    m_kind = openmp ? kind::nvptx_openmp : kind::block;
  else
    m_kind = openmp ? kind::libgomp : kind::solitary;
}

/* Append STMT.  */
void
team::add (gimple *stmt)
{
  gimple_set_location (stmt, m_loc);
  gimple_seq_add_stmt_without_update (m_seq, stmt);
}

/* The result, as a TYPE, of libgomp's function CODE on ARGUMENTS.  Without a
   TYPE it is dropped.  */
tree
team::call (built_in_function code, tree type,
	    std::initializer_list<tree> arguments)
{
  tree callee = builtin_decl_explicit (code);
  auto_vec<tree> converted;
  tree parameter = TYPE_ARG_TYPES (TREE_TYPE (callee));
  for (tree argument : arguments)
    {
      converted.safe_push (
	  gimple_convert (m_seq, m_loc, TREE_VALUE (parameter), argument));
      parameter = TREE_CHAIN (parameter);
    }
  gcall *stmt = gimple_build_call_vec (callee, converted);
  add (stmt);
  if (!type)
    return NULL_TREE;
  gimple_call_set_lhs (stmt, make_ssa_name (gimple_call_return_type (stmt)));
  return gimple_convert (m_seq, m_loc, type, gimple_call_lhs (stmt));
}

/* The output of an asm with template TEXT.  It is volatile, or GCC could move
   it to where OpenACC runs one thread and copies its values to the others.  */
tree
team::read (const char *text)
{
  tree value = make_ssa_name (unsigned_type_node);
  gasm *stmt = build_asm (text, { "=r", value });
  make_volatile (stmt);
  add (stmt);
  return value;
}

tree
team::index ()
{
  if (solitary_p ())
    return build_zero_cst (unsigned_type_node);
  if (m_kind == kind::block)
    return read (ptx_warp_index);
  return call (BUILT_IN_OMP_GET_THREAD_NUM, unsigned_type_node);
}

tree
team::count ()
{
  if (solitary_p ())
    return build_one_cst (unsigned_type_node);
  if (m_kind == kind::block)
    return read (ptx_warp_count);
  return call (BUILT_IN_OMP_GET_NUM_THREADS, unsigned_type_node);
}

void
team::barrier ()
{
  if (m_kind == kind::libgomp)
    call (BUILT_IN_GOMP_BARRIER, NULL_TREE);
  else if (!solitary_p ())
    {
      tree warps = m_kind == kind::block ? NULL_TREE : count ();
      append_asm (m_seq, m_loc, ptx_barrier (warps), NULL_TREE,
		  { { "r", warps } }, true);
    }
}

/* The size of so many SLOTS.  */
tree
team::bytes_of (tree slots)
{
  return gimple_build (m_seq, m_loc, MULT_EXPR, sizetype,
		       gimple_convert (m_seq, m_loc, sizetype, slots),
		       size_int (slot_size));
}

/* The array in shared memory that has a slot for each warp of a block.  */
static tree
shared_slots ()
{
  const unsigned max_warps = 32, alignment = 64;
  tree name = get_identifier ("__reconv_slots");
  if (varpool_node *known = varpool_node::get_for_asmname (name))
    return known->decl;

  tree slots = build_decl (
      BUILTINS_LOCATION, VAR_DECL, name,
      build_array_type_nelts (char_type_node, max_warps * team::slot_size));
  TREE_STATIC (slots) = TREE_ADDRESSABLE (slots) = TREE_USED (slots) = true;
  DECL_ARTIFICIAL (slots) = DECL_IGNORED_P (slots) = true;
  DECL_USER_ALIGN (slots) = true;
  SET_DECL_ALIGN (slots, alignment);
  SET_DECL_ASSEMBLER_NAME (slots, name);
  DECL_ATTRIBUTES (slots)
      = build_tree_list (get_identifier ("shared"), NULL_TREE);
  varpool_node::finalize_decl (slots);
  return slots;
}

/* The slots on nvptx.  Each warp has the same one in any team.  */
tree
team::nvptx_scratch ()
{
  tree slots = build_fold_addr_expr (shared_slots ());
  if (m_kind == kind::block)
    return slots;
  tree first = gimple_build (m_seq, m_loc, MINUS_EXPR, unsigned_type_node,
			     read (ptx_warp_index), index ());
  return gimple_build (m_seq, m_loc, POINTER_PLUS_EXPR, ptr_type_node, slots,
		       bytes_of (first));
}

/* The slots elsewhere.  libgomp lends a team memory for the time of a loop,
   which is how GCC gets some for `omp scan'.  */
tree
team::libgomp_scratch ()
{
  tree memory = create_tmp_var (ptr_type_node, "slots");
  TREE_ADDRESSABLE (memory) = true;
  add (
      gimple_build_assign (memory, gimple_convert (m_seq, m_loc, ptr_type_node,
						   bytes_of (count ()))));
  tree zero = integer_zero_node, one = integer_one_node;
  tree static_schedule = one;
  call (BUILT_IN_GOMP_LOOP_START, NULL_TREE,
	{ zero, one, one, static_schedule, zero, zero, zero, zero,
	  build_fold_addr_expr (memory) });
  tree slots = make_ssa_name (ptr_type_node);
  add (gimple_build_assign (slots, memory));
  return slots;
}

tree
team::open_scratch ()
{
  gcc_assert (!solitary_p ());
  return m_kind == kind::libgomp ? libgomp_scratch () : nvptx_scratch ();
}

void
team::close_scratch ()
{
  if (m_kind == kind::libgomp)
    call (BUILT_IN_GOMP_LOOP_END, NULL_TREE);
  else
    barrier ();
}

} // namespace reconv
