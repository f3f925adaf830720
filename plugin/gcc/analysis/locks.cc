/* Which statements may take a lock.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "analysis/locks.h"
#include "analysis/summary.h"
#include "analysis/translate/library.h"
#include "collectives/catalogue.h"
#include "support/hooks.h"

namespace reconv {

/* A thread has to look at the result of an atomic operation to know that it
   has a lock, whatever the memory order.  A fence has only its order for an
   argument.  */
static bool
call_may_lock_p (const gcall *stmt)
{
  if (gimple_call_flags (stmt) & (ECF_CONST | ECF_PURE | ECF_NOVOPS))
    return false;
  library_call kind = classify (stmt);
  rc_yield yield;
  if (kind == library_call::atomic)
    return result_used_p (stmt) || gimple_call_num_args (stmt) <= 1;
  if (kind != library_call::unknown || call_yield (stmt, &yield))
    return false;
  const summary *body = summary_of (gimple_call_fndecl (stmt), outlook::safe);
  return !body || body->locks;
}

/* An asm that touches memory does not if it is a barrier or the like, and each
   of its results is understood.  A mark does nothing.  */
static bool
asm_may_lock_p (const gasm *stmt)
{
  if (!gimple_vuse (stmt) || mark_p (stmt))
    return false;
  rc_asm scan;
  describe_asm (stmt, &scan);
  for (unsigned i = 0; i < gimple_asm_noutputs (stmt); i++)
    if (i >= RC_ASM_MAX_OPERANDS || scan.outputs[i].axes == RC_ALL_AXES)
      return true;
  return !scan.scope;
}

/* A volatile load may be a wait for a flag, unless no other thread can have
   the address of what it reads.  */
static bool
load_may_lock_p (const gimple *stmt)
{
  if (!gimple_has_volatile_ops (stmt) || !gimple_assign_load_p (stmt))
    return false;
  tree object = get_base_address (gimple_assign_rhs1 (stmt));
  return !automatic_p (object) || TREE_ADDRESSABLE (object);
}

bool
may_lock_p (gimple *stmt)
{
  if (const gcall *call = dyn_cast<gcall *> (stmt))
    return call_may_lock_p (call);
  if (const gasm *assembly = dyn_cast<gasm *> (stmt))
    return asm_may_lock_p (assembly);
  return load_may_lock_p (stmt);
}

} // namespace reconv
