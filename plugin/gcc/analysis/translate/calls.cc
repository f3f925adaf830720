/* From GIMPLE to the core's program: calls and asms.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "analysis/translate/translator.h"
#include "support/compiler.h"
#include "support/gimple-utils.h"
#include "support/hooks.h"
#include "collectives/function-info.h"
#include "collectives/runtime.h"
#include "analysis/summary.h"

namespace reconv {

/* A new value of WIDTH that differs along AXES, for the reason KIND.  */

rc_id
translator::source (unsigned width, rc_axes axes, reason_kind kind, tree name)
{
  return given (rc_fact_unknown (width, axes), kind, name);
}

/* A value that is like LIKE, and differs wherever INPUTS do.  Unless it is
   INVARIANT, it may be another each time that it is computed.  */

rc_id
translator::depend (rc_id like, const vec<rc_id> &inputs, bool invariant)
{
  rc_value value = blank (RC_OP_DEPEND, m_program->values[like].width);
  if (!invariant)
    value.home = m_block;
  ids operands;
  operands.reserve (1 + inputs.length ());
  operands.quick_push (like);
  operands.splice (inputs);
  return add (value, operands);
}

/* A uniform value that is a thread's own address if one of INPUTS or OTHER may
   be part of one.  */

rc_id
translator::addresses_among (const vec<rc_id> &inputs, rc_id other)
{
  ids operands;
  operands.reserve (2 + inputs.length ());
  operands.quick_push (m_uniform);
  operands.quick_push (other);
  operands.splice (inputs);
  rc_value value = blank (RC_OP_DEPEND, RC_MAX_WIDTH);
  value.alike = RC_ALL_AXES;
  return add (value, operands);
}

/* Push on CHOSEN those of INPUTS that have a bit in SET.  */

static void
choose (const vec<rc_id> &inputs, uint64_t set, vec<rc_id> *chosen)
{
  for (unsigned i = 0; i < inputs.length (); i++)
    if (set >> MIN (i, RC_MAX_WIDTH - 1U) & 1)
      chosen->safe_push (inputs[i]);
}

/* The value of WIDTH that YIELD describes, given the operation's INPUTS.  */

rc_id
translator::yielded (const rc_yield &yield, const vec<rc_id> &inputs,
		     unsigned width, reason_kind kind, tree name)
{
  ids parts, moved, selectors;
  choose (inputs, yield.inputs, &parts);
  if (yield.exact == RC_EXACT_LANE_ID)
    return lane_id (width);
  if (yield.exact == RC_EXACT_VECTOR_ID)
    return position (GOMP_DIM_VECTOR, width);
  if (yield.exact == RC_EXACT_CONSTANT)
    return constant (width, yield.constant);
  if (yield.exact == RC_EXACT_COPY && parts.length () == 1
      && m_program->values[parts[0]].width == width)
    return parts[0];
  if (yield.axes == RC_ALL_AXES)
    {
      if (yield.witnessed)
	parts.safe_push (source (width, RC_ALL_AXES, kind, name));
      return depend (guess (width, kind, name), parts, false);
    }

  choose (inputs, yield.shuffled, &moved);
  choose (inputs, yield.selectors, &selectors);
  if (!moved.is_empty ())
    parts.safe_push (add (RC_OP_SHUFFLE, width,
			  { depend (m_uniform, moved, true),
			    depend (m_uniform, selectors, true) }));

  /* A broadcast address, or half of one, still points into each lane's own
   * memory.  */
  if (!inputs.is_empty ())
    parts.safe_push (addresses_among (inputs, m_uniform));
  return depend (source (width, yield.axes, kind, name), parts, false);
}

/* The result of a call to NAME, which CALLEE describes, on INPUTS.  */

rc_id
translator::summarized (const summary &callee, const vec<rc_id> &inputs,
			unsigned width, tree name)
{
  rc_fact fact
      = callee.pending ? rc_fact_unknown (width, 0) : callee.result.fact;
  if (fact.width != width)
    return depend (guess (width, reason_kind::result, name), {}, false);
  ids parts;
  choose (inputs, callee.inputs, &parts);
  if (callee.reads_memory)
    parts.safe_push (m_escaped);
  for (unsigned i = 0, count = parts.length (); i < count; i++)
    if (m_program->values[parts[i]].width == RC_MAX_WIDTH || callee.loads)
      parts.safe_push (load_through (parts[i], 1));
  if (callee.passes_addresses)
    parts.safe_push (addresses_among (inputs, m_escaped));
  if (callee.loads)
    parts.safe_push (m_turn);
  m_target.has_loads |= callee.loads;
  return depend (given (fact, reason_kind::result, name, &callee.result.why),
		 parts, false);
}

/* Whether a warp that runs the current function in MODE has all its lanes.  */

static bool
full_size_warp_p (const mode &current, function *fun)
{
  function_info info;
  if (this_compiler () == compiler_kind::host)
    return read_info (fun->decl, &info) && !info.offloaded;
  return this_compiler () == compiler_kind::nvptx
	 && (current.simd == simd_mode::none
	     || current.simd == simd_mode::inside);
}

