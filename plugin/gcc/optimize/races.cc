/* Which loads may give the warps of a long vector different values.
   SPDX-License-Identifier: GPL-3.0-or-later

   The lanes of a warp load at one time, but the warps of a vector do not.  A
   program that reads a bound which other gangs improve has a race, yet GCC
   gives the whole gang one value.  With two, its warps could part for good.

   So they all make a load only if the region writes nothing of that type, or
   if it is of mapped data whose address the region only loads through.  */

#include "support/gcc-api.h"
#include "optimize/races.h"
#include "optimize/actions.h"
#include "support/gimple-utils.h"
#include "support/variables.h"

namespace reconv {

/* Whether POINTER is used for anything but loads.  */
static bool
exposed_p (tree pointer)
{
  imm_use_iterator uses;
  gimple *user;
  if (TREE_CODE (pointer) != SSA_NAME)
    return true;
  FOR_EACH_IMM_USE_STMT (user, uses, pointer)
    if (!is_gimple_debug (user)
	&& (!gimple_assign_load_p (user) || gimple_store_p (user)))
      return true;
  return false;
}

/* Whether STMT works on the total of a reduction, or its PLACE, which may be
   null, is in the memory of its gang.  */
static bool
within_gang_p (gimple *stmt, tree place)
{
  bool found = false;
  for_each_name (stmt, SSA_OP_USE, [&] (int version) {
    found |= finds_total_p (SSA_NAME_DEF_STMT (ssa_name (version)));
  });
  return found || (place && gang_private_p (get_base_address (place)));
}

/* A call or an asm may write any type, which is what the alias set 0 says.  */
void
races::note_write (gimple *stmt)
{
  alias_set_type set
      = is_gimple_assign (stmt) ? get_alias_set (gimple_assign_lhs (stmt)) : 0;
  if (!m_written.contains (set))
    m_written.safe_push (set);
}

races::races (function *fun)
{
  for (gimple *stmt : statements_of (fun))
    if (loads_launch_data_p (stmt))
      {
	if (tree field = gimple_assign_rhs1 (stmt);
	    exposed_p (gimple_assign_lhs (stmt)))
	  m_exposed.add (TREE_OPERAND (field, 1));
      }
    else if (writes_shared_p (stmt)
	     && !within_gang_p (stmt, is_gimple_assign (stmt)
					  ? gimple_assign_lhs (stmt)
					  : NULL_TREE))
      note_write (stmt);
}

bool
races::may_race_p (gimple *stmt) const
{
  if (!gimple_assign_load_p (stmt) || !reads_shared_p (stmt)
      || within_gang_p (stmt, gimple_assign_rhs1 (stmt)))
    return false;
  tree place = gimple_assign_rhs1 (stmt);
  if (gimple *source = pointer_behind (place);
      source && loads_launch_data_p (source)
      && !m_exposed.contains (TREE_OPERAND (gimple_assign_rhs1 (source), 1)))
    return false;
  return std::any_of (
      m_written.begin (), m_written.end (), [&] (alias_set_type set) {
	return alias_sets_conflict_p (set, get_alias_set (place));
      });
}

} // namespace reconv
