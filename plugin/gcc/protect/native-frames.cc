/* Keep the frames of what a simd loop calls off the warp's soft stack.
   SPDX-License-Identifier: GPL-3.0-or-later

   In OpenMP code a warp has one stack pointer, in shared memory.  A function
   lowers it on entry and puts it back when it returns.  From Volta on, lanes
   that have parted do so in any order:

     lanes 0-15                    lanes 16-31
     enter f: sp = 100 - 32
     ...                           return from f: sp = 100
     call g:  its frame ends at 100, over that of f

   So such a function is compiled as for OpenACC, with its frame in a local
   array of PTX.  That cannot be done if it has alloca.  Nor if it also runs
   outside simd, where the lanes act as one thread, and may share its frame
   there with other threads or recurse.  */

#include "support/gcc-api.h"
#include "protect/native-frames.h"
#include "analysis/reach.h"
#include "analysis/summary.h"
#include "analysis/translate/library.h"
#include "collectives/function-info.h"
#include "collectives/runtime.h"
#include "support/compiler.h"

namespace reconv {

static const char soft_stack_option[] = "-msoft-stack";

/* By DECL_UID: the functions with a native frame.  */
static hash_set<uid_hash> *native;

/* Whether STMT may let another thread, or one lane for all, reach memory.  */
static bool
shares_p (const gimple *stmt)
{
  const gcall *call = dyn_cast<const gcall *> (stmt);
  tree callee = callee_of (stmt);
  return (call && classify (call) == library_call::atomic)
	 || (callee && startswith (symbol_name (callee), "GOMP_"));
}

/* Whether STMT changes the soft stack pointer itself.  */
static bool
moves_stack_p (const gimple *stmt)
{
  return gimple_alloca_call_p (stmt)
	 || gimple_call_builtin_p (stmt, BUILT_IN_STACK_SAVE)
	 || gimple_call_internal_p (stmt, IFN_GOMP_SIMT_ENTER_ALLOC);
}

void
choose_frame (tree fndecl, bool open)
{
  static reach *const sharing = new reach (shares_p);
  function *fun = DECL_STRUCT_FUNCTION (fndecl);
  bool only_inside
      = context_of (fun, outlook::safe).caller.simd == simd_mode::inside;
  if (!settings_of (fun).protect || (open && !only_inside))
    return;
  for (const gimple *stmt : statements_of (fun))
    if (moves_stack_p (stmt) || (!only_inside && sharing->from (stmt)))
      return;

  if (!native)
    native = new hash_set<uid_hash>;
  native->add (DECL_UID (fndecl));
}

bool
native_frame_p (const_tree fndecl)
{
  return native && native->contains (DECL_UID (fndecl));
}

unsigned
use_native_frame (function *fun)
{
  if (native_frame_p (fun->decl))
    set_option_value (soft_stack_option, false);
  return 0;
}

unsigned
restore_soft_stack (function *fun)
{
  if (native_frame_p (fun->decl))
    set_option_value (soft_stack_option, true);
  return 0;
}

} // namespace reconv
