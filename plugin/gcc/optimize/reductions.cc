/* Faster endings for GCC's own reductions.
   SPDX-License-Identifier: GPL-3.0-or-later

   Each thread has a part of the total at the end of an OpenACC loop:

     total = .GOACC_REDUCTION (FINI, receiver, part, axis, operation, offset);

   1. Within a warp, GCC shuffles the parts down to lane 0, and has to send the
      total back if the other lanes need it.  A butterfly in the same order
      gives every lane that total, bit for bit, except for the NaNs of doubles.
      From sm_80 on, integers take one `redux'.

   2. Gangs, workers and the threads of a longer vector each put their part
      into memory, with a loop around a compare-and-swap in which only one
      thread at a time gets on.  One atomic operation does the same.

   3. OpenMP has a butterfly, but as a loop that GCC cannot unroll.

   Whatever has no such instruction is left to GCC.  */

#include "support/gcc-api.h"
#include "optimize/reductions.h"
#include "builtins/builder.h"
#include "builtins/ptx.h"
#include "optimize/bypass.h"
#include "protect/protect.h"
#include "support/compiler.h"
#include "support/gimple-utils.h"

namespace reconv {

namespace {

/* The builtin that reduces by CODE, or none.  */
warp_builtin
reduction_by (tree_code code)
{
  for (auto op = warp_builtin::reduce_add; reduction_p (op);
       op = warp_builtin (int (op) + 1))
    if (combiner_of (op) == code)
      return op;
  return warp_builtin::none;
}

/* The arguments of a .GOACC_REDUCTION (FINI).  */
struct ending
{
  explicit ending (gcall *call);

