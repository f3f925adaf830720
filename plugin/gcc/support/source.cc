/* Where a statement stands in the user's source, despite inlining.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "support/source.h"

namespace reconv {

/* The device compilers know nothing of macros, so the host does the same.  */
location_t
user_location (location_t loc)
{
  return get_pure_location (expansion_point_location (loc));
}

/* The scope of the innermost inlined call that is or holds BLOCK, or null.  */
static tree
enclosing_frame (tree block)
{
  for (; block && TREE_CODE (block) == BLOCK;
       block = BLOCK_SUPERCONTEXT (block))
    if (inlined_function_outer_scope_p (block))
      return block;
  return NULL_TREE;
}

tree
frame_of (const gimple *stmt)
{
  return enclosing_frame (gimple_block (stmt));
}

location_t
location_in (const_tree frame, location_t loc)
{
  for (tree inner = enclosing_frame (LOCATION_BLOCK (loc)); inner != frame;
       inner = enclosing_frame (BLOCK_SUPERCONTEXT (inner)))
    {
      if (!inner)
	return UNKNOWN_LOCATION;
      loc = BLOCK_SOURCE_LOCATION (inner);
    }
  return user_location (loc);
}

/* Whether A and B lie in one file.  */
static bool
same_file_p (location_t a, location_t b)
{
  const char *first = LOCATION_FILE (a), *second = LOCATION_FILE (b);
  return first && second && strcmp (first, second) == 0;
}

location_t
site_location (const function *fun, const gimple *stmt, const_tree limit)
{
  location_t loc = gimple_location (stmt);
  for (tree frame = frame_of (stmt);
       frame && frame != limit
       && !same_file_p (loc, DECL_SOURCE_LOCATION (fun->decl));
       frame = enclosing_frame (BLOCK_SUPERCONTEXT (frame)))
    loc = BLOCK_SOURCE_LOCATION (frame);
  return user_location (loc);
}

/* The numbers of streamed locations are in no particular order.  */
bool
precedes_p (location_t a, location_t b)
{
  expanded_location first = expand_location (a), second = expand_location (b);
  return first.line && second.line && same_file_p (a, b)
	 && (first.line != second.line ? first.line < second.line
				       : first.column < second.column);
}

/* Streaming gives one place many locations, so compare them as text.  */
bool
first_report_p (location_t where, const char *kind)
{
  static auto *reported
      = new hash_set<const char *, false, nofree_string_hash>;
  expanded_location place = expand_location (where);
  char *key = xasprintf ("%s:%d:%d:%s", kind, place.line, place.column,
			 place.file ? place.file : "");
  if (!reported->add (key))
    return true;
  free (key);
  return false;
}

} // namespace reconv
