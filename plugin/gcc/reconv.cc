/* The entry point of reconv, which makes warp collectives safe to optimize.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "analysis/ipa.h"
#include "builtins/audit.h"
#include "builtins/gang.h"
#include "builtins/lower.h"
#include "collectives/attributes.h"
#include "collectives/purity.h"
#include "collectives/survey.h"
#include "collectives/warp-code.h"
#include "diagnose/dump.h"
#include "diagnose/graphviz.h"
#include "diagnose/one-lane.h"
#include "diagnose/warn.h"
#include "driver/include-path.h"
#include "driver/offload.h"
#include "driver/options.h"
#include "masks/calls.h"
#include "masks/simd-exits.h"
#include "masks/votes.h"
#include "optimize/optimize.h"
#include "optimize/reductions.h"
#include "protect/anchors.h"
#include "protect/cleanups.h"
#include "protect/dead-code.h"
#include "protect/dead-ends.h"
#include "protect/forks.h"
#include "protect/front-end.h"
#include "protect/helpers.h"
#include "protect/lane-stack.h"
#include "protect/loop-marks.h"
#include "protect/loop-starts.h"
#include "protect/native-frames.h"
#include "protect/passes.h"
#include "protect/private-frame.h"
#include "protect/private-variables.h"
#include "protect/serial-loops.h"
#include "protect/shared-variables.h"
#include "protect/sharing.h"
#include "protect/stages.h"
#include "protect/ties.h"
#include "support/compiler.h"
#include "support/pass.h"
#include "verify/verify.h"
#include "builtins/operands.h"

namespace reconv {

static bool
any_warp_code_p (const function *)
{
  return seen_warp_code;
}

static bool
nvptx_p (const function *)
{
  return this_compiler () == compiler_kind::nvptx;
}

static bool
nvptx_code_p (const function *fun)
{
  return nvptx_p (fun) && warp_code_p (fun);
}

static bool
nvptx_openmp_p (const function *fun)
{
  return nvptx_p (fun) && option_value ("-fopenmp") && !seen_error ();
}

/* The stages that have a fixed place; those before one pass run in this order.
   What happens around any other pass is in protect/passes.def.  */
