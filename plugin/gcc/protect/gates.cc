/* Withhold the passes that no mark can make safe.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "protect/gates.h"
#include "protect/protect.h"
#include "driver/options.h"
#include "protect/recursion.h"
#include "collectives/survey.h"
#include "collectives/function-info.h"
#include "support/compiler.h"

namespace reconv {

/* Withheld from functions that hold collectives.  */
static const char *const function_passes[] = {
  /* The part that it splits off would be a new function without marks.  */
  "fnsplit",
  /* It copies blocks without asking, and its traps move post-dominators.  */
  "isolate-paths",
  /* It makes one branch of a decision and a test in its arm, whose join is
     then reached by two ways.  */
  "iftoswitch",
  /* Cross-jumping merges the ends of blocks whatever comes before them.  */
  "jump2",
};

/* Withheld from those that call themselves, unless recursion.cc agrees.  */
static const char *const recursion_passes[] = { "tailr", "tailc" };

/* Withheld if objects came with wrong summaries; see stale_summaries.  */
static const char *const unit_passes[] = { "pure-const", "modref" };

template <size_t N>
static bool
current_pass_among (const char *const (&names)[N])
{
  return current_pass->name
	 && std::any_of (names, names + N, [] (const char *name) {
	      return strcmp (name, current_pass->name) == 0;
	    });
}

/* GCC's pass nrv takes a result that nvptx returns in memory to be the
   RESULT_DECL, and crashes on one that the host would have had in registers.
 */
static bool
withheld_from_p (function *fun)
{
  if (this_compiler () == compiler_kind::nvptx && current_pass->name
      && strcmp (current_pass->name, "nrv") == 0)
    return true;
  return protecting_p (fun)
	 && (current_pass_among (function_passes)
	     || (current_pass_among (recursion_passes) && !looping_p (fun)
		 && calls_itself_p (fun)))
	 && settings_of (fun).uses (mechanism::gates);
}

void
override_gate (void *gate, void *)
{
  if (cfun ? withheld_from_p (cfun)
	   : stale_summaries && current_pass_among (unit_passes))
    *(bool *) gate = false;
}

} // namespace reconv
