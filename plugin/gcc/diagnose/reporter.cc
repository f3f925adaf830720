/* What the checks of one function share: its verdicts, and how to complain.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "diagnose/reporter.h"
#include "collectives/catalogue.h"
#include "collectives/function-info.h"
#include "diagnose/notes.h"
#include "support/source.h"

namespace reconv {

/* Where STMT is written.  The block makes GCC list the inlined calls.  */
static location_t
place_of (const gimple *stmt)
{
  return set_block (user_location (gimple_location (stmt)),
		    gimple_block (stmt));
}

/* Without protection, the early passes may have copied a collective into the
   arms of a branch.  That is not the source's fault, so find such copies.  */
reporter::reporter (function *fun) : m_fun (fun)
{
  if (settings_of (fun).protect)
    return;
  location_set seen;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    {
      auto_vec<location_t> places;
      for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
	   gsi_next (&gsi))
	if (catalogued (gsi_stmt (gsi))
	    && gimple_has_location (gsi_stmt (gsi)))
	  places.safe_push (place_of (gsi_stmt (gsi)));
      for (location_t place : places)
	if (seen.contains (place))
	  m_copied.add (place);
      for (location_t place : places)
	seen.add (place);
    }
}

const divergence &
reporter::verdicts (outlook view)
{
  std::unique_ptr<divergence> &known = m_verdicts[view == outlook::safe];
  if (!known)
    known.reset (new divergence (m_fun, view));
  return *known;
}

bool
reporter::report (const gimple *stmt, location_t blamed, const char *format,
		  const char *name)
{
  location_t written = place_of (stmt);
  bool moved = blamed && blamed != user_location (written);
  location_t where = moved ? blamed : written;
  bool fatal = settings_of (m_fun, stmt).warn == severity::error;
  if (m_copied.contains (written) || !first_report_p (where, "warning")
      || !emit_diagnostic (fatal ? DK_ERROR : DK_WARNING, where, 0, format,
			   name))
    return false;
  if (moved)
    inform (user_location (written), "the collective is here");
  return true;
}

/* Give the notes for STMT: the steps along AXES that FIND appends to a vector.
   A chain can be as long as the function, so thousands of warnings in one
   would take quadratic time.  Past a budget they get no notes.  */
template <typename Find>
void
reporter::explain (const gimple *stmt, rc_axes axes, Find find)
{
  const unsigned budget = 1000000;
  if (m_n_steps > budget)
    return;
  auto_vec<reason> steps;
  find (&steps);
  m_n_steps += steps.length ();
  inform_reasons (user_location (gimple_location (stmt)), steps, axes);
}

void
reporter::explain_partial (outlook view, const gimple *stmt, rc_axes axes)
{
  explain (stmt, axes, [&] (vec<reason> *steps) {
    verdicts (view).explain_partial (gimple_bb (stmt), axes, steps);
  });
}

void
reporter::explain_value (outlook view, const gimple *stmt, tree value,
			 rc_axes axes)
{
  explain (stmt, axes, [&] (vec<reason> *steps) {
    verdicts (view).explain_value (value, gimple_bb (stmt), axes, steps);
  });
}

} // namespace reconv
