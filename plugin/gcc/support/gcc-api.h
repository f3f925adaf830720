/* The part of GCC that reconv may use.
   SPDX-License-Identifier: GPL-3.0-or-later

   The plugin is built against the host compiler's headers and is also loaded
   into the offload compilers, for which no headers are installed.  Trees,
   GIMPLE, the CFG and SSA form are laid out alike in all of them.  Whatever
   is generated for a target is not, and is poisoned below.  */

#ifndef RECONV_GCC_API_H
#define RECONV_GCC_API_H

#define INCLUDE_ALGORITHM
#define INCLUDE_ARRAY
#define INCLUDE_DLFCN_H
#include <memory>
#define INCLUDE_MAP
#define INCLUDE_STRING
#define INCLUDE_VECTOR
#include "gcc-plugin.h"
#include "backend.h"
#include "target.h"
#include "rtl.h"
#include "tree.h"
#include "gimple.h"
#include "cfghooks.h"
#include "tree-pass.h"
#include "context.h"
#include "pass_manager.h"
#include "ssa.h"
#include "cgraph.h"
#include "diagnostic.h"
#include "opts.h"
#include "toplev.h"
#include "langhooks.h"
#include "stringpool.h"
#include "attribs.h"
#include "alias.h"
#include "fold-const.h"
#include "internal-fn.h"
#include "gimple-iterator.h"
#include "gimple-fold.h"
#include "gimple-pretty-print.h"
#include "tree-pretty-print.h"
#include "cfganal.h"
#include "cfgloop.h"
#include "cfgloopmanip.h"
#include "tree-cfg.h"
#include "tree-cfgcleanup.h"
#include "gimplify.h"
#include "tree-dfa.h"
#include "tree-eh.h"
#include "tree-hash-traits.h"
#include "tree-into-ssa.h"
#include "tree-ssa.h"
#include "tree-ssa-dce.h"
#include "tree-ssa-loop.h"
#include "tree-ssa-loop-manip.h"
#include "tree-ssa-loop-niter.h"
#include "tree-scalar-evolution.h"
#include "omp-general.h"
#include "omp-offload.h"
#include "gomp-constants.h"
#include "tree-ssa-propagate.h"
#include "tree-inline.h"
#include "gcc-rich-location.h"
#include "gimple-walk.h"
#include "ipa-utils.h"
#include "attr-fnspec.h"
#include "ipa-modref-tree.h"
#include "ipa-modref.h"
#include "rtl-iter.h"
#include "df.h"
#include "output.h"
#include "memmodel.h"
#include "emit-rtl.h"
#include "insn-config.h"
#include "recog.h"
#include "expr.h"
#include "calls.h"
#include "lto-streamer.h"
#include "sreal.h"

#include "support/compat.h"

/* Options: the layout of the variables and the OPT_* numbers differ, so find
   an option by its name (see compiler.h).  Poison does not reach into macros
   such as `optimize', but this definition does.  */
inline gcc_options *
opaque_options ()
{
  return &global_options;
}
#define global_options options_differ_by_target
#define global_options_set options_differ_by_target
#undef opt_for_fn
#pragma GCC poison opt_for_fn opts_for_fn suppress_warning

/* Machine modes, instruction codes and per-target state.  */
#undef TYPE_MODE
#undef DECL_MODE
#undef GET_MODE
#undef INSN_CODE
#pragma GCC poison TYPE_MODE DECL_MODE GET_MODE INSN_CODE machine_mode
#pragma GCC poison this_target_rtl default_target_rtl x_rtl

/* Wide integers, whose size follows the target's modes, and the members of a
   loop that come after some.  */
#pragma GCC poison widest_int to_widest nb_iterations_upper_bound
#pragma GCC poison any_upper_bound any_estimate any_likely_upper_bound
#pragma GCC poison safelen simdlen dont_vectorize force_vectorize unroll

/* END_BUILTINS follows the target's complex modes, and the combined codes of
   internal functions follow it.  Use internal_fn and built_in_function.  */
#pragma GCC poison END_BUILTINS CFN_LAST combined_fn gimple_call_combined_fn
#pragma GCC poison as_combined_fn get_call_combined_fn combined_fn_name

/* The codes of target builtins: match their names.  */
#pragma GCC poison DECL_MD_FUNCTION_CODE

#endif
