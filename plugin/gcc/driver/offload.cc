/* Load the plugin into the device compilers too.
   SPDX-License-Identifier: GPL-3.0-or-later

   -fplugin reaches only the host compiler.  But GCC stores each
   -foffload-options= of its command line in the object, and the link hands
   them to the device compilers, so the plugin adds some of its own.

   The options of all objects reach one device compiler.  Hence the path is
   canonical, and the settings are not among them: those travel with each
   function (see function-info.h).  */

#include "support/gcc-api.h"
#include "driver/offload.h"
#include "support/compiler.h"
#include "driver/options.h"
#include "support/hooks.h"

namespace reconv {

const char *
plugin_path ()
{
  static const char *path;
  if (!path)
    {
      Dl_info info;
      dladdr ((void *) plugin_path, &info);
      path = lrealpath (info.dli_fname);
    }
  return path;
}

/* Append to OPTIONS one that passes the concatenation of HEAD and TAIL to
   the device compilers.  lto-wrapper splits it with buildargv.  */

static void
forward (vec<cl_decoded_option> &options, const char *head,
	 const char *tail = "")
{
  char *quoted = XNEWVEC (char, 2 * (strlen (head) + strlen (tail)) + 1);
  char *end = quoted;
  for (const char *part : { head, tail })
    for (; *part; *end++ = *part++)
      if (ISSPACE (*part) || strchr ("\\'\"", *part))
	*end++ = '\\';
  *end = '\0';

  cl_decoded_option option;
  generate_option (find_opt ("foffload-options=", CL_COMMON), quoted, 1,
		   CL_COMMON, &option);
  options.safe_push (option);
}

/* Append the plugin and the arguments that ask for output to OPTIONS.  */

static void
forward_plugin (vec<cl_decoded_option> &options)
{
  forward (options, "-fplugin=", plugin_path ());

  char *name = xstrdup (lbasename (plugin_path ()));
  strip_off_ending (name, (int) strlen (name));
  const char *prefix = concat ("-fplugin-arg-", name, "-", nullptr);
  free (name);

  if (output.dump_split)
    forward (options, prefix, "dump=split");
  if (output.dump_divergence)
    forward (options, prefix, "dump=divergence");
  if (output.dump_verify)
    forward (options, prefix, "dump=verify");
  if (output.stats)
    forward (options, prefix, "stats");
  /* The link may run in another directory.  */
  if (output.graph && IS_ABSOLUTE_PATH (output.graph))
    forward (options, prefix, concat ("graph=", output.graph, nullptr));
  else if (output.graph)
    forward (options, prefix,
	     concat ("graph=", getpwd (), "/", output.graph, nullptr));
}

/* The new options go before the user's, so that the user's own
   -foffload-options= can give the plugin arguments or override them.  */

void
forward_to_device_compilers ()
{
  if (this_compiler () != compiler_kind::host || !offloading_p ())
    return;

  const cl_decoded_option *begin = save_decoded_options;
  const cl_decoded_option *end = begin + save_decoded_options_count;
  auto_vec<cl_decoded_option> options;
  options.safe_push (*begin); /* The program's name.  */
  forward_plugin (options);
  for (const cl_decoded_option *option = begin + 1; option != end; option++)
    {
      const char *text = option->orig_option_with_args_text;
      if (startswith (text, "-fdiagnostics-")
	  || startswith (text, "-fno-diagnostics-")
	  || startswith (text, "-fopt-info"))
	forward (options, text);
      options.safe_push (*option);
    }

  replace_saved_options (options);
}

} // namespace reconv