  gcall *call;
  location_t loc;
  tree receiver, part, type, offset;
  int axis;
  warp_builtin op;
};

ending::ending (gcall *call)
    : call (call), loc (gimple_location (call)),
      receiver (gimple_call_arg (call, 1)), part (gimple_call_arg (call, 2)),
      type (TREE_TYPE (part)), offset (gimple_call_arg (call, 5)),
      axis (int (TREE_INT_CST_LOW (gimple_call_arg (call, 3)))),
      op (reduction_by (
	  tree_code (TREE_INT_CST_LOW (gimple_call_arg (call, 4)))))
{
}

/* Whether PTX has an instruction for OP on values of TYPE, or on a wider
   integer.  */
bool
native_p (warp_builtin op, const_tree type)
{
  if (op == warp_builtin::none)
    return false;
  if (INTEGRAL_TYPE_P (type))
    return TYPE_PRECISION (type) <= 32 || TYPE_PRECISION (type) == 64;
  return SCALAR_FLOAT_TYPE_P (type) && !bitwise_p (op)
	 && (TYPE_PRECISION (type) == 32 || TYPE_PRECISION (type) == 64);
}

/* Likewise for a butterfly, which can take a complex sum in parts.  */
bool
butterfly_p (warp_builtin op, const_tree type)
{
  if (TREE_CODE (type) == COMPLEX_TYPE)
    return op == warp_builtin::reduce_add
	   && SCALAR_FLOAT_TYPE_P (TREE_TYPE (type))
	   && native_p (op, TREE_TYPE (type));
  return native_p (op, type);
}

/* Append to SEQ what reduces PART by OP over the warp, in the order of OpenACC
   if HALVING; return the total.  */
tree
build_butterfly (gimple_seq *seq, location_t loc, warp_builtin op, tree part,
		 bool halving)
{
  tree type = TREE_TYPE (part);
  if (INTEGRAL_TYPE_P (type) && TYPE_PRECISION (type) < 32)
    part = gimple_convert (seq, loc, integer_type_node, part);
  warp_builder builder (seq, loc, width::full, all_lanes ());
  builder.set_halving (halving);
  return gimple_convert (seq, loc, type, builder.build (op, part));
}

/* Say under -fopt-info that the reduction at STMT now ends with WHAT.  */
void
report (gimple *stmt, const char *what)
{
  if (dump_enabled_p ())
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, user_location (stmt),
		     "a reduction ends with %s\n", what);
}

/* Replace END by SEQ, which computes TOTAL.  */
void
replace (const ending &end, gimple_seq seq, tree total)
{
  if (tree result = gimple_call_lhs (end.call))
    {
      total = gimple_convert (&seq, end.loc, TREE_TYPE (result), total);
      gimple_seq_add_stmt (&seq, gimple_build_assign (result, total));
    }
  gimple_stmt_iterator gsi = gsi_for_stmt (end.call);
  unlink_stmt_vdef (end.call);
  gsi_insert_seq_before (&gsi, seq, GSI_SAME_STMT);
  gsi_remove (&gsi, true);
}

/* Lower END, which combines the lanes of a warp.  */
void
use_butterfly (const ending &end)
{
  report (end.call, "the total in all lanes");
  gimple_seq seq = nullptr;
  tree total = build_butterfly (&seq, end.loc, end.op, end.part, true);
  replace (end, seq, total);
}

/* The builtin of nvptx called NAME.  */
tree
target_builtin (const char *name)
{
  for (unsigned code = 0;; code++)
    {
      tree decl = targetm.builtin_decl (code, true);
      gcc_assert (decl != error_mark_node);
      if (id_equal (DECL_NAME (decl), name))
	return decl;
    }
}

/* Append to SEQ what finds the memory that END updates; return its address. */
tree
accumulator (const ending &end, gimple_seq *seq)
{
  if (end.axis == GOMP_DIM_GANG)
    return end.receiver;
  tree size = fold_convert (unsigned_type_node, TYPE_SIZE_UNIT (end.type));
  gcall *call = gimple_build_call (
      target_builtin (end.axis == GOMP_DIM_WORKER
			  ? "__builtin_nvptx_worker_addr"
			  : "__builtin_nvptx_vector_addr"),
      3, end.offset, size, size);
  gimple_call_set_lhs (call, make_ssa_name (ptr_type_node));
  gimple_seq_add_stmt (seq, call);
  return gimple_call_lhs (call);
}

/* Append to SEQ the atomic update for END, and return what that stores.  */
tree
build_update (const ending &end, gimple_seq *seq)
{
  pretty_printer text;
  print_atomic (&text, end.op, end.type);
  tree before = append_asm (
      seq, end.loc, pp_formatted_text (&text), end.type,
      { { "r", accumulator (end, seq) }, { "r", end.part } }, true);
  return gimple_build (seq, end.loc, combiner_of (end.op), end.type, before,
		       end.part);
}

/* In global memory, atom.add.f32 takes subnormal operands and sums for zero.
   A part of at least 2^-100 is not changed by adding a subnormal, and has no
   sum that is one.  Leave smaller parts of END to GCC's loop.  */
void
use_atomic_if_large (const ending &end)
{
  REAL_VALUE_TYPE least;
  real_from_string (&least, "0x1p-100");
  gimple_seq seq = nullptr;
  tree size = gimple_build (&seq, end.loc, ABS_EXPR, end.type, end.part);
  gimple_stmt_iterator gsi = gsi_for_stmt (end.call);
  gsi_insert_seq_before (&gsi, std::exchange (seq, nullptr), GSI_SAME_STMT);

  basic_block bb = isolate (end.call, end.call);
  edge large = add_bypass (single_pred_edge (bb), single_succ_edge (bb),
			   gimple_build_cond (LT_EXPR, size,
					      build_real (end.type, least),
					      NULL_TREE, NULL_TREE));
  tree total = build_update (end, &seq);
  large = single_succ_edge (gsi_insert_seq_on_edge_immediate (large, seq));
  if (tree result = gimple_call_lhs (end.call))
    {
      gimple_call_set_lhs (end.call, copy_ssa_name (result));
      gphi *phi = create_phi_node (result, large->dest);
      add_phi_arg (phi, gimple_call_lhs (end.call), single_succ_edge (bb),
		   end.loc);
      add_phi_arg (phi, total, large, end.loc);
    }
}

/* Whether an atomic operation can do what END does.  */
bool
atomic_p (const ending &end)
{
  tree result = gimple_call_lhs (end.call);
  if (!native_p (end.op, end.type) || (result && !is_gimple_reg (result))
      || (end.axis == GOMP_DIM_GANG && integer_zerop (end.receiver)))
    return false;
  bool wide = TYPE_PRECISION (end.type) == 64;
  if (SCALAR_FLOAT_TYPE_P (end.type))
    return end.op == warp_builtin::reduce_add
	   && (!wide || nvptx_architecture () >= 60);
  return wide ? end.op == warp_builtin::reduce_add
		    || nvptx_architecture () >= 35
	      : TYPE_PRECISION (end.type) == 32;
}

/* Lower END, which updates memory.  */
void
use_atomic (const ending &end)
{
  report (end.call, "one atomic operation");
  if (end.axis == GOMP_DIM_GANG && SCALAR_FLOAT_TYPE_P (end.type)
      && TYPE_PRECISION (end.type) == 32)
    return use_atomic_if_large (end);
  gimple_seq seq = nullptr;
  tree total = build_update (end, &seq);
  replace (end, seq, total);
}

/* If EXCHANGE is in such a loop, compute the total before it:

     x = PHI <part, z>;                      x = PHI <reduce (part), z>;
     y = .GOMP_SIMT_XCHG_BFLY (x, d);   =>
     z = x + y;                              z = x;  */
void
unroll_butterfly (gimple *exchange)
{
  tree x = gimple_call_arg (exchange, 0), y = gimple_call_lhs (exchange);
  use_operand_p use;
  gimple *step;
  if (TREE_CODE (x) != SSA_NAME || !y || TREE_CODE (y) != SSA_NAME
      || !single_imm_use (y, &use, &step) || !is_gimple_assign (step))
    return;
  gphi *phi = dyn_cast<gphi *> (SSA_NAME_DEF_STMT (x));
  warp_builtin op = reduction_by (gimple_assign_rhs_code (step));
  if (!phi || gimple_phi_num_args (phi) != 2
      || !butterfly_p (op, TREE_TYPE (x))
      || (gimple_assign_rhs1 (step) != x && gimple_assign_rhs2 (step) != x))
    return;
  unsigned first = gimple_phi_arg_def (phi, 0) == gimple_assign_lhs (step);
  edge entry = gimple_phi_arg_edge (phi, first);
  if (gimple_phi_arg_def (phi, !first) != gimple_assign_lhs (step)
      || entry->flags & EDGE_COMPLEX)
    return;

  report (step, "a butterfly without a loop");
  gimple_seq seq = nullptr;
  SET_PHI_ARG_DEF (phi, first,
		   build_butterfly (&seq, gimple_location (step), op,
				    gimple_phi_arg_def (phi, first), false));
  gsi_insert_seq_on_edge_immediate (entry, seq);
  gimple_stmt_iterator gsi = gsi_for_stmt (step);
  gimple_assign_set_rhs_from_tree (&gsi, x);
  update_stmt (gsi_stmt (gsi));
  delete_statement (exchange);
}

} // namespace

