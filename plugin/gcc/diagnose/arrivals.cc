/* Warnings about collectives that lack the threads which they need.
   SPDX-License-Identifier: GPL-3.0-or-later

   One is reported only with a witness, and what cannot be seen counts for it,
   so these take the hopeful outlook.  */

#include "support/gcc-api.h"
#include "diagnose/arrivals.h"
#include "collectives/signature.h"
#include "diagnose/mask-guards.h"
#include "diagnose/notes.h"
#include "diagnose/partners.h"
#include "support/gimple-utils.h"
#include "support/source.h"

namespace reconv {

static const char vector_single_format[]
    = "%qs needs other lanes, but in vector-single mode only lane 0 runs it "
      "[reconv-divergent]";

/* The frame of the branch that ends BB, which may be null.  */
static tree
frame_of_branch (basic_block bb)
{
  const gimple *branch = bb ? gsi_stmt (gsi_last_bb (bb)) : nullptr;
  return branch ? frame_of (branch) : NULL_TREE;
}

/* Whether the collective WHAT of STMT reads the value of a chosen lane.  */
static bool
shuffle_p (const gimple *stmt, const collective &what)
{
  return shuffle_p (builtin_of (stmt))
	 || (is_a<const gasm *> (stmt) && strcmp (what.name, "shfl") == 0);
}

/* Whether the asm STMT meets the rest of the warp at another.  */
bool
arrival_checker::paired_p (const gimple *stmt)
{
  if (!m_paired)
    {
      m_paired = std::make_unique<hash_set<const gimple *>> ();
      find_paired_asms (m_fun, hopeful (), *m_paired);
    }
  return m_paired->contains (stmt);
}

/* The axes along which all threads must run STMT together.  */
rc_axes
arrival_checker::needed_axes (const gimple *stmt)
{
  const gasm *assembly = dyn_cast<const gasm *> (stmt);
  if (!assembly)
    return gang_collective_p (builtin_of (stmt)) ? RC_SCOPE_GANG : 0;
  rc_asm scan;
  describe_asm (assembly, &scan);
  for (unsigned i = 0; i < gimple_asm_ninputs (assembly); i++)
    {
      uint64_t mask;
      if ((scan.mask_inputs >> i & 1)
	  && hopeful ().constant_p (
	      TREE_VALUE (gimple_asm_input_op (assembly, i)), gimple_bb (stmt),
	      &mask)
	  && uint32_t (mask) == UINT32_MAX)
	scan.whole |= RC_SCOPE_WARP;
    }
  return scan.whole;
}

/* Report by FORMAT that the collective WHAT of STMT lacks threads along
   MISSING, with the example MISS if there is one.  */
void
arrival_checker::report_partial (const gimple *stmt, const collective &what,
				 rc_axes missing, const char *format,
				 const rc_miss &miss)
{
  /* A header's function is blamed on its use, unless it holds the branch.  */
  tree limit = frame_of_branch (
      hopeful ().controlling_branch (gimple_bb (stmt), missing));
  message_group group;
  location_t where = site_location (m_fun, stmt, limit);
  if (!m_out.report (stmt, where, format, what.name))
    return;
  if (miss.kind == RC_MISS_OMITS_SELF)
    inform (where, "for example, that of lane %u", miss.lane);
  else if (miss.kind == RC_MISS_NAMES_ABSENT)
    inform (where, "for example, lane %u waits for lane %u", miss.lane,
	    miss.other);
  else if (miss.kind == RC_MISS_READS_ABSENT)
    inform (where, "for example, lane %u reads lane %u", miss.lane,
	    miss.other);
  if (miss.kind != RC_MISS_OMITS_SELF)
    m_out.explain_partial (outlook::hopeful, stmt, missing);
}

/* Check the builtin WHAT of STMT for the lack of other lanes in OpenMP, or as
   a reduction in OpenACC.  Return whether it has what it needs.  */
bool
arrival_checker::check_lone (const gimple *stmt, const collective &what)
{
  if (!m_lone_code)
    m_lone_code.reset (new lone_code (m_fun, hopeful ()));
  if (!m_lone_code->contains_p (stmt)
      || !(shuffle_p (stmt, what)
	       ? !copied_constant (gimple_call_arg (stmt, 0))
		     && hopeful ().miss_at (stmt).kind
	       : m_lone_code->combines_in_vain_p (stmt)))
    return true;

  if (hopeful ().single_axes (gimple_bb (stmt)) & RC_LANE)
    report_partial (stmt, what, RC_LANE, vector_single_format);
  else
    {
      message_group group;
      if (m_out.report (stmt, site_location (m_fun, stmt),
			"%qs needs other lanes, but here a warp has only one "
			"[reconv-divergent]",
			what.name))
	explain_one_lane (m_fun, stmt);
    }
  return false;
}

/* Check that the lanes which the collective WHAT of STMT reads or names are
   there.  */
void
arrival_checker::check_partners (const gimple *stmt, const collective &what)
{
  basic_block bb = gimple_bb (stmt);
  if (what.kind != collective_kind::assembly
      && !(shuffle_p (stmt, what) && hopeful ().partial_axes (bb) & RC_LANE
	   && hopeful ().simd_mode_of (stmt) != simd_mode::outside))
    return;

  static const char *const formats[]
      = { nullptr,
	  "%qs may read a lane that does not take part [reconv-divergent]",
	  "the member mask of %qs may leave out the lane that runs it "
	  "[reconv-divergent]",
	  "the member mask of %qs may name a lane that does not arrive "
	  "[reconv-divergent]" };
  rc_miss miss = hopeful ().miss_at (stmt);
  if (miss.kind)
    report_partial (stmt, what, RC_LANE, formats[miss.kind], miss);
}

/* Check that all threads name the same one in CALL, which is the broadcast
   WHAT over a gang.  */
void
arrival_checker::check_thread (const gcall *call, const collective &what)
{
  tree thread = arguments_of (call, warp_builtin::gang_broadcast).source;
  rc_axes axes
      = hopeful ().value_axes (thread, gimple_bb (call)) & RC_SCOPE_GANG;
  message_group group;
  if (axes
      && m_out.report (call, site_location (m_fun, call),
		       "%qs reads one thread for the whole gang, but each may "
		       "name another [reconv-divergent]",
		       what.name))
    m_out.explain_value (outlook::hopeful, call, thread, axes);
}

/* Check that all who must arrive at the collective WHAT of STMT can.  Return
   whether there is more to be checked.  */
bool
arrival_checker::check_presence (const gimple *stmt, const collective &what)
{
  basic_block bb = gimple_bb (stmt);

  /* For a gang's builtin that is an error, which comes later.  */
  if (hopeful ().single_axes (bb) && gang_collective_p (builtin_of (stmt)))
    return false;

  rc_axes needed = needed_axes (stmt);
  rc_axes missing = hopeful ().partial_axes (bb) & needed;
  bool single = hopeful ().single_axes (bb) & RC_LANE
		&& (needed || shuffle_p (stmt, what));
  if ((single || missing & RC_LANE)
      && under_full_mask_p (m_fun, hopeful (), bb)
      && (single || !(missing &= ~RC_LANE)))
    return false;

  if (single)
    report_partial (stmt, what, RC_LANE, vector_single_format);
  else if (missing & RC_LANE)
    report_partial (stmt, what, missing,
		    "%qs needs the whole warp, but only some lanes may arrive "
		    "[reconv-divergent]");
  else if (missing)
    report_partial (stmt, what, missing,
		    "%qs needs the whole gang, but only some workers may "
		    "arrive [reconv-divergent]");
  return !single && !missing;
}

void
arrival_checker::check (const gimple *stmt, const collective &what)
{
  if (what.kind == collective_kind::assembly)
    {
      if (!paired_p (stmt) && check_presence (stmt, what))
	check_partners (stmt, what);
    }
  else if (what.kind == collective_kind::builtin && check_presence (stmt, what)
	   && check_lone (stmt, what))
    {
      if (builtin_of (stmt) == warp_builtin::gang_broadcast)
	check_thread (as_a<const gcall *> (stmt), what);
      else
	check_partners (stmt, what);
    }
}

} // namespace reconv
