/* Looking through the copies that unoptimized code has.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "support/copies.h"

namespace reconv {

/* What VALUE is a copy of, or else VALUE.  */

static tree
original_of (tree value)
{
  /* Unoptimized code has short chains; the bound keeps the time linear.  */
  const int longest_chain = 8;
  for (int i = 0; i < longest_chain && TREE_CODE (value) == SSA_NAME; i++)
    {
      const gimple *def = SSA_NAME_DEF_STMT (value);
      if (!def || !is_gimple_assign (def))
	break;
      tree source = gimple_assign_rhs1 (def);
      if (!gimple_assign_single_p (def)
	  && !(gimple_assign_cast_p (def)
	       && tree_nop_conversion_p (TREE_TYPE (value),
					 TREE_TYPE (source))))
	break;
      value = source;
    }
  return value;
}

tree
copied_constant (tree value)
{
  value = original_of (value);
  return TREE_CODE (value) == INTEGER_CST ? value : NULL_TREE;
}

const gimple *
copied_definition (tree value)
{
  value = original_of (value);
  return TREE_CODE (value) == SSA_NAME ? SSA_NAME_DEF_STMT (value) : nullptr;
}

} // namespace reconv
