/* The attributes `convergent' and `reconv_kernel'.
   SPDX-License-Identifier: GPL-3.0-or-later

   The front ends already fold `c ? f (x) : f (x)' and `f (x) - f (x)' if F is
   const or pure, so a convergent function loses those properties while it is
   being parsed.  */

#include "gcc-api.h"
#include "attributes.h"
#include "options.h"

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

void
make_convergent (tree fndecl)
{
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

/* If DECL is a convergent function, take `const' and `pure' from it.  */

static void
settle_declaration (tree decl)
{
  if (TREE_CODE (decl) == FUNCTION_DECL
      && (TREE_READONLY (decl) || DECL_PURE_P (decl))
      && unit_settings.uses (mechanism::effects)
      && (convergent_p (decl) || named_collective_p (decl)))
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
  else if (is_attribute_p ("convergent", name)
	   && unit_settings.uses (mechanism::effects))
    give_side_effects (*node);
  return NULL_TREE;
}

static const char *const purity_attributes[] = { "const", "pure" };

/* Have one of the attributes above give way to an earlier `convergent'.  C++
   has no event for a member function or an instance of a template.  */

template <unsigned Index>
static void
wrap_purity_attribute ()
{
  attribute_spec *spec = const_cast<attribute_spec *> (
      lookup_attribute_spec (get_identifier (purity_attributes[Index])));
  if (!spec || !spec->handler)
    return;
  static const auto original = spec->handler;
  spec->handler
      = [] (tree *node, tree name, tree args, int flags, bool *no_add) {
	  tree result = original (node, name, args, flags, no_add);
	  settle_declaration (*node);
	  return result;
	};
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
  wrap_purity_attribute<0> ();
  wrap_purity_attribute<1> ();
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
