/* Keep one copy of each cleanup in warp code.
   SPDX-License-Identifier: GPL-3.0-or-later

   When optimizing, GCC copies a small destructor or `cleanup' call to each way
   out of its scope, before there is a CFG:

     try { if (c) return; A; } finally { D; }  =>  if (c) { D; return; } A; D;

   Threads that leave by different ways would run different copies, where at
   -O0 they meet in one.  Ballast, an asm of sixty empty lines, makes the
   cleanup look too large to copy until it has been lowered.  Later passes
   separate the ways again wherever no pin objects.  */

#include "support/gcc-api.h"
#include "protect/cleanups.h"
#include "driver/options.h"
#include "protect/source-walk.h"
#include "support/compiler.h"
#include "support/hooks.h"

namespace reconv {

#define TEN_LINES "\n\n\n\n\n\n\n\n\n\n"
static const char ballast[]
    = TEN_LINES TEN_LINES TEN_LINES TEN_LINES TEN_LINES TEN_LINES;

/* Whether the function that is being lowered has some.  */
static bool ballasted;

/* Whether GCC keeps one copy of the cleanup of STMT if it does not optimize.
 */

static bool
shared_cleanup_p (gtry *stmt)
{
  if (gimple_try_kind (stmt) == GIMPLE_TRY_FINALLY)
    for (gimple *each = gimple_try_cleanup (stmt); each; each = each->next)
      if (!is_gimple_debug (each) && !gimple_clobber_p (each)
	  && !gimple_call_builtin_p (each, BUILT_IN_STACK_RESTORE))
	return gimple_code (each) != GIMPLE_EH_ELSE;
  return false;
}

unsigned
add_ballast (function *fun)
{
  if (!unit_settings.uses (mechanism::pins) || unoptimized_p (fun))
    return 0;

  source_walk walk (fun);
  walk.run ([&] (gimple_stmt_iterator gsi, bool in_region) {
    gtry *stmt = dyn_cast<gtry *> (gsi_stmt (gsi));
    if (!stmt || !shared_cleanup_p (stmt) || !walk.warp_code_p (in_region))
      return;
    gimple_stmt_iterator cleanup = gsi_start (*gimple_try_cleanup_ptr (stmt));
    gsi_insert_before_without_update (
	&cleanup, build_early_mark (asm_role::ballast, {}, ballast),
	GSI_SAME_STMT);
    ballasted = true;
  });
  return 0;
}

unsigned
drop_ballast (function *fun)
{
  if (!std::exchange (ballasted, false))
    return 0;
  for (gimple_stmt_iterator gsi = gsi_start (fun->gimple_body);
       !gsi_end_p (gsi);)
    if (role_of (gsi_stmt (gsi)) == asm_role::ballast)
      gsi_remove (&gsi, false);
    else
      gsi_next (&gsi);
  return 0;
}

} // namespace reconv
