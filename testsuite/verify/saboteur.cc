/* A plugin whose pass breaks the first call to `collective' in each function,
   in the way that its argument names.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"

int plugin_is_GPL_compatible;

namespace {

const char *deed;

gimple *
first_collective (function *fun)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
	 gsi_next (&gsi))
      if (is_gimple_call (gsi_stmt (gsi))
	  && gimple_call_fndecl (gsi_stmt (gsi)))
	return gsi_stmt (gsi);
  return nullptr;
}

/* Take STMT out, and put it before the last statement of BB, if there is
   one.  */

void
move (gimple *stmt, basic_block bb)
{
  gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
  unlink_stmt_vdef (stmt);
  gsi_remove (&gsi, !bb);
  if (!bb)
    return;
  gsi = gsi_last_bb (bb);
  gsi_insert_before (&gsi, stmt, GSI_SAME_STMT);
}

const pass_data sabotage_data
    = { GIMPLE_PASS, "sabotage", OPTGROUP_NONE, TV_NONE, 0, 0, 0, 0, 0 };

class sabotage : public gimple_opt_pass
{
public:
  sabotage () : gimple_opt_pass (sabotage_data, g) {}

  unsigned execute (function *fun) final
  {
    gimple *stmt = first_collective (fun);
    if (strcmp (deed, "drop") == 0)
      move (stmt, nullptr);
    else if (strcmp (deed, "hoist") == 0)
      move (stmt, single_succ (ENTRY_BLOCK_PTR_FOR_FN (fun)));
    else if (strcmp (deed, "unpin") == 0)
      single_pred_edge (gimple_bb (stmt))->flags &= ~EDGE_ABNORMAL;
    mark_virtual_operands_for_renaming (fun);
    return TODO_update_ssa_only_virtuals;
  }
};

} // namespace

int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *)
{
  deed = plugin->argv[0].key;
  register_pass_info info
      = { new sabotage, "retslot", 1, PASS_POS_INSERT_AFTER };
  register_callback (plugin->base_name, PLUGIN_PASS_MANAGER_SETUP, nullptr,
		     &info);
  return 0;
}
