/* Building the GIMPLE for an operation on a warp.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "builtins/builder.h"
#include "builtins/ptx.h"
#include "collectives/signature.h"
#include "support/compiler.h"
#include "support/gimple-utils.h"

namespace reconv {

namespace {

/* VALUE as an unsigned constant.  */
tree
constant (unsigned value)
{
  return build_int_cstu (unsigned_type_node, value);
}

/* Whether OP takes a predicate.  */
bool
vote_p (warp_builtin op)
{
  return op == warp_builtin::ballot || op == warp_builtin::any
	 || op == warp_builtin::all;
}

} // namespace

width
width_in (simd_mode mode)
{
  if (this_compiler () != compiler_kind::nvptx || mode == simd_mode::outside)
    return width::one;
  if (mode != simd_mode::either)
    return width::full;
  /* In a program with no region nothing runs, and GCC does not declare the
     state that would tell.  */
  return vec_safe_is_empty (offload_funcs) ? width::one : width::either;
}

tree
all_lanes ()
{
  return constant (~0U);
}

tree
first_lane ()
{
  return constant (1);
}

tree
build_active_mask (gimple_seq *seq, location_t loc)
{
  tree mask = make_ssa_name (unsigned_type_node);
  gasm *stmt = build_asm (ptx_active_mask (), { "=r", mask });
  make_volatile (stmt);
  gimple_set_location (stmt, loc);
  gimple_seq_add_stmt_without_update (seq, stmt);
  return mask;
}

/* The part of the complex X that CODE names.  */
tree
warp_builder::part (tree_code code, tree x)
{
  return gimple_build (m_seq, m_loc, code, TREE_TYPE (TREE_TYPE (x)), x);
}

/* A value of the complex TYPE.  MAKE takes the code of a part and builds it.
 */
template <typename Make>
tree
warp_builder::by_parts (tree type, Make make)
{
  tree real = make (REALPART_EXPR), imaginary = make (IMAGPART_EXPR);
  return gimple_build (m_seq, m_loc, COMPLEX_EXPR, type, real, imaginary);
}

/* 1 if X is not zero, else 0.  */
tree
warp_builder::truth (tree x)
{
  tree test = gimple_build (m_seq, m_loc, NE_EXPR, boolean_type_node, x,
			    build_zero_cst (TREE_TYPE (x)));
  return gimple_convert (m_seq, m_loc, unsigned_type_node, test);
}

tree
warp_builder::select (tree condition, tree if_true, tree if_false)
{
  tree type = TREE_TYPE (if_true);
  if (TREE_CODE (type) == COMPLEX_TYPE)
    return by_parts (type, [&] (tree_code code) {
      return select (condition, part (code, if_true), part (code, if_false));
    });
  tree test
      = gimple_convert (m_seq, m_loc, boolean_type_node, truth (condition));
  return gimple_build (m_seq, m_loc, COND_EXPR, type, test, if_true, if_false);
}

/* The output, of TYPE, of an asm with template TEXT and inputs X, Y and
   MEMBERS.  With no TYPE it has no output and clobbers memory instead.  */
tree
warp_builder::assembly (const char *text, tree type, tree x, tree y,
			tree members, bool is_volatile)
{
  tree result = type ? make_ssa_name (type) : NULL_TREE;
  gasm *stmt
      = build_asm (text, { "=r", result },
		   { { "r", x }, { "nr", y }, { "nr", members } }, !type);

  gimple_asm_set_volatile (stmt, !type);
  if (is_volatile)
    make_volatile (stmt);
  gimple_set_location (stmt, m_loc);
  gimple_seq_add_stmt_without_update (m_seq, stmt);
  return result;
}

/* OP on X in a warp of one lane.  */
tree
warp_builder::in_one_lane (warp_builtin op, tree x)
{
  switch (op)
    {
    case warp_builtin::lane_id:
    case warp_builtin::rank:
      return constant (0);
    case warp_builtin::warp_size:
    case warp_builtin::active_mask:
    case warp_builtin::match:
      return constant (1);
    case warp_builtin::exscan_add:
      return build_zero_cst (TREE_TYPE (x));
    default:
      return vote_p (op) ? truth (x) : x;
    }
}

