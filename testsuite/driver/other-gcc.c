/* Load the plugin as GCC 99 would, with none of this GCC's symbols.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <dlfcn.h>
#include <stdio.h>

int
main (int argc, char **argv)
{
  /* The members of struct plugin_gcc_version.  */
  const char *version[] = { "99.1.0", "20990101", "", "", "" };
  void *plugin = argc == 2 ? dlopen (argv[1], RTLD_NOW) : NULL;
  if (!plugin)
    {
      puts (dlerror ());
      return 2;
    }
  int (*init) (void *, void *) = dlsym (plugin, "plugin_init");
  return init (NULL, version);
}