/* The constant that the builtin OP is taken to give, for warnings; or RC_NONE.
   Where a warp may have either size, the full one is of interest.  */

rc_id
translator::hoped_constant (warp_builtin op, unsigned width)
{
  if (m_target.view != outlook::hopeful
      || this_compiler () != compiler_kind::nvptx)
    return RC_NONE;
  bool alone = m_mode.simd == simd_mode::outside;
  unsigned threads = m_target.modes.size (GOMP_DIM_WORKER)
		     * m_target.modes.size (GOMP_DIM_VECTOR);
  if (op == warp_builtin::warp_size)
    return constant (width, alone ? 1 : RC_WARP_SIZE);
  if (op == warp_builtin::lane_id && alone)
    return constant (width, 0);
  if (op == warp_builtin::gang_size && threads
      && role_of (m_target.fun->decl) == role::acc_region)
    return constant (width, threads);
  return RC_NONE;
}

/* The constant that STMT returns, which GCC has yet to fold; or RC_NONE.  */

rc_id
translator::known_constant (const gcall *stmt, unsigned width)
{
  if (builtin_of (stmt) == warp_builtin::warp_size
      && full_size_warp_p (m_mode, m_target.fun))
    return constant (width, RC_WARP_SIZE);
  if (this_compiler () == compiler_kind::host)
    return RC_NONE;

  bool nvptx = this_compiler () == compiler_kind::nvptx;
  if (gimple_call_internal_p (stmt, IFN_GOMP_USE_SIMT))
    return constant (width, nvptx);
  if (gimple_call_internal_p (stmt, IFN_GOMP_SIMT_VF))
    return constant (width, nvptx ? RC_WARP_SIZE : 1);
  if (gimple_call_internal_p (stmt, IFN_GOACC_DIM_SIZE))
    return extent (TREE_INT_CST_LOW (gimple_call_arg (stmt, 0)), width);
  if (gimple_call_builtin_p (stmt, BUILT_IN_ACC_ON_DEVICE))
    if (tree kind = copied_constant (gimple_call_arg (stmt, 0)))
      {
	HOST_WIDE_INT device
	    = nvptx ? GOMP_DEVICE_NVIDIA_PTX : GOMP_DEVICE_GCN;
	return constant (
	    width, compare_tree_int (kind, device) == 0
		       || compare_tree_int (kind, GOMP_DEVICE_NOT_HOST) == 0);
      }
  return hoped_constant (builtin_of (stmt), width);
}

/* The result of STMT, which computes from its INPUTS and, if it READS, from
   what they point to.  */
rc_id
translator::library_result (const gcall *stmt, const vec<rc_id> &inputs,
			    unsigned width, bool reads)
{

  ids parts;
  for (unsigned i = 0; i < inputs.length (); i++)
    {
      parts.safe_push (inputs[i]);
      if (reads && POINTER_TYPE_P (TREE_TYPE (gimple_call_arg (stmt, i))))
	parts.safe_push (load_through (inputs[i], RC_MAX_WIDTH));
    }
  return depend (given (rc_fact_unknown (width, 0)), parts,
		 !gimple_call_internal_p (stmt, IFN_GOMP_SIMD_LANE));
}

/* The result of STMT, a call of KIND, on INPUTS and of WIDTH.  */

rc_id
translator::call_result (const gcall *stmt, library_call kind,
			 const vec<rc_id> &inputs, unsigned width)
{
  tree callee = gimple_call_fndecl (stmt);
  rc_id known = known_constant (stmt, width);
  rc_yield yield;
  if (known != RC_NONE)
    return known;
  if (gimple_call_internal_p (stmt, IFN_GOACC_DIM_POS))
    return position (oacc_get_ifn_dim_arg (stmt), width);
  if (builtin_of (stmt) == warp_builtin::thread_id
      && full_size_warp_p (m_mode, m_target.fun))
    return add (RC_OP_ADD, width,
		{ lane_id (width), warps (RC_WORKER, width) });
  if (builtin_of (stmt) == warp_builtin::gang_size
      && full_size_warp_p (m_mode, m_target.fun))
    return add (RC_OP_ADD, width,
		{ constant (width, RC_WARP_SIZE), warps (RC_GANG, width) });
  if (call_yield (stmt, &yield))
    return yielded (yield, inputs, width,
		    callee && !fndecl_built_in_p (callee)
			? reason_kind::result
			: reason_kind::position,
		    callee);
  if (gimple_call_internal_p (stmt, IFN_GOACC_LOOP) && loops_assigned)
    return loop_parameter (stmt, width);
  if (const summary *body = summary_of (callee, m_target.view))
    return summarized (*body, inputs, width, callee);
  if (kind == library_call::passes_on)
    return inputs[0];
  if (kind == library_call::computes || kind == library_call::reads)
    return library_result (stmt, inputs, width, kind == library_call::reads);
  if (kind == library_call::atomic)
    {
      rc_fact fact = rc_fact_unknown (width, RC_ALL_AXES);
      fact.own = width == RC_MAX_WIDTH;
      return depend (given (fact, reason_kind::atomic), {}, false);
    }
  return depend (guess (width, reason_kind::result, callee), {}, false);
}

