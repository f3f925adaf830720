/* What the attributes of a local variable say of who shares it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "support/variables.h"

namespace reconv {

static const char shared_attribute[] = "reconv shared";

int
number_attribute (const_tree decl, const char *name)
{
  tree found = lookup_attribute (name, DECL_ATTRIBUTES (decl));
  return found ? tree_to_shwi (TREE_VALUE (TREE_VALUE (found))) : 0;
}

void
set_number_attribute (tree decl, const char *name, int value)
{
  tree number = build_int_cst (integer_type_node, value);
  DECL_ATTRIBUTES (decl)
      = tree_cons (get_identifier (name), build_tree_list (NULL_TREE, number),
		   DECL_ATTRIBUTES (decl));
}

sharing
sharing_of (const_tree var)
{
  return sharing (number_attribute (var, shared_attribute));
}

void
note_sharing (tree var, sharing reason)
{
  if (reason > sharing_of (var))
    set_number_attribute (var, shared_attribute, int (reason));
}

bool
gang_private_p (const_tree var)
{
  return VAR_P (var)
	 && lookup_attribute ("oacc gang-private", DECL_ATTRIBUTES (var));
}

} // namespace reconv
