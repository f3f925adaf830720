/* What the survey does about the calls of a function of warp code.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "collectives/callees.h"
#include "collectives/attributes.h"
#include "collectives/catalogue.h"
#include "collectives/function-info.h"
#include "collectives/runtime.h"

namespace reconv {

/* Lists the convergent functions that a function calls in other units.  Their
   declarations give way to the definitions when units are linked.  */
static const char imports_attribute[] = "reconv imports";

bool
unseen_p (cgraph_node *node)
{
  function_info info;
  return !node->definition && !read_info (node->decl, &info)
	 && !runtime_function_p (node->decl);
}

/* All copies of an inline function or a template are the same.  */
bool
replaceable_p (const cgraph_node *node)
{
  return DECL_WEAK (node->decl) && !DECL_COMDAT (node->decl);
}

void
export_convergent (cgraph_node *node)
{
  hash_set<cgraph_node *> listed;
  tree names = NULL_TREE;
  for (cgraph_edge *e = node->callees; e; e = e->next_callee)
    if (!e->callee->definition && convergent_p (e->callee->decl)
	&& !listed.add (e->callee))
      {
	tree name = DECL_ASSEMBLER_NAME (e->callee->decl);
	names = tree_cons (
	    NULL_TREE,
	    build_string (IDENTIFIER_LENGTH (name), IDENTIFIER_POINTER (name)),
	    names);
      }
  if (names)
    DECL_ATTRIBUTES (node->decl)
	= tree_cons (get_identifier (imports_attribute), names,
		     DECL_ATTRIBUTES (node->decl));
}

bool
import_convergent (cgraph_node *node)
{
  bool news = false;
  tree list
      = lookup_attribute (imports_attribute, DECL_ATTRIBUTES (node->decl));
  for (tree item = list ? TREE_VALUE (list) : NULL_TREE; item;
       item = TREE_CHAIN (item))
    {
      tree name = get_identifier (TREE_STRING_POINTER (TREE_VALUE (item)));
      cgraph_node *callee = cgraph_node::get_for_asmname (name);
      if (callee && !convergent_p (callee->decl))
	{
	  make_convergent (callee->decl);
	  news |= callee->definition;
	}
    }
  return news;
}

void
call_impure_twins (cgraph_node *node, hash_map<tree, tree> &twins)
{
  for (cgraph_edge *e = node->callees; e; e = e->next_callee)
    {
      tree decl = e->callee->decl;
      if (!(TREE_READONLY (decl) || DECL_PURE_P (decl))
	  || !unseen_p (e->callee))
	continue;
      /* A copy of this would not be resolved, and only offloaded code has it.
       */
      if (chooses_variant_p (e->callee))
	{
	  give_side_effects (decl);
	  continue;
	}

      tree &twin = twins.get_or_insert (decl);
      if (!twin)
	{
	  tree name = DECL_ASSEMBLER_NAME (decl);
	  twin = copy_node (decl);
	  SET_DECL_ASSEMBLER_NAME (twin, name);
	  give_side_effects (twin);
	}
      e->redirect_callee (cgraph_node::get_create (twin));
      gimple_call_set_fndecl (e->call_stmt, twin);
    }
}

void
update_calls_to (cgraph_node *node)
{
  for (cgraph_edge *e = node->callers; e; e = e->next_caller)
    if (e->call_stmt)
      {
	push_cfun (DECL_STRUCT_FUNCTION (e->caller->decl));
	update_stmt (e->call_stmt);
	update_ssa (TODO_update_ssa_only_virtuals);
	pop_cfun ();
      }
}

void
resolve_aliases ()
{
  auto_vec<cgraph_node *> aliases;
  cgraph_node *node;
  function_info info;
  bool protecting = false;
  FOR_EACH_DEFINED_FUNCTION (node)
    if (node->alias)
      aliases.safe_push (node);
    else
      protecting |= read_info (node->decl, &info) && info.settings.protect;
  if (!protecting)
    return;

  for (cgraph_node *alias : aliases)
    while (cgraph_edge *e = alias->callers)
      e->redirect_callee (alias->ultimate_alias_target ());
  for (cgraph_node *alias : aliases)
    if (!alias->referred_to_p ())
      alias->remove ();
}

/* Make NODE, whose body has stayed on the host, a mere declaration.  */

static void
undefine (cgraph_node *node)
{
  node->remove_from_same_comdat_group ();
  node->reset ();
  node->set_comdat_group (NULL_TREE);
  DECL_EXTERNAL (node->decl) = TREE_PUBLIC (node->decl) = true;
  DECL_COMDAT (node->decl) = DECL_WEAK (node->decl) = false;
}

void
forget_the_host ()
{
  auto_vec<cgraph_node *> hollow;
  cgraph_node *node;
  FOR_EACH_FUNCTION (node)
    {
      /* x86 returns an empty class in no register, and a device in memory.  */
      tree result = TYPE_MAIN_VARIANT (TREE_TYPE (TREE_TYPE (node->decl)));
      if (TYPE_EMPTY_P (result))
	for (; result; result = TYPE_NEXT_VARIANT (result))
	  TYPE_EMPTY_P (result) = false;

      /* The destructor of an exception, for one, is only referred to.  */
      if (node->definition && !node->ultimate_alias_target ()->analyzed)
	hollow.safe_push (node);
    }
  for (cgraph_node *function : hollow)
    undefine (function);
}

} // namespace reconv
