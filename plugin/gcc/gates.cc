/* Withhold the passes that no mark can make safe.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gcc-api.h"
#include "gates.h"
#include "protect.h"
#include "options.h"
#include "survey.h"

namespace reconv {

/* Withheld from functions that hold collectives.  */
static const char *const function_passes[] = {
  /* Threads at different depths of a recursion would share one loop.  */
  "tailr",
  /* The part that it splits off would be a new function without marks.  */
  "fnsplit",
  /* It copies blocks without asking, and its traps move post-dominators.  */
  "isolate-paths",
};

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

void
override_gate (void *gate, void *)
{
  if (cfun ? protecting_p (cfun) && current_pass_among (function_passes)
		 && settings_of (cfun).uses (mechanism::gates)
	   : stale_summaries && current_pass_among (unit_passes))
    *(bool *) gate = false;
}

} // namespace reconv
