/* Warnings about assertions that are not proved.
   SPDX-License-Identifier: GPL-3.0-or-later

   What cannot be seen counts against one, so these take the safe outlook.  */

#include "support/gcc-api.h"
#include "diagnose/assertions.h"
#include "diagnose/notes.h"

namespace reconv {

void
check_uniform (reporter &out, const gcall *call)
{
  const divergence &safe = out.verdicts (outlook::safe);
  tree value = gimple_call_arg (call, 0);
  message_group group;
  if ((safe.value_axes (value, gimple_bb (call)) & RC_LANE)
      && out.report (call, UNKNOWN_LOCATION,
		     "cannot prove that the value is the same in all "
		     "lanes [reconv-assert]"))
    out.explain_value (outlook::safe, call, value, RC_LANE);
}

void
check_converged (reporter &out, const gcall *call)
{
  const divergence &safe = out.verdicts (outlook::safe);
  message_group group;
  if ((safe.partial_axes (gimple_bb (call)) & RC_LANE)
      && out.report (call, UNKNOWN_LOCATION,
		     "cannot prove that the whole warp arrives here "
		     "[reconv-assert]"))
    out.explain_partial (outlook::safe, call, RC_LANE);
}

} // namespace reconv
