/* The entry point of reconv, which makes warp collectives safe to optimize.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gcc-api.h"
#include "attributes.h"
#include "calls.h"
#include "compiler.h"
#include "forward.h"
#include "include-path.h"
#include "lower.h"
#include "options.h"
#include "stage.h"
#include "survey.h"
#include "warp-code.h"

namespace reconv {

/* Stages before the same pass run in this order.  */
/* clang-format off */
static const stage pipeline[] = {
  /* The whole call graph is there, and nothing has been optimized.  */
  { SIMPLE_IPA_PASS, "reconv_survey", place::before, "build_ssa_passes",
    nullptr, survey_source },
  /* A compiler that links sees all units, and has merged no functions.  */
  { IPA_PASS, "reconv_resurvey", place::before, "icf",
    nullptr, survey_linked },

  /* Inlining and cloning are decided, and no function has been compiled.  */
  { SIMPLE_IPA_PASS, "reconv_calls", place::before, "simdclone",
    analyse_calls_p, analyse_calls },

  /* Lowering for the device has just ended: before "omptargetlink".  */
  { GIMPLE_PASS, "reconv_divergence", place::before, "omptargetlink",
    report_divergence_p, report_divergence },
  { GIMPLE_PASS, "reconv_lower", place::before, "omptargetlink",
    may_have_builtins_p, lower_builtins },
};
/* clang-format on */

} // namespace reconv

int plugin_is_GPL_compatible;

int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *version)
{
  using namespace reconv;
  if (!check_version (version) || !parse_arguments (plugin))
    return 1;

  static plugin_info info
      = { RECONV_VERSION, "-fplugin-arg-reconv-help lists the arguments" };
  register_callback (plugin->base_name, PLUGIN_INFO, nullptr, &info);
  register_source_attributes (plugin->base_name);
  for (const stage &s : pipeline)
    register_stage (plugin->base_name, s);
  if (output.dump_divergence)
    enable_dump ("reconv_divergence");
  add_include_path ();
  forward_to_device_compilers ();
  return 0;
}
