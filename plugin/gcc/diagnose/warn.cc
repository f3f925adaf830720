/* Warnings about the source: collectives that cannot work, and assertions.
   SPDX-License-Identifier: GPL-3.0-or-later

   The two ask the analysis opposite questions.  An assertion is reported
   unless it is proved, so what cannot be seen counts against it.  A collective
   is reported only with a witness, so what cannot be seen counts for it.

   The pass runs after inlining and in up to three compilers, yet each place in
   the source is reported once.  */

#include "support/gcc-api.h"
#include "diagnose/warn.h"
#include "collectives/attributes.h"
#include "support/compiler.h"
#include "collectives/function-info.h"
#include "diagnose/mask-guards.h"
#include "diagnose/notes.h"
#include "diagnose/one-lane.h"
#include "diagnose/partners.h"
#include "support/source.h"
#include "collectives/warp-code.h"
#include "support/gimple-utils.h"

namespace reconv {

namespace {

const char vector_single_format[]
    = "%qs needs other lanes, but in vector-single mode only lane 0 runs it "
      "[reconv-divergent]";

/* Whether the program is also being compiled for nvptx.  */
bool
nvptx_too_p ()
{
  const char *targets = getenv ("OFFLOAD_TARGET_NAMES");
  return targets && strstr (targets, "nvptx");
}

/* Whether STMT was inlined from a function that the devices compile too.  */
bool
from_offloaded_function_p (const gimple *stmt)
{
  function_info info;
  return read_inlined_info (stmt, &info) && (info.offloaded || info.fallback);
}

/* Whether this is the compiler that reports STMT.  The host leaves offloaded
   code to the devices, and amdgcn leaves to nvptx all but its own asm.  */
bool
speaks_for_p (const gimple *stmt)
{
  switch (this_compiler ())
    {
    case compiler_kind::host:
      return !from_offloaded_function_p (stmt);
    case compiler_kind::amdgcn:
      return is_a<const gasm *> (stmt) || !nvptx_too_p ();
    default:
      return true;
    }
}

/* Where STMT is written.  The block makes GCC list the inlined calls.  */
location_t
place_of (const gimple *stmt)
{
  return set_block (user_location (gimple_location (stmt)),
		    gimple_block (stmt));
}

/* The frame of the branch that ends BB, which may be null.  */
tree
frame_of_branch (basic_block bb)
{
  const gimple *branch = bb ? gsi_stmt (gsi_last_bb (bb)) : nullptr;
  return branch ? frame_of (branch) : NULL_TREE;
}

/* Whether the collective WHAT of STMT reads the value of a chosen lane.  */
bool
shuffle_p (const gimple *stmt, const collective &what)
{
  return reconv::shuffle_p (builtin_of (stmt))
	 || (is_a<const gasm *> (stmt) && strcmp (what.name, "shfl") == 0);
}

/* For each function that has been checked, by DECL_UID, whether it reaches a
   collective of the user's.  Once it has been lowered, its info cannot tell.
 */
hash_map<int_hash<unsigned, -1U>, bool> &
checked_functions ()
{
  static auto *functions = new hash_map<int_hash<unsigned, -1U>, bool>;
  return *functions;
}

/* What STMT of FUN is, if it is or reaches a collective that the user wrote
   and whose result depends on who arrives.  */
collective
users_collective (const function *fun, const gimple *stmt)
{
  collective what = collective_of (fun, stmt);
  if (what.kind == collective_kind::own
      || (what.kind == collective_kind::builtin
	  && !cross_lane_p (builtin_of (stmt))))
    return {};
  if (what && what.kind != collective_kind::call)
    return what;

  tree callee = callee_of (stmt);
  function_info info;
  if (!callee || !read_info (callee, &info) || !info.user)
    return {};
  const bool *reaches = checked_functions ().get (DECL_UID (callee));
  if (!reaches)
    return what;
  return *reaches ? collective{ collective_kind::call, RC_SCOPE_WARP,
				IDENTIFIER_POINTER (
				    DECL_NAME (DECL_ORIGIN (callee))) }
		  : collective{};
}

typedef hash_set<int_hash<location_t, location_t (-1)>> location_set;

/* The run of the pass on one function.  */
class checker
{
public:
  explicit checker (function *fun);
  bool check_block (basic_block bb);

private:
  const divergence &verdicts (outlook view);
  bool report (const gimple *stmt, location_t blamed, const char *format,
	       const char *name = "");
  template <typename Find>
  void explain (const gimple *stmt, rc_axes axes, Find find);
  void explain_partial (outlook view, const gimple *stmt, rc_axes axes);
  void check_uniform (const gcall *call);
  void check_converged (const gcall *call);
  rc_axes needed_axes (const gimple *stmt);
  void report_partial (const gimple *stmt, const collective &what,
		       rc_axes missing, const char *format,
		       const rc_miss &miss = {});
  bool check_lone (const gimple *stmt, const collective &what);
  bool check_partners (const gimple *stmt, const collective &what);
  bool paired_p (const gimple *stmt);
  bool check_arrivals (const gimple *stmt, const collective &what);
  bool allowed_p (const gimple *stmt);

