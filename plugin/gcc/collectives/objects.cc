/* The objects of a link that this plugin did not build.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "collectives/objects.h"
#include "collectives/function-info.h"

namespace reconv {

const char *
object_of (const cgraph_node *node)
{
  return node->lto_file_data ? node->lto_file_data->file_name : "";
}

void
refuse_foreign_objects ()
{
  hash_set<const char *> named;
  cgraph_node *node;
  FOR_EACH_DEFINED_FUNCTION (node)
    if (const char *version = foreign_version (node->decl))
      if (!named.add (object_of (node)))
	error_at (UNKNOWN_LOCATION,
		  "%qs, with code from %qs, was compiled with reconv %s, but "
		  "this is reconv %s",
		  object_of (node), DECL_SOURCE_FILE (node->decl), version,
		  RECONV_VERSION);
  if (!named.is_empty ())
    fatal_error (UNKNOWN_LOCATION, "compile those objects again");
}

void
warn_about_object (const char *object, const cgraph_node *node)
{
  static auto *named = new hash_set<const char *>;
  if (!named->add (object))
    warning_at (
	DECL_SOURCE_LOCATION (node->decl), 0,
	"%qs has collectives but was compiled without %<-fplugin=reconv%>, "
	"so the host compiler may have broken them [reconv-unprotected]",
	object);
}

} // namespace reconv
