/* The verifier's messages.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "verify/report.h"
#include "diagnose/notes.h"
#include "driver/options.h"
#include "support/pass.h"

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
    case RC_FAULT_SPECULATED:
      return "hoisted out of a loop that need not run it";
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

/* Explanations cost a second analysis, which is wasted where no fault is
   expected.  Long ones are left out once they outgrow the function.  */

void
save_reasons (function *fun, const divergence &verdicts, snapshot &p,
	      vec<reason> *reasons)
{
  const unsigned max_reasons_per_block = 64;
  const settings own = settings_of (fun);
  reasons->truncate (0);
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    {
      branch_note &note = p.branch_notes[bb->index];
      note.first_reason = reasons->length ();
      if ((!own.protect || own.disabled)
	  && reasons->length () < max_reasons_per_block * p.branches.length ())
	verdicts.explain_branch (
	    bb, p.branches[bb->index].axes & RC_SCOPE_GANG, reasons);
      note.n_reasons = reasons->length () - note.first_reason;
    }
  for (reason &step : *reasons)
    step.location = get_pure_location (step.location);
}

/* Give the notes for the branch that ends BLOCK of P, for a site of SCOPE.  */

static void
inform_recorded_branch (const snapshot &p, const vec<reason> &reasons,
			rc_id block, rc_axes scope)
{
  const branch_note &note = p.branch_notes[block];
  auto_vec<reason> steps;
  for (unsigned i = 0; i < note.n_reasons; i++)
    steps.safe_push (reasons[note.first_reason + i]);
  if (steps.is_empty ())
    steps.safe_push ({ reason_kind::branch, note.location, nullptr });
  inform_reasons (note.location, steps, p.branches[block].axes & scope);
}

void
report_fault (function *fun, const rc_fault &fault, snapshot &before,
	      const vec<reason> &reasons, const divergence *verdicts,
	      const char *guilty)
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

  message_group group;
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
  if (fault.branch_before != RC_NONE
      && (before.branch_notes[fault.branch_before].n_reasons > 0 || !verdicts
	  || fault.branch_after == RC_NONE))
    inform_recorded_branch (before, reasons, fault.branch_before,
			    site.what.scope);
  else if (fault.branch_after != RC_NONE && verdicts)
    inform_branch (*verdicts, BASIC_BLOCK_FOR_FN (fun, fault.branch_after),
		   site.what.scope);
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