  function *m_fun;
  std::unique_ptr<divergence> m_verdicts[2];
  std::unique_ptr<lone_code> m_lone_code;
  std::unique_ptr<hash_set<const gimple *>> m_paired;
  location_set m_copied;
  unsigned m_n_steps = 0; /* In all explanations so far.  */

  /* The last call of reconv_allow_partial, and the place that it is for.  */
  const gimple *m_allowance = nullptr;
  location_t m_allowed = UNKNOWN_LOCATION;
};

/* Without protection, the early passes may have copied a collective into the
   arms of a branch.  That is not the source's fault, so find such copies.  */
checker::checker (function *fun) : m_fun (fun)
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

/* The verdicts in outlook VIEW, which most functions never need.  */
const divergence &
checker::verdicts (outlook view)
{
  std::unique_ptr<divergence> &known = m_verdicts[view == outlook::safe];
  if (!known)
    known.reset (new divergence (m_fun, view));
  return *known;
}

/* Report STMT by FORMAT, which may take NAME, and return whether that printed
   anything.  BLAMED, if it is known, is the place to report: that of STMT or
   of a call that it was inlined from.  */
bool
checker::report (const gimple *stmt, location_t blamed, const char *format,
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
checker::explain (const gimple *stmt, rc_axes axes, Find find)
{
  const unsigned budget = 1000000;
  if (m_n_steps > budget)
    return;
  auto_vec<reason> steps;
  find (&steps);
  m_n_steps += steps.length ();
  inform_reasons (user_location (gimple_location (stmt)), steps, axes);
}

/* Say why in outlook VIEW only some threads along AXES reach STMT.  */
void
checker::explain_partial (outlook view, const gimple *stmt, rc_axes axes)
{
  explain (stmt, axes, [&] (vec<reason> *steps) {
    verdicts (view).explain_partial (gimple_bb (stmt), axes, steps);
  });
}

/* Judge the CALL of reconv_assert_uniform.  */
void
checker::check_uniform (const gcall *call)
{
  const divergence &safe = verdicts (outlook::safe);
  tree value = gimple_call_arg (call, 0);
  message_group group;
  if (!(safe.value_axes (value, gimple_bb (call)) & RC_LANE)
      || !report (call, UNKNOWN_LOCATION,
		  "cannot prove that the value is the same in all "
		  "lanes [reconv-assert]"))
    return;
  explain (call, RC_LANE, [&] (vec<reason> *steps) {
    safe.explain_value (value, gimple_bb (call), RC_LANE, steps);
  });
}

/* Judge the CALL of reconv_assert_converged.  */
void
checker::check_converged (const gcall *call)
{
  message_group group;
  if ((verdicts (outlook::safe).partial_axes (gimple_bb (call)) & RC_LANE)
      && report (call, UNKNOWN_LOCATION,
		 "cannot prove that the whole warp arrives here "
		 "[reconv-assert]"))
    explain_partial (outlook::safe, call, RC_LANE);
}

/* Whether the asm STMT meets the rest of the warp at another.  */
bool
checker::paired_p (const gimple *stmt)
{
  if (!m_paired)
    {
      m_paired = std::make_unique<hash_set<const gimple *>> ();
      find_paired_asms (m_fun, verdicts (outlook::hopeful), *m_paired);
    }
  return m_paired->contains (stmt);
}

/* The axes along which all threads must run STMT together.  */
rc_axes
checker::needed_axes (const gimple *stmt)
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
	  && verdicts (outlook::hopeful)
		 .constant_p (TREE_VALUE (gimple_asm_input_op (assembly, i)),
			      gimple_bb (stmt), &mask)
	  && uint32_t (mask) == UINT32_MAX)
	scan.whole |= RC_SCOPE_WARP;
    }
  return scan.whole;
}

/* Report by FORMAT that the collective WHAT of STMT lacks threads along
   MISSING, with the example MISS if there is one.  */
void
checker::report_partial (const gimple *stmt, const collective &what,
			 rc_axes missing, const char *format,
			 const rc_miss &miss)
{
  /* A header's function is blamed on its use, unless it holds the branch.  */
  tree limit
      = frame_of_branch (verdicts (outlook::hopeful)
			     .controlling_branch (gimple_bb (stmt), missing));
  message_group group;
  location_t where = site_location (m_fun, stmt, limit);
  if (!report (stmt, where, format, what.name))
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
    explain_partial (outlook::hopeful, stmt, missing);
}

/* Check the builtin WHAT of STMT for the lack of other lanes in OpenMP, or as
   a reduction in OpenACC.  Return whether it has what it needs.  */
