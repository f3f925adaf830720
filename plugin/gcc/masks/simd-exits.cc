/* Let no lane end a simd loop of OpenMP before all have left it.
   SPDX-License-Identifier: GPL-3.0-or-later

   A warp has two words of shared memory that say whether it is in a simd loop,
   and where its stack is.  GCC resets them at the end of the loop, and only
   then waits for the other lanes:

				       bar.warp.sync 0xffffffff;
     st.shared [uni], 0;               st.shared [uni], 0;
     st.shared [stack], outer;    =>   st.shared [stack], outer;
     bar.warp.sync 0xffffffff;         bar.warp.sync 0xffffffff;

   From Volta on, those others may still be in the loop.  Each function that
   they call reads the words, so a loop with calls gets a sync first.  */

#include "support/gcc-api.h"
#include "masks/simd-exits.h"
#include "analysis/modes.h"
#include "builtins/builder.h"
#include "collectives/function-info.h"
#include "support/compiler.h"
#include "support/gimple-utils.h"

namespace reconv {

unsigned
sync_simd_exits (function *fun)
{
  if (!option_value ("-fopenmp") || nvptx_version () < 60
      || !settings_of (fun).uses (mechanism::masks))
    return 0;

  hash_set<gimple *> calling;
  auto_vec<std::pair<gimple *, gimple *>> exits;
  walk_constructs (fun, [&] (gimple *stmt, const nesting &, gcall *region) {
    if (region && gimple_call_internal_p (stmt, IFN_GOMP_SIMT_EXIT))
      exits.safe_push ({ stmt, region });
    else if (region && is_gimple_call (stmt) && !gimple_call_internal_p (stmt))
      calling.add (region);
  });

  for (auto [stmt, region] : exits)
    if (calling.contains (region))
      {
	gimple_seq seq = nullptr;
	warp_builder (&seq, gimple_location (stmt), width::full, all_lanes ())
	    .build (warp_builtin::sync);
	gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
	gsi_insert_seq_before (&gsi, seq, GSI_SAME_STMT);
      }
  if (!calling.is_empty ())
    rename_virtual_operands (fun);
  return 0;
}

} // namespace reconv