unsigned
lower_reductions (function *fun)
{
  auto_vec<ending> endings;
  for (gimple *stmt : statements_of (fun))
    if (gimple_call_internal_p (stmt, IFN_GOACC_REDUCTION)
	&& compare_tree_int (gimple_call_arg (stmt, 0),
			     IFN_GOACC_REDUCTION_FINI)
	       == 0)
      if (ending end (as_a<gcall *> (stmt)); end.axis >= 0)
	endings.safe_push (end);
  if (endings.is_empty ())
    return 0;

  protection::of (fun).expect_rewrite ();
  bool one_warp
      = oacc_get_fn_dim_size (fun->decl, GOMP_DIM_VECTOR) == RC_WARP_SIZE;
  for (const ending &end : endings)
    if (bool in_warp = one_warp && end.axis == GOMP_DIM_VECTOR;
	in_warp && butterfly_p (end.op, end.type))
      use_butterfly (end);
    else if (!in_warp && atomic_p (end))
      use_atomic (end);
  finish_bypasses (fun);
  return 0;
}

unsigned
unroll_butterflies (function *fun)
{
  auto_vec<gimple *> exchanges;
  for (gimple *stmt : statements_of (fun))
    if (gimple_call_internal_p (stmt, IFN_GOMP_SIMT_XCHG_BFLY))
      exchanges.safe_push (stmt);
  if (!exchanges.is_empty ())
    protection::of (fun).expect_rewrite ();
  for (gimple *exchange : exchanges)
    unroll_butterfly (exchange);
  return 0;
}

} // namespace reconv
