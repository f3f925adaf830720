/* The verifier's messages.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gcc-api.h"
#include "faults.h"
#include "options.h"
#include "stage.h"

namespace reconv {

static const char *
what_happened (rc_fault_kind kind)
{
  switch (kind)
    {
    case RC_FAULT_CLONED:
      return "cloned under divergent control";
    case RC_FAULT_MERGED:
      return "merged with one that other lanes run";
    case RC_FAULT_DROPPED:
      return "dropped";
    case RC_FAULT_MOVED:
      return "moved across a divergent branch";
    case RC_FAULT_LEFT_LOOP:
      return "moved out of a loop that lanes leave at different times";
    case RC_FAULT_RESHAPED:
      return "left in a loop whose shape changed";
    default:
      return "cut off from the join of a divergent branch";
    }
}

static diagnostic_t
kind_for (const function *fun)
{
  return settings_of (fun).verify == severity::error ? DK_ERROR : DK_WARNING;
}

void
report_fault (function *fun, const rc_fault &fault, picture &before,
	      const picture &after, const divergence *, const char *guilty)
{
  site_note &site = before.site_notes[fault.site];
  if (site.reported)
    return;
  site.reported = true;

  const char *what = what_happened (fault.kind);
  {
    shared_dump dump ("reconv_verify");
    if (dump.file)
      fprintf (dump.file, "Fault: collective %u (%s, line %d) was %s\n",
	       fault.site, site.what.name, LOCATION_LINE (site.used), what);
  }

  auto_diagnostic_group group;
  if (!(guilty ? emit_diagnostic (
	    kind_for (fun), site.used, 0,
	    "collective %qs was %s by pass %qs [reconv-verify]",
	    site.what.name, what, guilty)
	       : emit_diagnostic (kind_for (fun), site.used, 0,
				  "collective %qs was %s [reconv-verify]",
				  site.what.name, what)))
    return;

  if (site.written != site.used)
    inform (site.written, "the collective is here");
  if (fault.other != RC_NONE)
    inform (before.site_notes[fault.other].used, "the other one is here");
  if (fault.branch_before != RC_NONE)
    inform (before.branch_locations[fault.branch_before],
	    "the lanes part at this branch");
  else if (fault.branch_after != RC_NONE)
    inform (after.branch_locations[fault.branch_after],
	    "the lanes part at this branch");
}

void
report_broken_pin (function *fun, gimple *pin, const char *guilty)
{
  emit_diagnostic (kind_for (fun), DECL_SOURCE_LOCATION (fun->decl), 0,
		   "pass %qs removed the abnormal edge after block %d "
		   "[reconv-verify]",
		   guilty, gimple_bb (pin)->index);
}

} // namespace reconv
