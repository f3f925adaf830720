/* The attributes `convergent' and `reconv_kernel'.
   SPDX-License-Identifier: GPL-3.0-or-later

   The front ends already fold `c ? f (x) : f (x)' and `f (x) - f (x)' if F is
   const or pure, so a convergent function loses those properties while it is
   being parsed.  */

#include "gcc-api.h"
#include "attributes.h"
#include "options.h"

namespace reconv {

/* Whether any function has been made convergent.  */
static bool seen_convergent;

bool
convergent_p (const_tree fndecl)
{
  return lookup_attribute ("convergent", DECL_ATTRIBUTES (fndecl));
}

bool
kernel_p (const_tree fndecl)
{
  return lookup_attribute ("reconv_kernel", DECL_ATTRIBUTES (fndecl));
}

bool
kernels_region_p (const_tree fndecl)
{
  return lookup_attribute ("oacc kernels", DECL_ATTRIBUTES (fndecl));
}

void
make_convergent (tree fndecl)
{
  seen_convergent = true;
  if (!convergent_p (fndecl))
    DECL_ATTRIBUTES (fndecl) = tree_cons (get_identifier ("convergent"),
					  NULL_TREE, DECL_ATTRIBUTES (fndecl));
}

void
give_side_effects (tree fndecl)
{
  TREE_READONLY (fndecl) = 0;
  DECL_PURE_P (fndecl) = 0;
  DECL_LOOPING_CONST_OR_PURE_P (fndecl) = 0;
}

/* Accept the attribute NAME on *NODE if that is a function.  */

static tree
handle_attribute (tree *node, tree name, tree, int, bool *no_add_attrs)
{
  if (TREE_CODE (*node) != FUNCTION_DECL)
    {
      warning (0, "%qE attribute applies only to functions", name);
      *no_add_attrs = true;
    }
  else if (is_attribute_p ("convergent", name))
    seen_convergent = true;
  return NULL_TREE;
}

static void
register_attributes (void *, void *)
{
  static attribute_spec specs[2];
  attribute_spec *spec = specs;
  for (const char *name : { "convergent", "reconv_kernel" })
    {
      spec->name = name;
      spec->decl_required = true;
      spec->handler = handle_attribute;
      register_attribute (spec++);
    }
}

/* If DECL is a convergent function, give it side effects and return true.  */

static bool
settle_declaration (tree decl)
{
  if (!decl || TREE_CODE (decl) != FUNCTION_DECL)
    return false;
  if (named_collective_p (decl))
    make_convergent (decl);
  if (!convergent_p (decl) || !unit_settings.uses (mechanism::effects))
    return false;
  give_side_effects (decl);
  return true;
}

static void
on_declaration (void *decl, void *)
{
  if ((tree) decl != error_mark_node
      && (TREE_READONLY ((tree) decl)
	  || (TREE_CODE ((tree) decl) == FUNCTION_DECL
	      && DECL_PURE_P ((tree) decl))))
    settle_declaration ((tree) decl);
}

/* A walk_tree callback: note the side effects of a convergent call.  */

static tree
settle_call (tree *node, int *, void *)
{
  if (TREE_CODE (*node) == CALL_EXPR
      && settle_declaration (get_callee_fndecl (*node)))
    TREE_SIDE_EFFECTS (*node) = 1;
  return NULL_TREE;
}

/* C++ announces neither member functions nor instances of templates, but it
   folds a body only after this event.  */

static void
on_body (void *fndecl, void *)
{
  on_declaration (fndecl, nullptr);
  if (seen_convergent)
    walk_tree_without_duplicates (&DECL_SAVED_TREE ((tree) fndecl),
				  settle_call, nullptr);
}

void
register_source_attributes (const char *plugin_name)
{
  register_callback (plugin_name, PLUGIN_ATTRIBUTES, register_attributes,
		     nullptr);
  register_callback (plugin_name, PLUGIN_FINISH_DECL, on_declaration, nullptr);
  register_callback (plugin_name, PLUGIN_PRE_GENERICIZE, on_body, nullptr);
}

} // namespace reconv
