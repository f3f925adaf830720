/* What the plugin knows about a function of warp code.
   SPDX-License-Identifier: GPL-3.0-or-later

   The attribute has one argument, with a letter for each field.  Its value
   holds the fields that can affect code.  Its purpose holds the plugin's
   version, a blank and the other fields: GCC ignores a purpose when it
   compares functions, so diagnostic flags do not decide which ones it merges.
   Every version must keep the attribute's name and the start of that purpose.
 */

#include "support/gcc-api.h"
#include "collectives/function-info.h"
#include "support/source.h"

namespace reconv {

static const char attribute_name[] = "reconv info";
static const char version[] = RECONV_VERSION " ";

/* Call VISIT on each field of INFO that can affect code...  */
template <typename Info, typename Visitor>
static void
for_code_fields (Info &info, Visitor visit)
{
  visit (info.settings.protect);
  visit (info.settings.disabled);
  visit (info.settings.audit);
  visit (info.settings.optimization);
  visit (info.offloaded);
  visit (info.fallback);
  visit (info.user);
  visit (info.known);
  visit (info.possible);
  visit (info.but_for_collectives);
}

/* ... and on each that only affects diagnostics.  */
template <typename Info, typename Visitor>
static void
for_diagnostic_fields (Info &info, Visitor visit)
{
  visit (info.settings.verify_each);
  visit (info.settings.verify);
  visit (info.settings.warn);
}

/* The argument of FNDECL's attribute, or null.  */
static tree
argument_of (const_tree fndecl)
{
  tree attribute = lookup_attribute (attribute_name, DECL_ATTRIBUTES (fndecl));
  return attribute ? TREE_VALUE (attribute) : NULL_TREE;
}

bool
read_info (const_tree fndecl, function_info *result)
{
  tree argument = argument_of (fndecl);
  if (!argument)
    return false;

  const char *text = TREE_STRING_POINTER (TREE_VALUE (argument));
  auto read = [&] (auto &field) {
    field = (std::decay_t<decltype (field)>) (*text++ - '0');
  };
  for_code_fields (*result, read);
  text = TREE_STRING_POINTER (TREE_PURPOSE (argument)) + strlen (version);
  for_diagnostic_fields (*result, read);
  return true;
}

void
write_info (tree fndecl, const function_info &value)
{
  char text[sizeof version + sizeof (function_info)];
  unsigned length = 0;
  auto write = [&] (auto field) { text[length++] = char ('0' + int (field)); };
  for_code_fields (value, write);
  tree code = build_string (length, text);
  length = stpcpy (text, version) - text;
  for_diagnostic_fields (value, write);
  tree argument = build_tree_list (build_string (length, text), code);

  /* Declarations can share their lists.  */
  tree others = remove_attribute (attribute_name,
				  copy_list (DECL_ATTRIBUTES (fndecl)));
  DECL_ATTRIBUTES (fndecl)
      = tree_cons (get_identifier (attribute_name), argument, others);
}

const char *
foreign_version (const_tree fndecl)
{
  if (lookup_attribute ("reconv label", DECL_ATTRIBUTES (fndecl)))
    return "0.1.0";
  tree argument = argument_of (fndecl);
  const char *text
      = argument ? TREE_STRING_POINTER (TREE_PURPOSE (argument)) : version;
  return startswith (text, version) ? nullptr
				    : xstrndup (text, strcspn (text, " "));
}

settings
settings_of (const function *fun)
{
  function_info info;
  return read_info (fun->decl, &info) ? info.settings : unit_settings;
}

bool
read_inlined_info (const gimple *stmt, function_info *result)
{
  tree frame = frame_of (stmt);
  tree origin = frame ? block_ultimate_origin (frame) : NULL_TREE;
  return origin && TREE_CODE (origin) == FUNCTION_DECL
	 && read_info (origin, result);
}

settings
settings_of (const function *fun, const gimple *stmt)
{
  function_info info;
  return read_inlined_info (stmt, &info) ? info.settings : settings_of (fun);
}

} // namespace reconv
