/* What the plugin knows about a function of warp code.
   SPDX-License-Identifier: GPL-3.0-or-later

   The attribute's argument is a string with one letter for each field.
   Objects keep it until they are linked, so add new fields at the end: those
   that a string lacks keep their defaults.  */

#include "gcc-api.h"
#include "label.h"

namespace reconv {

static const char attribute_name[] = "reconv label";

/* Call VISIT on each field of L, in the stored order.  */

template <typename Label, typename Visitor>
static void
for_each_field (Label &l, Visitor visit)
{
  visit (l.settings.protect);
  visit (l.settings.verify_each);
  visit (l.settings.verify);
  visit (l.settings.warn);
  visit (l.settings.disabled);
  visit (l.offloaded);
  visit (l.fallback);
  visit (l.user);
  visit (l.known);
  visit (l.possible);
  visit (l.but_for_collectives);
}

bool
read_label (const_tree fndecl, label *result)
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
write_label (tree fndecl, const label &value)
{
  char text[sizeof (label)];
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
  label l;
  return read_label (fun->decl, &l) ? l.settings : unit_settings;
}

} // namespace reconv