/* Translate STMT, which copies a block of memory or FILLS one.  */
void
translator::block_copy (const gcall *stmt, const vec<rc_id> &inputs,
			bool fills)
{

  rc_id contents = fills ? inputs[1] : load_through (inputs[1], RC_MAX_WIDTH);
  add (RC_OP_STORE, RC_MAX_WIDTH,
       { m_target.memory, inputs[0], contents, inputs[2] });
  if (tree result = gimple_call_lhs (stmt))
    define (result, inputs[0]);
}

/* Whether memory may be changed after STMT, a call of KIND.  */
static bool
writes_p (const gcall *stmt, library_call kind)
{
  warp_builtin builtin = builtin_of (stmt);
  return !(gimple_call_flags (stmt) & (ECF_CONST | ECF_PURE | ECF_NOVOPS))
	 && (builtin == warp_builtin::none || orders_memory_p (builtin))
	 && kind != library_call::computes && kind != library_call::passes_on;
}

/* Translate STMT.  */

void
translator::call (gcall *stmt)
{
  ids inputs;
  if (!gimple_call_internal_p (stmt, IFN_UNIQUE))
    for (unsigned i = 0; i < gimple_call_num_args (stmt); i++)
      inputs.safe_push (operand (gimple_call_arg (stmt, i)));
  m_seen_butterfly |= gimple_call_internal_p (stmt, IFN_GOMP_SIMT_XCHG_BFLY);
  library_call kind = classify (stmt);
  if (kind == library_call::copies || kind == library_call::fills)
    return block_copy (stmt, inputs, kind == library_call::fills);
  if (followed_call_p (stmt) || dispatches_p (stmt))
    {
      m_target.sites.safe_push (
	  { stmt, m_target.arguments.length (), m_turn });
      m_target.arguments.safe_splice (inputs);
    }

  if (tree result = gimple_call_lhs (stmt))
    define (result,
	    call_result (stmt, kind, inputs, width_of (TREE_TYPE (result))));
  call_exchange (stmt, inputs);
  if (tree chain = gimple_call_chain (stmt))
    inputs.safe_push (operand (chain));
  if (gimple_call_return_slot_opt_p (stmt) && gimple_call_lhs (stmt))
    inputs.safe_push (address (gimple_call_lhs (stmt)));

  /* Only a value that is used gets refined.  */
  if (writes_p (stmt, kind))
    clobber (inputs);
  else if (!inputs.is_empty ())
    add (blank (RC_OP_OPAQUE, 1), inputs);

  if (m_nesting.step (stmt))
    {
      block_modes &modes = m_target.blocks[m_block];
      m_mode = m_target.modes.at (m_nesting);
      modes.changes = m_seen_nesting = true;
      /* A fork or a join ends its block.  */
      if (!gimple_call_internal_p (stmt, IFN_UNIQUE))
	modes.alike &= m_mode.alike;
    }
}

/* Translate STMT.  */

void
translator::assembly (const gasm *stmt)
{
  ids inputs;
  bool in_registers = true, writes = gimple_asm_clobbers_memory_p (stmt);
  for (unsigned i = 0; i < gimple_asm_ninputs (stmt); i++)
    {
      tree input = TREE_VALUE (gimple_asm_input_op (stmt, i));
      in_registers &= is_gimple_val (input);
      inputs.safe_push (operand (input));
    }
  m_seen_tie |= role_of (stmt) == asm_role::tie;

  rc_asm scan;
  if (gimple_asm_noutputs (stmt) > 0 || sampled_p ())
    describe_asm (stmt, &scan);
  for (unsigned i = 0; i < gimple_asm_noutputs (stmt); i++)
    {
      tree output = TREE_VALUE (gimple_asm_output_op (stmt, i));
      tree type = TREE_TYPE (output);
      rc_yield yield = { RC_ALL_AXES, 0, 0, 0, RC_EXACT_NONE, 0, false };
      if (in_registers && i < RC_ASM_MAX_OPERANDS)
	yield = scan.outputs[i];
      if (!integer_p (type) && yield.exact != RC_EXACT_COPY)
	yield.exact = RC_EXACT_NONE;
      define (output, yielded (yield, inputs, width_of (type),
			       reason_kind::assembly, NULL_TREE));
    }
  if (in_registers)
    asm_exchange (stmt, scan, inputs);
  else
    inputs.safe_push (m_own);
  if (writes || !in_registers)
    clobber (inputs);
  else if (!inputs.is_empty ())
    add (blank (RC_OP_OPAQUE, 1), inputs);
}

} // namespace reconv
