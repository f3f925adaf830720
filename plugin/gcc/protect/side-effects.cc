/* Give collectives side effects.
   SPDX-License-Identifier: GPL-3.0-or-later

   No mark holds a value in place: GCC hoists, sinks and reuses whatever it
   takes for a function of its operands alone.  */

#include "support/gcc-api.h"
#include "protect/side-effects.h"
#include "collectives/attributes.h"
#include "driver/options.h"
#include "support/gimple-utils.h"
#include "collectives/warp-code.h"
#include "support/hooks.h"

namespace reconv {

/* Whether STMT reads the position of its thread.  GCC would hoist that out of
   a partitioned loop, to where one thread runs it for all.  */

static bool
reads_position_p (const gasm *stmt)
{
  rc_asm scan;
  describe_asm (stmt, &scan);
  for (unsigned i = 0; i < gimple_asm_noutputs (stmt); i++)
    if (i < RC_ASM_MAX_OPERANDS && scan.outputs[i].axes
	&& scan.outputs[i].axes != RC_ALL_AXES)
      return true;
  return false;
}

/* A call is also const if its type is.  Return whether STMT was.  */

static bool
unqualify_call (gcall *stmt)
{
  tree type = gimple_call_fntype (stmt);
  if (!type || !TYPE_READONLY (type))
    return false;
  gimple_call_set_fntype (
      stmt, build_qualified_type (type, TYPE_QUALS (type) & ~TYPE_QUAL_CONST));
  update_stmt (stmt);
  return true;
}

void
give_collectives_effects (function *fun)
{
  if (!settings_of (fun).uses (mechanism::effects))
    return;
  bool has_volatile = false, new_operands = false;
  for (gimple *each : statements_of (fun))
    if (gasm *stmt = dyn_cast<gasm *> (each))
      {
	has_volatile |= written_volatile_p (stmt);
	if (!gimple_asm_volatile_p (stmt)
	    && (collective_of (fun, stmt) || reads_position_p (stmt)))
	  make_volatile (stmt);
      }
    else if (gcall *call = dyn_cast<gcall *> (each))
      new_operands |= !gimple_has_side_effects (call)
		      && collective_of (fun, call) && unqualify_call (call);

  /* GCC must not find out that a convergent function does nothing.  */
  if (convergent_p (fun->decl) && !has_volatile)
    gsi_insert_on_edge_immediate (
	single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (fun)),
	build_mark (asm_role::anchor));
  if (new_operands)
    rename_virtual_operands (fun);
}

} // namespace reconv
