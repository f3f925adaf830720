/* The entry point of reconv, which makes warp collectives safe to optimize.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "collectives/attributes.h"
#include "analysis/ipa.h"
#include "collectives/catalogue.h"
#include "support/compiler.h"
#include "diagnose/graphviz.h"
#include "driver/offload.h"
#include "protect/gates.h"
#include "driver/include-path.h"
#include "builtins/lower.h"
#include "protect/marks.h"
#include "driver/options.h"
#include "protect/protect.h"
#include "protect/reuse.h"
#include "support/pass.h"
#include "collectives/survey.h"
#include "protect/switches.h"
#include "verify/verify.h"
#include "diagnose/warn.h"
#include "collectives/warp-code.h"
#include "protect/front-end.h"
#include "protect/helpers.h"
#include "protect/shared-variables.h"
#include "protect/private-variables.h"
#include "protect/private-arguments.h"
#include "protect/lane-stack.h"
#include "protect/loop-starts.h"
#include "protect/cleanups.h"
#include "builtins/audit.h"

namespace reconv {

static bool
any_warp_code_p (const function *)
{
  return seen_warp_code;
}

static bool
nvptx_code_p (const function *fun)
{
  return this_compiler () == compiler_kind::nvptx && warp_code_p (fun);
}

/* Stages before the same pass run in this order.  */
/* clang-format off */
static const stage pipeline[] = {
  /* Lowering already copies cleanups and removes jumps.  */
  { GIMPLE_PASS, "*reconv_lowering", place::before, "omplower",
    nullptr, [] (function *fun) { return pin_loop_starts (fun) | add_ballast (fun); } },
  { GIMPLE_PASS, "reconv_ballast", place::after, "eh",
    nullptr, drop_ballast },
  /* The whole call graph is there, and nothing has been optimized.  */
  { SIMPLE_IPA_PASS, "reconv_survey", place::before, "build_ssa_passes",
    nullptr, survey_source },
  { GIMPLE_PASS, "*reconv_share", place::before, "ssa",
    warp_code_p, hold_shared_variables },
  /* The analysis needs SSA form.  Inlining copies collectives, rightly.  */
  { GIMPLE_PASS, "reconv_prepare", place::after, "ssa",
    warp_code_p, prepare },
  { GIMPLE_PASS, "reconv_verify", place::before, "einline",
    verifying_p, verify_and_forget },
  { GIMPLE_PASS, "*reconv_helpers", place::before, "einline",
    warp_code_p, inline_helpers },
  { SIMPLE_IPA_PASS, "*reconv_helpers", place::after, "opt_local_passes",
    any_warp_code_p, offload_helpers },
  /* The first optimization comes next.  */
  { GIMPLE_PASS, "reconv_split", place::after, "einline",
    any_warp_code_p, split_early },
  { GIMPLE_PASS, "reconv_draw", place::before, "early_optimizations",
    drawing_source_p, draw_graph },
  { GIMPLE_PASS, "reconv_pack", place::before, "release_ssa",
    warp_code_p, pack },

  /* A compiler that links sees all units, and has merged no functions.  */
  { IPA_PASS, "reconv_resurvey", place::before, "icf",
    nullptr, survey_linked },
  { SIMPLE_IPA_PASS, "reconv_partition", place::before, "simdclone",
    nullptr, survey_partition },
  { GIMPLE_PASS, "reconv_unpack", place::before, "oaccloops",
    any_warp_code_p, unpack },

  /* Inlining and cloning are decided, and no function has been compiled.  */
  { SIMPLE_IPA_PASS, "reconv_calls", place::before, "simdclone",
    analyse_calls_p, analyse_calls },

  { GIMPLE_PASS, "*reconv_private", place::before, "ompdevlow",
    nvptx_code_p, privatize_variables },
  { GIMPLE_PASS, "*reconv_variables", place::before, "ompdevlow",
    nvptx_code_p, share_variables },
  /* Lowering for the device has just ended: before "omptargetlink".  */
  { GIMPLE_PASS, "reconv_divergence", place::before, "omptargetlink",
    report_divergence_p, report_divergence },
  { GIMPLE_PASS, "reconv_warn", place::before, "omptargetlink",
    warning_p, warn_about_source },
  { GIMPLE_PASS, "reconv_audit", place::before, "omptargetlink",
    auditing_p, audit },
  { GIMPLE_PASS, "reconv_lower", place::before, "omptargetlink",
    may_have_builtins_p, lower_builtins },
  { GIMPLE_PASS, "reconv_resplit", place::before, "omptargetlink",
    warp_code_p, split_late },
  { GIMPLE_PASS, "reconv_draw_device", place::before, "omptargetlink",
    drawing_device_code_p, draw_graph },

  /* These passes are safe, but pins would stop them.  "cplxlower" follows
     "ch", and like "cdce" before it makes branches for threaders to use.  */
  { GIMPLE_PASS, "reconv_lift", place::before_each, "cunrolli",
    protecting_loops_p, lift },
  { GIMPLE_PASS, "reconv_resplit", place::after, "cunrolli",
    lifted_p, split_again },
  { GIMPLE_PASS, "reconv_lift", place::before_each, "ch",
    protecting_loops_p, lift },
  { GIMPLE_PASS, "reconv_resplit", place::after, "cplxlower",
    protecting_p, split_again },
  /* It is safe if threads leave the recursion together.  */
  { GIMPLE_PASS, "reconv_recursion", place::before_each, "tailr",
    protecting_p, judge_recursion },
  { GIMPLE_PASS, "reconv_resplit", place::after_each, "tailr",
    looping_p, split_as_before },
  /* No pass from here to the loop passes copies blocks.  */
  { GIMPLE_PASS, "reconv_calm", place::before, "isolate-paths",
    protecting_p, calm },
  /* These are safe if they decide on uniform values.  */
  { GIMPLE_PASS, "reconv_lift", place::before_each, "unswitch",
    protecting_loops_p, lift_for_unswitching },
  { GIMPLE_PASS, "reconv_lift", place::before_each, "lsplit",
    protecting_loops_p, lift_for_unswitching },
  { GIMPLE_PASS, "reconv_lift", place::before_each, "lversion",
    protecting_loops_p, lift_for_versioning },
  { GIMPLE_PASS, "reconv_resplit", place::after, "lversion",
    lifted_p, harden },
  { GIMPLE_PASS, "reconv_hold", place::before_each, "vect",
    protecting_loops_p, hold_outer_loops },
  { GIMPLE_PASS, "reconv_free", place::after, "vect",
    protecting_loops_p, free_outer_loops },
  { GIMPLE_PASS, "reconv_lift", place::before_each, "cunroll",
    protecting_loops_p, lift },
  { GIMPLE_PASS, "reconv_resplit", place::after, "cunroll",
    protecting_loops_p, split_calmly },
  { GIMPLE_PASS, "reconv_switches", place::before_each, "switchlower",
    protecting_p, chain_switches },
  { GIMPLE_PASS, "reconv_switches", place::before_each, "switchlower_O0",
    protecting_p, chain_switches },
  /* The last round of copying passes comes next.  */
  { GIMPLE_PASS, "reconv_reuse", place::before, "split-paths",
    protecting_p, reuse_results },
  { GIMPLE_PASS, "reconv_resplit", place::before, "split-paths",
    protecting_p, split_again },

  /* RTL cannot have the abnormal edges.  */
  { GIMPLE_PASS, "reconv_release", place::before, "optimized",
    protecting_p, release },
  { GIMPLE_PASS, "*reconv_arguments", place::before, "optimized",
    nvptx_code_p, privatize_arguments },
  { GIMPLE_PASS, "*reconv_reserve", place::before, "optimized",
    nvptx_code_p, reserve_lane_stack },
  { RTL_PASS, "*reconv_frame", place::before, "vregs",
    nvptx_code_p, record_frame },
  { GIMPLE_PASS, "reconv_anchor", place::after, "*warn_function_noreturn",
    protecting_p, anchor },
  { RTL_PASS, "reconv_follow", place::before, "vregs",
    protecting_p, follow_branches },
  { RTL_PASS, "reconv_check", place::before, "vregs",
    verifying_p, verify_expansion },
  /* The last pass that has a CFG.  */
  { RTL_PASS, "reconv_check", place::before, "*free_cfg",
    verifying_p, verify_and_forget },
};
/* clang-format on */

static const char *plugin_name;

void
note_warp_code ()
{
  if (seen_warp_code)
    return;
  seen_warp_code = true;
  register_callback (plugin_name, PLUGIN_OVERRIDE_GATE, override_gate,
		     nullptr);
  register_callback (plugin_name, PLUGIN_PASS_EXECUTION, before_pass, nullptr);
}

} // namespace reconv

int plugin_is_GPL_compatible;

int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *version)
{
  using namespace reconv;
  if (!check_version (version) || !parse_arguments (plugin))
    return 1;

  plugin_name = plugin->base_name;
  static plugin_info info
      = { RECONV_VERSION, "-fplugin-arg-reconv-help lists the arguments" };
  register_callback (plugin->base_name, PLUGIN_INFO, nullptr, &info);
  register_catalogue (plugin->base_name);
  register_source_attributes (plugin->base_name);
  watch_front_end ();
  for (const stage &s : pipeline)
    register_stage (plugin->base_name, s);
  if (output.dump_divergence)
    enable_dump ("reconv_divergence");
  if (output.dump_split)
    enable_dump ("reconv_split");
  if (output.dump_verify)
    enable_dump ("reconv_verify");
  add_include_path ();
  forward_to_device_compilers ();
  return 0;
}
