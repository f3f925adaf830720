/* The notes that lead from a diagnostic to the source of divergence.
   SPDX-License-Identifier: GPL-3.0-or-later

   The analysis gives every step, and a reader wants few:

     note: the lanes part at this branch
     note: 'i' differs among the lanes
     note: the difference comes from each lane's own position  */

#include "support/gcc-api.h"
#include "diagnose/notes.h"
#include "support/source.h"

namespace reconv {

namespace {

/* A long chain is cut short, but its source is always given.  */
const unsigned max_steps = 8, max_computed_steps = 2;

/* Give the note for STEP, which is no source, at WHERE.  WHO names one of the
   threads that differ.  */
void
inform_step (location_t where, const reason &step, const char *who)
{
  const char *name = step.name;
  switch (step.kind)
    {
    case reason_kind::branch:
      return inform (where, "the %ss part at this branch", who);
    case reason_kind::loaded:
      return inform (where, "each %s reads its own memory here", who);
    case reason_kind::stored:
      return inform (where, "the %ss leave different values there", who);
    case reason_kind::joined:
      return name
		 ? inform (where, "%qs depends on the way each %s came", name,
			   who)
		 : inform (where, "this depends on the way each %s came", who);
    case reason_kind::left_loop:
    case reason_kind::mixed:
      return name
		 ? inform (where, "the %ss have %qs from different iterations",
			   who, name)
		 : inform (where,
			   "the %ss have this from different iterations", who);
    case reason_kind::passed:
      return name
		 ? inform (where, "the %ss pass different values for %qs here",
			   who, name)
		 : inform (where, "the %ss pass different values here", who);
    case reason_kind::called:
      return inform (where, "only some %ss make this call", who);
    default:
      return inform (where, "%qs differs among the %ss", name, who);
    }
}

/* Likewise for a source.  */
void
inform_source (location_t where, const reason &step, const char *who)
{
  const char *name = step.name ? step.name : "<unnamed>";
  switch (step.kind)
    {
    case reason_kind::position:
      return inform (where,
		     "the difference comes from the position of each %s", who);
    case reason_kind::atomic:
      return inform (where,
		     "the difference comes from this atomic operation, which "
		     "gives each %s its own result",
		     who);
    case reason_kind::assembly:
      return inform (where, "this %<asm%> may give each %s its own result",
		     who);
    case reason_kind::result:
      return inform (where, "this call may give each %s its own result", who);
    case reason_kind::parameter:
      return inform (where,
		     "unknown callers may pass each %s its own value of %qs",
		     who, name);
    case reason_kind::memory:
      return inform (where, "each %s may have its own copy of this memory",
		     who);
    case reason_kind::lock:
      return inform (where,
		     "the %ss may take turns at this memory, under a lock or "
		     "through %<volatile%>",
		     who);
    case reason_kind::exception:
      return inform (where, "only some %ss may throw or jump here", who);
    case reason_kind::single_mode:
      return inform (
	  where, "OpenACC runs code outside a %qs loop on the first %s alone",
	  strcmp (who, "lane") == 0 ? "vector" : who, who);
    case reason_kind::callers:
      return inform (
	  where,
	  "unknown callers may bring only some %ss to %qs, which is "
	  "not a %<reconv_kernel%>",
	  who, name);
    default:
      return inform (where, "this may give each %s its own result", who);
    }
}

} // namespace

void
inform_reasons (location_t start, const vec<reason> &steps, rc_axes axes)
{
  const char *who = axes & RC_LANE     ? "lane"
		    : axes & RC_WORKER ? "worker"
				       : "gang";
  unsigned n_told = 0, n_computed = 0;
  location_t where = start;
  for (unsigned i = 0; i < steps.length (); i++)
    {
      const reason &step = steps[i];
      bool repeated
	  = i + 1 < steps.length () && steps[i + 1].location == step.location;
      if (step.location > BUILTINS_LOCATION)
	where = user_location (step.location);
      if (step.kind >= reason_kind::position)
	return inform_source (where, step, who);
      if (step.kind == reason_kind::computed
	  && (!step.name || repeated || ++n_computed > max_computed_steps))
	continue;
      if (++n_told <= max_steps)
	inform_step (where, step, who);
    }
}

void
inform_branch (const divergence &verdicts, basic_block bb, rc_axes axes)
{
  auto_vec<reason> steps;
  axes &= verdicts.branch_axes (bb);
  verdicts.explain_branch (bb, axes, &steps);
  inform_reasons (input_location, steps, axes);
}

} // namespace reconv
