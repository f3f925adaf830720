/* Where a statement stands in the user's source, despite inlining.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gcc-api.h"
#include "source.h"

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

/* The numbers of streamed locations are in no particular order.  */
bool
precedes_p (location_t a, location_t b)
{
  expanded_location first = expand_location (a), second = expand_location (b);
  return first.line && second.line && strcmp (first.file, second.file) == 0
	 && (first.line != second.line ? first.line < second.line
				       : first.column < second.column);
}

} // namespace reconv
