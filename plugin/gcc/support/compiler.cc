/* Facts about the compiler that loaded the plugin.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "plugin-version.h"
#include "support/compiler.h"

namespace reconv {

/* The index of the option NAME, or -1.  */

static int
option_index (const char *name)
{
  size_t index = find_opt (name + 1, ~0U);
  return index < cl_options_count ? (int) index : -1;
}

/* Tell the compilers apart by an option that only one of them has.  */

compiler_kind
this_compiler ()
{
  static const compiler_kind kind
      = option_index ("-muniform-simt") >= 0         ? compiler_kind::nvptx
	: option_index ("-mgang-private-size=") >= 0 ? compiler_kind::amdgcn
						     : compiler_kind::host;
  return kind;
}

int
option_value (const char *name)
{
  int index = option_index (name);
  if (index < 0)
    return 0;
  cl_option_state state;
  if (!get_option_state (opaque_options (), index, &state))
    return 0;
  return state.size == sizeof (int) ? *(const int *) state.data
				    : *(const signed char *) state.data;
}

const char *
option_choice (const char *name)
{
  const char *choice = "";
  enum_value_to_arg (cl_enums[cl_options[option_index (name)].var_enum].values,
		     &choice, option_value (name), ~0U);
  return choice;
}

long
nvptx_architecture ()
{
  return strtol (option_choice ("-misa=") + strlen ("sm_"), nullptr, 10);
}

long
nvptx_version ()
{
  char *minor;
  long major = strtol (option_choice ("-mptx="), &minor, 10);
  return 10 * major + (*minor == '.' ? strtol (minor + 1, nullptr, 10) : 0);
}

void
set_option_value (const char *name, int value)
{
  set_option (opaque_options (), nullptr, option_index (name), value, nullptr,
	      {}, UNKNOWN_LOCATION, nullptr);
}

bool
offloading_p ()
{
  static const bool on
      = option_value ("-fopenacc") || option_value ("-fopenmp");
  return on;
}

bool
linking_p ()
{
  return strcmp (lang_hooks.name, "GNU GIMPLE") == 0;
}

/* The optimization level is no named option, so ask the gate of the pipeline
   NAME.  */

static opt_pass *
pipeline_named (const char *name)
{
  opt_pass *pass = g->get_passes ()->all_passes;
  while (strcmp (pass->name, name) != 0)
    pass = pass->next;
  return pass;
}

bool
optimizing_p (function *fun)
{
  static opt_pass *const pipeline = pipeline_named ("*all_optimizations");
  return pipeline->gate (fun);
}

bool
unoptimized_p (function *fun)
{
  static opt_pass *const pipeline = pipeline_named ("*all_optimizations_g");
  return !optimizing_p (fun) && !pipeline->gate (fun);
}

/* The configuration differs between a host compiler and its own offload
   compilers, so plugin_default_version_check is too strict.  This runs in a
   GCC whose interfaces are unknown: use nothing of it.  */

bool
check_version (const plugin_gcc_version *version)
{
  const plugin_gcc_version *built = &gcc_version;
  if (strcmp (version->basever, built->basever) == 0
      && strcmp (version->datestamp, built->datestamp) == 0
      && strcmp (version->devphase, built->devphase) == 0
      && strcmp (version->revision, built->revision) == 0)
    return true;

  fprintf (stderr,
	   "error: reconv was built for GCC %s (%s%s%s), but this is "
	   "GCC %s (%s%s%s); build it for this compiler\n",
	   built->basever, built->datestamp, built->devphase, built->revision,
	   version->basever, version->datestamp, version->devphase,
	   version->revision);
  return false;
}

} // namespace reconv
