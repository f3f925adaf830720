/* Make the stack of a lane in an OpenMP simd loop large enough.
   SPDX-License-Identifier: GPL-3.0-or-later

   If the function makes any call, nvptx gives each lane a fixed 128 bytes, or
   what -msoft-stack-reserve-local= says, for its private variables and for the
   frames of all that it calls.  More than that overwrites other memory in
   silence.  This adds what can be counted, and leaves those bytes for the
   rest: the libraries, recursion and calls through pointers.  */

#include "support/gcc-api.h"
#include "protect/lane-stack.h"
#include "analysis/modes.h"
#include "collectives/function-info.h"
#include "support/compiler.h"
#include "support/gimple-utils.h"

namespace reconv {

static const char reserve_option[] = "-msoft-stack-reserve-local=";

/* The bytes of stack that a call to FNDECL is known to need.  GCC compiles
   callees first, recursion aside.  */
static int &
depth_of (tree fndecl)
{
  static auto *depths = new hash_map<uid_hash, int>;
  bool existed;
  int &depth = depths->get_or_insert (DECL_UID (fndecl), &existed);
  if (!existed)
    depth = 0;
  return depth;
}

unsigned
reserve_lane_stack (function *fun)
{
  if (!option_value ("-fopenmp"))
    return 0;

  int variables = 0, in_loops = 0, anywhere = 0;
  walk_constructs (fun, [&] (gimple *stmt, const nesting &where, gcall *) {
    if (gimple_call_internal_p (stmt, IFN_GOMP_SIMT_ENTER_ALLOC))
      variables = MAX (variables, tree_to_shwi (gimple_call_arg (stmt, 0)));
    else if (tree callee = callee_of (stmt))
      {
	int depth = depth_of (callee);
	anywhere = MAX (anywhere, depth);
	in_loops = MAX (in_loops, where.in_simd ? depth : 0);
      }
  });
  depth_of (fun->decl) = anywhere;

  static const int asked = option_value (reserve_option);
  set_option_value (
      reserve_option,
      asked + (settings_of (fun).protect ? variables + in_loops : 0));
  return 0;
}

/* A frame is rounded up to eight bytes.  */
unsigned
record_frame (function *fun)
{
  depth_of (fun->decl) += ROUND_UP (get_frame_size ().to_constant (), 8);
  return 0;
}

} // namespace reconv
