/* Let the source find reconv.h and the Fortran module with no flag.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "driver/include-path.h"
#include "driver/offload.h"
#include "incpath.h"

/* These belong to front ends, so each compiler lacks one or both.  */
/* NOLINTNEXTLINE(readability-redundant-declaration) */
void add_path (char *, incpath_kind, int, bool) __attribute__ ((weak));
void gfc_add_intrinsic_modules_path (const char *) __attribute__ ((weak));

namespace reconv {

/* They lie in include/ beside the plugin, whether built or installed.  */
void
add_include_path ()
{
  const char *plugin = plugin_path ();
  char *folder
      = xasprintf ("%.*sinclude", int (lbasename (plugin) - plugin), plugin);
  if (gfc_add_intrinsic_modules_path)
    gfc_add_intrinsic_modules_path (folder);
  if (add_path)
    add_path (xstrdup (folder), INC_SYSTEM, true, false);
  free (folder);
}

} // namespace reconv
