/* The attributes `convergent' and `reconv_kernel'.
   SPDX-License-Identifier: GPL-3.0-or-later

   The front ends already fold `c ? f (x) : f (x)' and `f (x) - f (x)' if F is
   const or pure, so a convergent function loses those properties while it is
   being parsed.  */

#include "support/gcc-api.h"
#include "collectives/attributes.h"
#include "driver/options.h"

namespace reconv {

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

static void
add_attribute (tree fndecl, const char *name)
{
  if (!lookup_attribute (name, DECL_ATTRIBUTES (fndecl)))
    DECL_ATTRIBUTES (fndecl) = tree_cons (get_identifier (name), NULL_TREE,
					  DECL_ATTRIBUTES (fndecl));
}

void
make_convergent (tree fndecl)
{
  add_attribute (fndecl, "convergent");
}

static const char removable_name[] = "reconv removable";

bool
removable_p (const_tree fndecl)
{
  return lookup_attribute (removable_name, DECL_ATTRIBUTES (fndecl));
}

void
give_side_effects (tree fndecl)
{
  if (!DECL_LOOPING_CONST_OR_PURE_P (fndecl))
    add_attribute (fndecl, removable_name);
  TREE_READONLY (fndecl) = 0;
  DECL_PURE_P (fndecl) = 0;
  DECL_LOOPING_CONST_OR_PURE_P (fndecl) = 0;
}

/* If DECL is a convergent function, take `const' and `pure' from it.  */

static void
settle_declaration (tree decl)
{
  if (TREE_CODE (decl) == FUNCTION_DECL
      && (TREE_READONLY (decl) || DECL_PURE_P (decl))
      && unit_settings.uses (mechanism::effects)
      && (convergent_p (decl) || maybe_named_collective_p (decl)))
    give_side_effects (decl);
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
  return NULL_TREE;
}

/* The target's own version of the hook below.  */
static void (*target_insert_attributes) (tree, tree *);

/* Implement TARGET_INSERT_ATTRIBUTES, which sees all *ATTRIBUTES of DECL
   before any is applied.  C++ has no event for a template's declaration.  */

static void
insert_attributes (tree decl, tree *attributes)
{
  target_insert_attributes (decl, attributes);
  if (TREE_CODE (decl) != FUNCTION_DECL || !*attributes
      || !(lookup_attribute ("convergent", *attributes)
	   || maybe_named_collective_p (decl)))
    return;
  for (const char *name : { "const", "pure" })
    if (lookup_attribute (name, *attributes))
      {
	*attributes = remove_attribute (name, copy_list (*attributes));
	add_attribute (decl, removable_name);
      }
}

static void
register_attributes (void *, void *)
{
  static attribute_spec specs[3];
  attribute_spec *spec = specs;
  for (const char *name : { "convergent", "reconv_kernel", removable_name })
    {
      spec->name = name;
      spec->decl_required = true;
      spec->handler = handle_attribute;
      register_attribute (spec++);
    }
  if (unit_settings.uses (mechanism::effects))
    {
      target_insert_attributes = targetm.insert_attributes;
      targetm.insert_attributes = insert_attributes;
    }
}

/* A declaration also has the properties of earlier ones.  */

static void
on_declaration (void *decl, void *)
{
  if (decl)
    settle_declaration ((tree) decl);
}

void
register_source_attributes (const char *plugin_name)
{
  register_callback (plugin_name, PLUGIN_ATTRIBUTES, register_attributes,
		     nullptr);
  register_callback (plugin_name, PLUGIN_FINISH_DECL, on_declaration, nullptr);
  register_callback (plugin_name, PLUGIN_FINISH_PARSE_FUNCTION, on_declaration,
		     nullptr);
}

} // namespace reconv
