/* Which calls may lead to a statement of some kind.
   SPDX-License-Identifier: GPL-3.0-or-later

   The functions that hold one are found first, and then their callers.  A call
   through a pointer may run any function whose address is taken.  */

#include "support/gcc-api.h"
#include "analysis/reach.h"
#include "analysis/modes.h"
#include "collectives/warp-code.h"

namespace reconv {

auto_vec<cgraph_node *>
warp_functions ()
{
  auto_vec<cgraph_node *> found;
  cgraph_node *node;
  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    if (!node->inlined_to && body_at_hand_p (node) && warp_code_p (node->decl))
      found.safe_push (node);
  return found;
}

/* Only libgomp gets the address of a construct's body.  */
bool
pointed_to_p (cgraph_node *node)
{
  return (node->address_taken || DECL_VIRTUAL_P (node->decl))
	 && role_of (node->decl) == role::callee;
}

/* Note that NODE may run such a statement.  */
void
reach::add (cgraph_node *node)
{
  if (!m_functions.add (DECL_UID (node->decl)))
    m_work.safe_push (node);
}

reach::reach (bool (*test) (const gimple *)) : m_test (test)
{
  auto_vec<cgraph_node *> indirect_callers;
  for (cgraph_node *node : warp_functions ())
    {
      if (node->indirect_calls)
	indirect_callers.safe_push (node);
      for (const gimple *stmt : statements_of (node->get_fun ()))
	if (test (stmt))
	  add (node);
    }

  while (!m_work.is_empty ())
    {
      cgraph_node *node = m_work.pop ();
      for (cgraph_edge *e = node->callers; e; e = e->next_caller)
	add (e->caller);
      ipa_ref *alias;
      FOR_EACH_ALIAS (node, alias)
      add (dyn_cast<cgraph_node *> (alias->referring));
      if (pointed_to_p (node) && !std::exchange (m_indirect, true))
	for (cgraph_node *caller : indirect_callers)
	  add (caller);
    }
}

bool
reach::from (const gimple *stmt)
{
  if (m_test (stmt))
    return true;
  if (!is_gimple_call (stmt) || gimple_call_internal_p (stmt))
    return false;
  tree callee = gimple_call_fndecl (stmt);
  return callee ? m_functions.contains (DECL_UID (callee)) : m_indirect;
}

} // namespace reconv
