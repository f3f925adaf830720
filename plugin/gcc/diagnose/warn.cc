/* Warnings about the source: collectives that cannot work, and assertions.
   SPDX-License-Identifier: GPL-3.0-or-later

   This finds what to check, and arrivals.cc and assertions.cc check it.  The
   pass runs after inlining and in up to three compilers, yet each place in the
   source is reported once.  */

#include "support/gcc-api.h"
#include "diagnose/warn.h"
#include "collectives/attributes.h"
#include "support/compiler.h"
#include "collectives/function-info.h"
#include "diagnose/arrivals.h"
#include "diagnose/assertions.h"
#include "support/source.h"
#include "collectives/warp-code.h"
#include "support/gimple-utils.h"

namespace reconv {

namespace {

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

/* The run of the pass on one function.  */
class checker
{
public:
  explicit checker (function *fun)
      : m_fun (fun), m_out (fun), m_arrivals (fun, m_out)
  {
  }
  bool check_block (basic_block bb);

private:
  bool allowed_p (const gimple *stmt);

  function *m_fun;
  reporter m_out;
  arrival_checker m_arrivals;

  /* The last call of reconv_allow_partial, and the place that it is for.  */
  const gimple *m_allowance = nullptr;
  location_t m_allowed = UNKNOWN_LOCATION;
};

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
	check_uniform (m_out, as_a<const gcall *> (stmt));
      else if (op == warp_builtin::assert_converged)
	check_converged (m_out, as_a<const gcall *> (stmt));
      else if (op == warp_builtin::allow_partial)
	{
	  m_allowance = stmt;
	  m_allowed = UNKNOWN_LOCATION;
	}
      else if (what && !allowed_p (stmt))
	m_arrivals.check (stmt, what);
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
