/* What is known of each function across calls.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "analysis/summary.h"
#include "support/compiler.h"

namespace reconv {

/* By the DECL_UID of the function.  */
static hash_map<int_hash<unsigned, -1U, -2U>, record *> *records;

cgraph_node *
body_of (tree fndecl)
{
  cgraph_node *node = fndecl ? cgraph_node::get (fndecl) : nullptr;
  if (!node)
    return nullptr;
  availability available;
  node = node->ultimate_alias_target (&available);
  /* GCC calls a function interposable if it has the attribute noipa.  */
  bool final
      = available >= AVAIL_AVAILABLE || this_compiler () != compiler_kind::host
	|| (!DECL_EXTERNAL (node->decl) && node->binds_to_current_def_p ());
  return final && node->definition && !node->thunk ? node : nullptr;
}

record *
record_of (tree fndecl)
{
  if (!records || !fndecl)
    return nullptr;
  record **found = records->get (DECL_UID (fndecl));
  if (!found)
    if (cgraph_node *node = cgraph_node::get (fndecl))
      if (node->alias && body_of (fndecl))
	found = records->get (DECL_UID (body_of (fndecl)->decl));
  return found ? *found : nullptr;
}

bool
add_record (tree fndecl)
{
  if (!records)
    records = new std::remove_pointer<decltype (records)>::type;
  record *&r = records->get_or_insert (DECL_UID (fndecl));
  if (r)
    return false;
  r = new record;
  return true;
}

bool
followed_call_p (const gcall *stmt)
{
  return !gimple_call_internal_p (stmt) && body_of (gimple_call_fndecl (stmt));
}

/* The stand-in has no body, and refers to the variants.  */

bool
dispatches_p (const gcall *stmt)
{
  tree callee = gimple_call_fndecl (stmt);
  cgraph_node *node = callee ? cgraph_node::get (callee) : nullptr;
  return indirect_p (stmt)
	 || (node && !node->alias && !node->has_gimple_body_p ()
	     && !node->analyzed && node->ref_list.first_reference ());
}

const summary *
summary_of (tree fndecl, outlook view)
{
  record *r = record_of (fndecl);
  if (!r || !r->in[int (view)].summarized || r->interposable)
    return nullptr;
  return &r->in[int (view)].result;
}

const context &
context_of (function *fun, outlook view)
{
  record *r = record_of (fun->decl);
  if (r && r->in[int (view)].entry.known)
    return r->in[int (view)].entry;
  static const context unknown{};
  return unknown;
}

} // namespace reconv
