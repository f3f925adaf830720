/* Numbers that follow a statement through GIMPLE and RTL.
   SPDX-License-Identifier: GPL-3.0-or-later

   The location is the one thing that every copy of a statement keeps, that
   its insns inherit, and that no optimization depends on.  A location has a
   range, whose two ends are locations with ranges of their own.  Nothing ever
   asks where the end of a range starts, so the identity is kept there: lines,
   columns, underlines and debug information all stay as they are.

   Ranges are not streamed, so each compiler gives its own identities.  */

#include "support/gcc-api.h"
#include "support/identity.h"

namespace reconv {

/* Real locations stay below this, and those of macros far above.  */
static const location_t first_identity = LINE_MAP_MAX_LOCATION;

static identity last_identity;

identity
identity_of (location_t loc)
{
  if (!IS_ADHOC_LOC (loc))
    return 0;
  location_t finish = get_range_from_loc (line_table, loc).m_finish;
  if (!IS_ADHOC_LOC (finish))
    return 0;
  location_t number
      = get_range_from_loc (line_table, finish).m_start - first_identity;
  return number <= (location_t) last_identity ? (identity) number : 0;
}

location_t
with_new_identity (location_t loc)
{
  if (LOCATION_LOCUS (loc) == UNKNOWN_LOCATION)
    loc = set_block (DECL_SOURCE_LOCATION (current_function_decl),
		     LOCATION_BLOCK (loc));
  source_range range = get_range_from_loc (line_table, loc);
  location_t finish = get_pure_location (range.m_finish);
  if (finish == UNKNOWN_LOCATION)
    finish = get_pure_location (loc);
  source_range carrier = { first_identity + ++last_identity, finish };
  range.m_finish = relocate (finish, carrier, UNKNOWN_LOCATION);
  return relocate (get_pure_location (loc), range, loc);
}

} // namespace reconv
