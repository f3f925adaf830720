/* What the plugin knows about a function of warp code.
   SPDX-License-Identifier: GPL-3.0-or-later

   The attribute's argument is a string with one letter for each field.
   Objects keep it until they are linked, so add new fields at the end: those
   that a string lacks keep their defaults.  */

#include "support/gcc-api.h"
#include "collectives/function-info.h"

namespace reconv {

static const char attribute_name[] = "reconv label";

/* Call VISIT on each field of L, in the stored order.  */

template <typename Info, typename Visitor>
static void
for_each_field (Info &info, Visitor visit)
{
  visit (info.settings.protect);
  visit (info.settings.verify_each);
  visit (info.settings.verify);
  visit (info.settings.warn);
  visit (info.settings.disabled);
  visit (info.offloaded);
  visit (info.fallback);
  visit (info.user);
  visit (info.known);
  visit (info.possible);
  visit (info.but_for_collectives);
}

bool
read_info (const_tree fndecl, function_info *result)
{
  tree attribute = lookup_attribute (attribute_name, DECL_ATTRIBUTES (fndecl));
  if (!attribute)
    return false;
  const char *text = TREE_STRING_POINTER (TREE_VALUE (TREE_VALUE (attribute)));
  for_each_field (*result, [&] (auto &field) {
    if (*text)
      field = (std::decay_t<decltype (field)>) (*text++ - '0');
  });
  return true;
}

void
write_info (tree fndecl, const function_info &value)
{
  char text[sizeof (function_info)];
  unsigned length = 0;
  for_each_field (value, [&] (auto field) {
    text[length++] = (char) ('0' + (int) field);
  });

  /* Declarations can share their lists.  */
  tree others = remove_attribute (attribute_name,
				  copy_list (DECL_ATTRIBUTES (fndecl)));
  DECL_ATTRIBUTES (fndecl) = tree_cons (
      get_identifier (attribute_name),
      build_tree_list (NULL_TREE, build_string (length, text)), others);
}

settings
settings_of (const function *fun)
{
  function_info info;
  return read_info (fun->decl, &info) ? info.settings : unit_settings;
}

} // namespace reconv
