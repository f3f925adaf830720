/* From GIMPLE to the core's program: what sample warps need to know.
   SPDX-License-Identifier: GPL-3.0-or-later

   The solver only asks how the result of a collective varies.  To run one, the
   core must know what it does, so in the hopeful outlook a marker follows it:

     y = reconv_shuffle_xor (x, 1, 8);	y = DEPEND (..., x)
					EXCHANGE (x, 1, none)  xor, tiles of 8

   A call gets one too, so that its callee can be run with the lanes and the
   arguments that are seen there: to check its collectives, or for its result.
 */

#include "support/gcc-api.h"
#include "analysis/translate/translator.h"
#include "analysis/summary.h"
#include "collectives/function-info.h"
#include "collectives/signature.h"
#include "support/compiler.h"
#include "support/gimple-utils.h"

namespace reconv {

/* What the builtin OP does, which is not for a gang.  */

static rc_exchange_kind
kind_of (warp_builtin op)
{
  switch (op)
    {
    case warp_builtin::active_mask:
      return RC_EXCHANGE_ACTIVE_MASK;
    case warp_builtin::rank:
      return RC_EXCHANGE_RANK;
    case warp_builtin::ballot:
      return RC_EXCHANGE_BALLOT;
    case warp_builtin::any:
      return RC_EXCHANGE_ANY;
    case warp_builtin::all:
      return RC_EXCHANGE_ALL;
    case warp_builtin::match:
      return RC_EXCHANGE_MATCH;
    case warp_builtin::broadcast:
      return RC_EXCHANGE_BROADCAST;
    case warp_builtin::shuffle:
      return RC_EXCHANGE_INDEX;
    case warp_builtin::shuffle_xor:
      return RC_EXCHANGE_XOR;
    case warp_builtin::shuffle_up:
      return RC_EXCHANGE_UP;
    case warp_builtin::shuffle_down:
      return RC_EXCHANGE_DOWN;
    case warp_builtin::exscan_add:
      return RC_EXCHANGE_EXSCAN;
    default:
      return scan_p (op) ? RC_EXCHANGE_SCAN : RC_EXCHANGE_REDUCE;
    }
}

/* Whether STMT counts the bits of its argument.  */

static bool
counts_bits_p (const gcall *stmt)
{
  return gimple_call_builtin_p (stmt, BUILT_IN_POPCOUNT)
	 || gimple_call_builtin_p (stmt, BUILT_IN_POPCOUNTL)
	 || gimple_call_builtin_p (stmt, BUILT_IN_POPCOUNTLL);
}

/* Whether STMT may call a function that has a collective of the user's.  */

static bool
leads_to_exchange_p (const gcall *stmt)
{
  function_info info;
  return dispatches_p (stmt)
	 || (followed_call_p (stmt)
	     && read_info (body_of (gimple_call_fndecl (stmt))->decl, &info)
	     && info.user);
}

bool
needs_samples_p (const gimple *stmt)
{
  if (const gasm *assembly = dyn_cast<const gasm *> (stmt))
    {
      rc_asm scan;
      describe_asm (assembly, &scan);
      return scan.exchange.tile || scan.exchange.members.exact;
    }
  const gcall *call = dyn_cast<const gcall *> (stmt);
  if (!call || !leads_to_exchange_p (call))
    return shuffle_p (builtin_of (stmt));
  const summary *body = summary_of (callee_of (call), outlook::hopeful);
  return !body || body->needs_samples;
}

/* Whether the current statement runs on lanes that could be sampled.  */

bool
translator::sampled_p () const
{
  return m_target.view == outlook::hopeful && !(m_mode.single & RC_LANE)
	 && this_compiler () != compiler_kind::amdgcn;
}

/* Add EXCHANGE, with OPERANDS, for the current statement.  It gives the value
   of RESULT, which may be null.  */

void
translator::add_exchange (rc_exchange exchange, const vec<rc_id> &operands,
			  tree result)
{
  rc_value marker = blank (RC_OP_EXCHANGE, 1);
  marker.detail = m_target.exchanges.length ();
  exchange.marker = add (marker, operands);
  exchange.result = result ? m_target.id_of (result) : RC_NONE;
  m_target.exchanges.safe_push (exchange);
  m_target.exchanging.safe_push (m_stmt);
}

/* Add the exchange of STMT, which calls a function on INPUTS, if there is
   reason to run that.  A pointer that is called comes after the arguments.  */

void
translator::follow_call (const gcall *stmt, const vec<rc_id> &inputs)
{
  rc_exchange exchange = {};
  tree result = gimple_call_lhs (stmt);
  const summary *body = summary_of (callee_of (stmt), outlook::hopeful);
  if (body && result && TREE_CODE (result) == SSA_NAME
      && body->result.fact.width == width_of (TREE_TYPE (result)))
    exchange.callee = body->model;
  if (!exchange.callee && !leads_to_exchange_p (stmt))
    return;

  ids operands;
  operands.safe_splice (inputs);
  if (indirect_p (stmt))
    operands.safe_push (operand (gimple_call_fn (stmt)));
  add_exchange (exchange, operands, exchange.callee ? result : NULL_TREE);
}

/* Add the exchange of the call STMT on INPUTS, if it has one.  */

void
translator::call_exchange (const gcall *stmt, const vec<rc_id> &inputs)
{
  if (!sampled_p ())
    return;
  if (followed_call_p (stmt) || dispatches_p (stmt))
    return follow_call (stmt, inputs);

  rc_exchange exchange = {};
  exchange.tile = RC_WARP_SIZE;
  warp_builtin op = builtin_of (stmt);
  bool names_thread = op == warp_builtin::gang_broadcast;
  exchange.alone = m_mode.simd == simd_mode::outside;
  if (counts_bits_p (stmt))
    exchange.kind = RC_EXCHANGE_COUNT;
  else if (names_thread)
    exchange.kind = RC_EXCHANGE_OTHER;
  else if (!cross_lane_p (op) || gang_collective_p (op) || orders_memory_p (op)
	   || (exchange.alone && !shuffle_p (op)))
    return;
  else
    {
      exchange.kind = kind_of (op);
      exchange.tile = arguments_of (stmt, op).tile ();
      exchange.op = binary_operation (combiner_of (op));
      if (!TYPE_UNSIGNED (gimple_call_return_type (stmt)))
	exchange.flags = RC_SIGNED;
    }

  ids operands;
  rc_id none = constant (RC_MAX_WIDTH, 0);
  operands.quick_push (inputs.is_empty () ? none : inputs[0]);
  operands.quick_push (shuffle_p (op) || names_thread ? inputs[1] : none);
  operands.quick_push (none);
  if (exchange.tile)
    add_exchange (exchange, operands,
		  names_thread ? NULL_TREE : gimple_call_lhs (stmt));
}

/* Add the exchange of the asm STMT on INPUTS, which SCAN describes.  */

void
translator::asm_exchange (const gasm *stmt, const rc_asm &scan,
			  const vec<rc_id> &inputs)
{
  if (!sampled_p () || m_mode.simd == simd_mode::outside)
    return;
  auto value_of = [&] (const rc_yield &yield) {
    return yield.exact == RC_EXACT_CONSTANT
	       ? constant (RC_MAX_WIDTH, yield.constant)
	   : yield.exact == RC_EXACT_COPY ? inputs[ctz_hwi (yield.inputs)]
					  : RC_NONE;
  };
  static const rc_exchange_kind shuffles[]
      = { RC_EXCHANGE_INDEX, RC_EXCHANGE_XOR, RC_EXCHANGE_UP,
	  RC_EXCHANGE_DOWN };
  const rc_asm_exchange &last = scan.exchange;
  rc_id data = value_of (last.data), source = value_of (last.source);
  rc_id members = value_of (last.members);

  rc_exchange exchange = {};
  exchange.kind = RC_EXCHANGE_OTHER;
  exchange.tile = RC_WARP_SIZE;
  exchange.masked = members != RC_NONE;
  unsigned output = 0;
  if (scan.idiom == RC_IDIOM_ACTIVE_MASK)
    exchange.kind = RC_EXCHANGE_ACTIVE_MASK;
  else if (last.tile && data != RC_NONE && source != RC_NONE)
    {
      exchange.kind = shuffles[last.mode];
      exchange.tile = last.tile;
      output = last.output;
    }
  else if (!exchange.masked)
    return;

  ids operands;
  for (rc_id id : { data, source, members })
    operands.quick_push (id == RC_NONE ? constant (RC_MAX_WIDTH, 0) : id);
  add_exchange (exchange, operands,
		exchange.kind == RC_EXCHANGE_OTHER ? NULL_TREE
						   : result (stmt, output));
}

} // namespace reconv
