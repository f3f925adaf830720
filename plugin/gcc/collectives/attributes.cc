/* The attributes `convergent' and `reconv_kernel'.
   SPDX-License-Identifier: GPL-3.0-or-later

   The front ends already fold `c ? f (x) : f (x)' and `f (x) - f (x)' if F is
   const or pure, before anyone can know what F reaches.  So a convergent
   function loses those properties while it is being parsed, and in a unit that
   may offload, the user's other functions get them only after parsing.  */

#include "support/gcc-api.h"
#include "collectives/attributes.h"
#include "driver/options.h"
#include "support/hooks.h"
#include "collectives/runtime.h"
#include "support/compiler.h"
#include "collectives/catalogue.h"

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

/* Whether NAME is the qualified name FULL, from which it may leave out the
   arguments of templates.  */

static bool
qualified_name_p (const char *full, const char *name)
{
  for (unsigned depth = 0; *full; full++)
    if (depth == 0 && *full == *name)
      name++;
    else if (*full == '<')
      depth++;
    else if (depth == 0)
      return false;
    else if (*full == '>')
      depth--;
  return !*name;
}

bool
named_collective_p (tree fndecl)
{
  if (!DECL_NAME (fndecl))
    return false;
  for (const char *name : collective_names)
    if (strcmp (name, "*") == 0
	    ? !runtime_name_p (fndecl)
	    : id_equal (DECL_NAME (fndecl), name)
		  || (DECL_ASSEMBLER_NAME_SET_P (fndecl)
		      && id_equal (DECL_ASSEMBLER_NAME_RAW (fndecl), name))
		  || qualified_name_p (
		      lang_hooks.decl_printable_name (fndecl, 1), name))
      return true;
  return false;
}

/* The same by its unqualified name, all that can be asked while parsing.  */
static bool
maybe_named_collective_p (const_tree fndecl)
{
  for (const char *name : collective_names)
    {
      const char *colon = strrchr (name, ':');
      if (DECL_NAME (fndecl)
	  && id_equal (DECL_NAME (fndecl), colon ? colon + 1 : name))
	return true;
    }
  return false;
}

bool
collective_function_p (tree fndecl)
{
  return convergent_p (fndecl) || named_collective_p (fndecl)
	 || builtin_named (fndecl) != warp_builtin::none;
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

/* Whether DECL, which is being declared, may be a function of the user's that
   offloaded code calls.  */
static bool
may_be_offloaded_p (tree decl)
{
  return offloading_p () && DECL_NAME (decl) && !fndecl_built_in_p (decl)
	 && !(DECL_IN_SYSTEM_HEADER (decl)
	      && IDENTIFIER_POINTER (DECL_NAME (decl))[0] == '_');
}

/* Keep `const' and `pure' among the ATTRIBUTES of DECL from taking effect, for
   good or until apply_deferred_attributes.  */
static void
withhold_attributes (tree decl, tree *attributes)
{
  if (TREE_CODE (decl) != FUNCTION_DECL)
    return;
  for (const char *name : { "const", "pure" })
    if (lookup_attribute (name, *attributes))
      {
	bool collective = lookup_attribute ("convergent", *attributes)
			  || maybe_named_collective_p (decl);
	if (!collective && !may_be_offloaded_p (decl))
	  continue;
	*attributes = remove_attribute (name, copy_list (*attributes));
	add_attribute (decl, collective ? removable_name : name);
      }
}

void
apply_deferred_attributes (tree fndecl)
{
  bool constant = lookup_attribute ("const", DECL_ATTRIBUTES (fndecl));
  bool pure = lookup_attribute ("pure", DECL_ATTRIBUTES (fndecl));
  if (!(constant || pure) || removable_p (fndecl))
    return;
  TREE_READONLY (fndecl) |= constant;
  DECL_PURE_P (fndecl) |= pure;
  settle_declaration (fndecl);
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
    filter_attributes (withhold_attributes);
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