/* OP on X and Y in a warp of 32 lanes, within tiles of TILE.  */
tree
warp_builder::in_full_warp (warp_builtin op, tree x, tree y, unsigned tile)
{
  if (op == warp_builtin::warp_size)
    return constant (RC_WARP_SIZE);
  if (integer_onep (m_members) || tile == 1)
    return in_one_lane (op, x);
  if (op == warp_builtin::active_mask)
    return m_members;
  if (op == warp_builtin::assume_uniform)
    return assembly (RC_ASM_UNIFORM_NOTE "\n\tmov%t0 %0, %1;", TREE_TYPE (x),
		     x, NULL_TREE, NULL_TREE, false);
  if (op == warp_builtin::rank && whole_p ())
    op = warp_builtin::lane_id;

  if (vote_p (op))
    x = truth (x);
  else if (x && TYPE_PRECISION (TREE_TYPE (x)) < 32)
    x = gimple_convert (m_seq, m_loc, unsigned_type_node, x);
  y = y ? gimple_convert (m_seq, m_loc, integer_type_node, y) : y;
  if (op == warp_builtin::shuffle_xor && tile < RC_WARP_SIZE)
    y = gimple_build (m_seq, m_loc, BIT_AND_EXPR, integer_type_node, y,
		      build_int_cst (integer_type_node, tile - 1));

  tree type = x ? TREE_TYPE (x) : unsigned_type_node;
  pretty_printer text;
  print_ptx (&text, op, type, tile, m_members, m_halving);
  tree members = whole_p () || !cross_lane_p (op) ? NULL_TREE : m_members;

  /* Even the lane id is volatile.  Hoisted out of an OpenACC vector loop, it
     would be read by lane 0 and copied to the others.  */
  tree result = assembly (pp_formatted_text (&text),
			  op == warp_builtin::sync    ? NULL_TREE
			  : op == warp_builtin::match ? unsigned_type_node
						      : type,
			  x, y, members, true);

  /* Its lines are mostly declarations: do not count them against unrolling. */
  gimple_asm_set_inline (as_a<gasm *> (gimple_seq_last_stmt (*m_seq)),
			 combiner_of (op) == ERROR_MARK);
  return result;
}

/* The same where it is not known until run time which of the two widths
   applies.  Outside simd all 32 lanes run the same code on the same values,
   so only the operations that number or count lanes can tell.  */
tree
warp_builder::in_either (warp_builtin op, tree x, tree y, unsigned tile)
{
  tree full = in_full_warp (op, x, y, tile);
  if (idempotent_p (op) || op == warp_builtin::sync)
    return full;
  return select (assembly (ptx_in_simd, unsigned_type_node, NULL_TREE,
			   NULL_TREE, NULL_TREE, true),
		 full, in_one_lane (op, x));
}

tree
warp_builder::build (warp_builtin op, tree x, tree y, unsigned tile)
{
  if (m_width == width::one)
    return in_one_lane (op, x);
  if (x && TREE_CODE (TREE_TYPE (x)) == COMPLEX_TYPE)
    return by_parts (TREE_TYPE (x), [&] (tree_code code) {
      return build (op, part (code, x), y, tile);
    });
  return m_width == width::full ? in_full_warp (op, x, y, tile)
				: in_either (op, x, y, tile);
}

/* The sum of X over the warp.  That wraps, and is exact in floating point.  */
tree
warp_builder::times_warp_size (tree x)
{
  tree type = TREE_TYPE (x), size = build (warp_builtin::warp_size);
  if (SCALAR_FLOAT_TYPE_P (type))
    size = gimple_build (m_seq, m_loc, FLOAT_EXPR, type, size);
  else
    type = unsigned_type_for (type);
  return gimple_build (m_seq, m_loc, MULT_EXPR, type,
		       gimple_convert (m_seq, m_loc, type, x),
		       gimple_convert (m_seq, m_loc, type, size));
}

tree
warp_builder::build_uniform (warp_builtin op, tree x, unsigned tile)
{
  bool whole = whole_p ();
  auto arriving = [&] {
    return whole ? build_uniform (warp_builtin::active_mask, x)
		 : build (warp_builtin::active_mask);
  };
  switch (op)
    {
    case warp_builtin::active_mask:
      if (!whole)
	return NULL_TREE;
      return select (
	  gimple_build (m_seq, m_loc, MINUS_EXPR, unsigned_type_node,
			build (warp_builtin::warp_size), constant (1)),
	  constant (~0U), constant (1));
    case warp_builtin::ballot:
      return select (x, arriving (), constant (0));
    case warp_builtin::match:
      return arriving ();
    case warp_builtin::reduce_add:
      return whole && tile == RC_WARP_SIZE && number_type_p (TREE_TYPE (x))
		 ? times_warp_size (x)
		 : NULL_TREE;
    default:
      return idempotent_p (op) ? in_one_lane (op, x) : NULL_TREE;
    }
}

} // namespace reconv