/* clang-format off */
static const stage pipeline[] = {
  /* Lowering, which comes next, merges loops and copies cleanups.  */
  { GIMPLE_PASS, "*reconv_serial", place::before, "omplower",
    nullptr, note_serial_loops },
  { GIMPLE_PASS, "*reconv_starts", place::before, "omplower",
    nullptr, pin_loop_starts },
  { GIMPLE_PASS, "*reconv_ties", place::before, "omplower",
    nullptr, place_ties },
  { GIMPLE_PASS, "*reconv_ballast", place::before, "omplower",
    nullptr, add_ballast },
  { GIMPLE_PASS, "*reconv_loops", place::before, "omplower",
    nullptr, mark_parallel_loops },
  { GIMPLE_PASS, "*reconv_linear", place::after, "omplower",
    nullptr, serialize_linear_loops },
  { GIMPLE_PASS, "*reconv_ballast", place::after, "eh",
    nullptr, drop_ballast },

  /* The whole call graph is there, and nothing has been optimized.  */
  { SIMPLE_IPA_PASS, "reconv_survey", place::before, "build_ssa_passes",
    nullptr, survey_source },
  { GIMPLE_PASS, "*reconv_sharing", place::before, "ssa",
    nullptr, share_between_iterations },
  { GIMPLE_PASS, "*reconv_share", place::before, "ssa",
    warp_code_p, hold_shared_variables },
  { GIMPLE_PASS, "reconv_prepare", place::after, "ssa",
    warp_code_p, prepare },
  { GIMPLE_PASS, "*reconv_nothrow", place::after, "nothrow",
    warp_code_p, note_nothrow },

  /* The early passes.  Inlining copies collectives, rightly.  */
  { GIMPLE_PASS, "reconv_verify", place::before, "einline",
    verifying_p, verify_and_forget },
  { GIMPLE_PASS, "*reconv_helpers", place::before, "einline",
    warp_code_p, inline_helpers },
  { GIMPLE_PASS, "reconv_split", place::after, "einline",
    any_warp_code_p, split_early },
  { GIMPLE_PASS, "reconv_draw", place::before, "early_optimizations",
    drawing_source_p, draw_graph },
  { GIMPLE_PASS, "*reconv_summary", place::before, "release_ssa",
    warp_code_p, summarize },
  { SIMPLE_IPA_PASS, "*reconv_offload", place::after, "opt_local_passes",
    any_warp_code_p, offload_helpers },

  { IPA_PASS, "*reconv_untie", place::before, "analyzer",
    any_warp_code_p, untie_fallbacks },

  /* A compiler that links sees all units, and has merged no functions.  */
  { IPA_PASS, "reconv_resurvey", place::before, "icf",
    nullptr, survey_linked },

  /* Inlining and cloning are decided, and no function has been compiled.  */
  { SIMPLE_IPA_PASS, "reconv_partition", place::before, "simdclone",
    nullptr, survey_partition },
  { SIMPLE_IPA_PASS, "*reconv_nests", place::before, "simdclone",
    nvptx_openmp_p, serialize_outer_loops },
  { SIMPLE_IPA_PASS, "reconv_calls", place::before, "simdclone",
    analyse_calls_p, analyse_calls },
  { SIMPLE_IPA_PASS, "*reconv_stacks", place::before, "simdclone",
    nvptx_openmp_p, survey_lane_stacks },
  { SIMPLE_IPA_PASS, "*reconv_callees", place::before, "simdclone",
    nvptx_p, survey_callees },

  /* Lowering for the device.  */
  { GIMPLE_PASS, "*reconv_fallback", place::before, "oaccloops",
    any_warp_code_p, drop_early_marks },
  { GIMPLE_PASS, "*reconv_cancel", place::before, "oaccloops",
    nullptr, cancel_calls },
  { GIMPLE_PASS, "reconv_reductions", place::before, "oaccdevlow",
    optimize_p, lower_reductions },
  { GIMPLE_PASS, "*reconv_private", place::before, "ompdevlow",
    nvptx_code_p, privatize_variables },
  { GIMPLE_PASS, "*reconv_shared", place::before, "ompdevlow",
    nvptx_code_p, share_variables },

  /* It has just ended.  Lowering the builtins replaces collectives.  */
  { GIMPLE_PASS, "reconv_divergence", place::before, "omptargetlink",
    warp_code_p, report_divergence },
  { GIMPLE_PASS, "reconv_warn", place::before, "omptargetlink",
    warning_p, warn_about_source },
  { GIMPLE_PASS, "reconv_verify", place::before, "omptargetlink",
    verifying_p, verify_and_forget },
  { GIMPLE_PASS, "reconv_audit", place::before, "omptargetlink",
    auditing_p, audit },
  { GIMPLE_PASS, "reconv_lower", place::before, "omptargetlink",
    any_warp_code_p, lower_builtins },
  { GIMPLE_PASS, "reconv_gang", place::before, "omptargetlink",
    any_warp_code_p, lower_gang_builtins },
  { GIMPLE_PASS, "*reconv_exits", place::before, "omptargetlink",
    nvptx_code_p, sync_simd_exits },
  { GIMPLE_PASS, "reconv_butterflies", place::before, "omptargetlink",
    optimize_p, unroll_butterflies },
  { GIMPLE_PASS, "reconv_resplit", place::before, "omptargetlink",
    warp_code_p, split_late },
  { GIMPLE_PASS, "reconv_draw_device", place::before, "omptargetlink",
    drawing_device_code_p, draw_graph },

  /* The late passes.  */
  { GIMPLE_PASS, "reconv_replicate", place::before, "laddress",
    optimize_p, replicate_single_code },
  { GIMPLE_PASS, "reconv_reuse", place::before, "split-paths",
    warp_code_p, reuse },
  { GIMPLE_PASS, "reconv_masks", place::before, "optimized",
    warp_code_p, enforce },
  { GIMPLE_PASS, "*reconv_frame", place::before, "optimized",
    nvptx_code_p, prepare_private_frame },
  { GIMPLE_PASS, "*reconv_align", place::before, "optimized",
    optimize_p, align_gang_memory },
  { GIMPLE_PASS, "*reconv_fences", place::before, "optimized",
    nvptx_code_p, fence_forks },
  { GIMPLE_PASS, "*reconv_stack", place::before, "optimized",
    nvptx_code_p, reserve_lane_stack },

  /* RTL, up to the last pass that has a CFG.  */
  { RTL_PASS, "*reconv_stack", place::before, "vregs",
    nvptx_code_p, record_frame },
  { RTL_PASS, "reconv_follow", place::before, "vregs",
    warp_code_p, follow_branches },
  { RTL_PASS, "reconv_check", place::before, "vregs",
    verifying_p, verify_expansion },
  { RTL_PASS, "*reconv_frame", place::after, "vregs",
    nvptx_code_p, use_private_frame },
  { RTL_PASS, "*reconv_votes", place::before, "*free_cfg",
    nvptx_code_p, share_predicates },
  { RTL_PASS, "*reconv_guards", place::before, "*free_cfg",
    nvptx_code_p, guard_lane_stack },
  { RTL_PASS, "*reconv_operands", place::before, "*free_cfg",
    nvptx_code_p, narrow_operands },
  { RTL_PASS, "reconv_check", place::before, "*free_cfg",
    verifying_p, verify_and_forget },
  { RTL_PASS, "*reconv_unfork", place::before, "*free_cfg",
    optimize_p, drop_vector_forks },
  { RTL_PASS, "*reconv_forks", place::before, "*free_cfg",
    nvptx_code_p, repair_forks },
  { RTL_PASS, "*reconv_unfork", place::after, "mach",
    nvptx_code_p, restore_vector_axis },
  { RTL_PASS, "*reconv_ends", place::after, "mach",
    nvptx_code_p, close_skipped_ends },
  { RTL_PASS, "*reconv_native", place::before, "final",
    nvptx_code_p, use_native_frame },
  { RTL_PASS, "*reconv_native", place::after, "final",
    nvptx_code_p, restore_soft_stack },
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
  register_catalogue (plugin->base_name);
  register_source_attributes (plugin->base_name);
  watch_front_end ();
  prepare_to_watch_passes (plugin->base_name, override_gate, before_pass);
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