bool
checker::check_lone (const gimple *stmt, const collective &what)
{
  const divergence &hopeful = verdicts (outlook::hopeful);
  if (!m_lone_code)
    m_lone_code.reset (new lone_code (m_fun, hopeful));
  if (!m_lone_code->contains_p (stmt)
      || !(shuffle_p (stmt, what)
	       ? !copied_constant (gimple_call_arg (stmt, 0))
		     && hopeful.miss_at (stmt).kind
	       : m_lone_code->combines_in_vain_p (stmt)))
    return true;

  if (hopeful.single_axes (gimple_bb (stmt)) & RC_LANE)
    report_partial (stmt, what, RC_LANE, vector_single_format);
  else
    {
      message_group group;
      if (report (stmt, site_location (m_fun, stmt),
		  "%qs needs other lanes, but here a warp has only one "
		  "[reconv-divergent]",
		  what.name))
	explain_one_lane (m_fun, stmt);
    }
  return false;
}

/* Check that the lanes which the collective WHAT of STMT reads or names are
   there.  Return whether they are.  */
bool
checker::check_partners (const gimple *stmt, const collective &what)
{
  const divergence &hopeful = verdicts (outlook::hopeful);
  basic_block bb = gimple_bb (stmt);
  if (what.kind != collective_kind::assembly
      && !(shuffle_p (stmt, what) && hopeful.partial_axes (bb) & RC_LANE
	   && hopeful.simd_mode_of (stmt) != simd_mode::outside))
    return true;

  static const char *const formats[]
      = { nullptr,
	  "%qs may read a lane that does not take part [reconv-divergent]",
	  "the member mask of %qs may leave out the lane that runs it "
	  "[reconv-divergent]",
	  "the member mask of %qs may name a lane that does not arrive "
	  "[reconv-divergent]" };
  rc_miss miss = hopeful.miss_at (stmt);
  if (miss.kind)
    report_partial (stmt, what, RC_LANE, formats[miss.kind], miss);
  return !miss.kind;
}

/* Check that all who must arrive at the collective WHAT of STMT can.  Return
   whether they can.  */
bool
checker::check_arrivals (const gimple *stmt, const collective &what)
{
  if (what.kind != collective_kind::assembly
      && what.kind != collective_kind::builtin)
    return true;
  if (what.kind == collective_kind::assembly && paired_p (stmt))
    return true;
  const divergence &hopeful = verdicts (outlook::hopeful);
  basic_block bb = gimple_bb (stmt);

  /* For a gang's builtin that is an error, which comes later.  */
  if (hopeful.single_axes (bb) && gang_collective_p (builtin_of (stmt)))
    return false;

  rc_axes needed = needed_axes (stmt);
  rc_axes missing = hopeful.partial_axes (bb) & needed;
  bool single = hopeful.single_axes (bb) & RC_LANE
		&& (needed || shuffle_p (stmt, what));
  if ((single || missing & RC_LANE) && under_full_mask_p (m_fun, hopeful, bb))
    {
      if (single || !(missing &= ~RC_LANE))
	return true;
    }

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
  else
    return (what.kind != collective_kind::builtin || check_lone (stmt, what))
	   && check_partners (stmt, what);
  return false;
}

/* Whether the collective STMT belongs to the statement after the last call of
   reconv_allow_partial.  Inlining may have put several there.  */
bool
checker::allowed_p (const gimple *stmt)
{
  if (!m_allowance)
    return false;
  location_t place
      = location_in (frame_of (m_allowance), gimple_location (stmt));
  if (!m_allowed)
    m_allowed = place;
  if (!place || precedes_p (m_allowed, place))
    m_allowance = nullptr;
  return m_allowance;
}

/* Check the statements of BB, and return whether one is a collective of the
   user's.  Blocks must come in reverse postorder.  */
bool
checker::check_block (basic_block bb)
{
  bool found = false;
  for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
       gsi_next (&gsi))
    {
      const gimple *stmt = gsi_stmt (gsi);
      warp_builtin op = builtin_of (stmt);
      collective what = users_collective (m_fun, stmt);
      found |= bool (what);
      if ((!what && op == warp_builtin::none) || !speaks_for_p (stmt)
	  || settings_of (m_fun, stmt).warn == severity::off)
	continue;

      if (op == warp_builtin::assert_uniform)
	check_uniform (as_a<const gcall *> (stmt));
      else if (op == warp_builtin::assert_converged)
	check_converged (as_a<const gcall *> (stmt));
      else if (op == warp_builtin::allow_partial)
	{
	  m_allowance = stmt;
	  m_allowed = UNKNOWN_LOCATION;
	}
      else if (what && !allowed_p (stmt))
	check_arrivals (stmt, what);
    }
  return found;
}

} // namespace

bool
warning_p (const function *fun)
{
  return warp_code_p (fun) && !leftover_p (fun);
}

unsigned
warn_about_source (function *fun)
{
  checker run (fun);
  auto_vec<int> order;
  order.safe_grow (n_basic_blocks_for_fn (fun));
  order.truncate (
      pre_and_rev_post_order_compute (nullptr, order.address (), false));
  bool found = false;
  for (int index : order)
    found |= run.check_block (BASIC_BLOCK_FOR_FN (fun, index));
  checked_functions ().put (DECL_UID (fun->decl), found);
  return 0;
}

} // namespace reconv
