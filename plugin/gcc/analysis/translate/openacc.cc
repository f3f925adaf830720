/* From GIMPLE to the core's program: positions and OpenACC's loops.
   SPDX-License-Identifier: GPL-3.0-or-later

   Callers are analysed before GCC lowers their .GOACC_LOOP calls, so these are
   given here the values that oacc_xform_loop will give them.  */

#include "support/gcc-api.h"
#include "analysis/translate/translator.h"

namespace reconv {

/* Those of all arithmetic on threads' numbers and loops' offsets.  */
static const unsigned flags = RC_SIGNED | RC_NO_OVERFLOW;

/* The position in the warp, in WIDTH bits.  */

rc_id
translator::lane_id (unsigned width)
{
  rc_id lane = given (rc_fact_lane_id (width), reason_kind::position);
  return bounded (depend (lane, {}, true), RC_WARP_SIZE);
}

/* The number of threads in some of a gang's warps, but not all.  It differs
   along AXES.  */

rc_id
translator::warps (rc_axes axes, unsigned width)
{
  const uint64_t largest_gang = 1024;
  rc_fact threads = rc_fact_unknown (width, axes);
  threads.unknown &= largest_gang - RC_WARP_SIZE;
  rc_fact_settle (&threads);
  return given (threads, reason_kind::position);
}

/* The position along OpenACC's AXIS.  The warps of a long vector lie along the
   worker axis.  */

rc_id
translator::position (unsigned axis, unsigned width)
{
  unsigned size = m_target.modes.size (axis);
  if (axis != GOMP_DIM_VECTOR)
    return bounded (
	source (width, GOMP_DIM_MASK (axis), reason_kind::position), size);
  if (!m_mode.wide)
    return lane_id (width);
  rc_id warp = warps (RC_WORKER, width);
  return bounded (add (RC_OP_ADD, width, { lane_id (width), warp }), size);
}

/* The size of AXIS.  */

rc_id
translator::extent (unsigned axis, unsigned width)
{
  unsigned size = axis < GOMP_DIM_MAX ? m_target.modes.size (axis) : 0;
  return size ? constant (width, size) : given (rc_fact_unknown (width, 0));
}

/* A thread's number among those along AXES.  */

rc_id
translator::thread_number (rc_axes axes, unsigned width)
{
  rc_id number = constant (width, 0);
  for (unsigned axis = 0; axis < GOMP_DIM_MAX; axis++)
    if (axes & GOMP_DIM_MASK (axis) && m_target.modes.size (axis) != 1)
      {
	rc_id outer
	    = add (RC_OP_MUL, width, { number, extent (axis, width) }, flags);
	number
	    = add (RC_OP_ADD, width, { outer, position (axis, width) }, flags);
      }
  return number;
}

/* The number of threads along AXES.  */

rc_id
translator::thread_count (rc_axes axes, unsigned width)
{
  rc_id count = constant (width, 1);
  for (unsigned axis = 0; axis < GOMP_DIM_MAX; axis++)
    if (axes & GOMP_DIM_MASK (axis))
      count = add (RC_OP_MUL, width, { count, extent (axis, width) }, flags);
  return count;
}

/* The result of STMT, which is .GOACC_LOOP (kind, direction, range, step,
   chunk size, axes, chunk or offset).  Threads take turns, unless the loop is
   cut into runs for the outermost axis; the others then take turns in each. */

rc_id
translator::loop_parameter (const gcall *stmt, unsigned width)
{
  enum
  {
    KIND,
    DIRECTION,
    RANGE,
    STEP,
    CHUNK_SIZE,
    AXES,
    START
  };
  auto argument = [&] (unsigned index) {
    tree value = gimple_call_arg (stmt, index);
    return convert (operand (value), TREE_TYPE (value), width);
  };
  auto scaled = [&] (rc_id count) {
    return add (RC_OP_MUL, width, { count, argument (STEP) }, flags);
  };
  auto runs = [&] (rc_axes varying, rc_axes inner) {
    rc_id count
	= depend (source (width, varying, reason_kind::position), {}, false);
    return add (RC_OP_MUL, width, { count, thread_count (inner, width) },
		flags);
  };

  tree chunk_size = gimple_call_arg (stmt, CHUNK_SIZE);
  rc_axes axes = TREE_INT_CST_LOW (gimple_call_arg (stmt, AXES)) & RC_ALL_AXES;
  bool automatic
      = integer_zerop (chunk_size) || integer_minus_onep (chunk_size);
  bool turns = automatic ? !(axes & RC_GANG) : integer_onep (chunk_size);
  rc_axes inner = turns ? axes : axes & (axes - 1);
  switch (TREE_INT_CST_LOW (gimple_call_arg (stmt, KIND)))
    {
    case IFN_GOACC_LOOP_CHUNKS:
      return automatic || turns ? constant (width, 1) : runs (0, 0);
    case IFN_GOACC_LOOP_STEP:
      return scaled (thread_count (inner, width));
    case IFN_GOACC_LOOP_OFFSET:
      if (turns)
	return scaled (thread_number (axes, width));
      return scaled (
	  add (RC_OP_ADD, width,
	       { runs (axes & ~inner, inner), thread_number (inner, width) },
	       flags));
    default:
      if (turns)
	return argument (RANGE);
      rc_id end = add (RC_OP_ADD, width,
		       { scaled (runs (0, inner)), argument (START) }, flags);
      bool up = integer_onep (gimple_call_arg (stmt, DIRECTION));
      return add (up ? RC_OP_MIN : RC_OP_MAX, width, { end, argument (RANGE) },
		  RC_SIGNED);
    }
}

} // namespace reconv
