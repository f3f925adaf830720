/* Whether a function may be warp code, before the survey can say.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "collectives/foresee.h"
#include "collectives/attributes.h"
#include "collectives/catalogue.h"
#include "driver/options.h"

namespace reconv {

namespace {

using uid_set = hash_set<int_hash<int, -1, -2>>;

/* A search of the functions that one calls, in whatever form they are by now,
   for a collective that the user wrote.  */

class search
{
public:
  bool run (tree fndecl);

private:
  void note_callee (tree fndecl);
  void scan (tree fndecl);
  static tree scan_tree (tree *node, int *, void *data);
  static tree scan_statement (gimple_stmt_iterator *gsi, bool *,
			      walk_stmt_info *info);

  /* By DECL_UID: the functions in which earlier searches found nothing.  */
  static uid_set *s_cleared;
  uid_set m_seen;
  auto_vec<tree> m_work;
  bool m_found = false;
};

uid_set *search::s_cleared;

void
search::note_callee (tree fndecl)
{
  if (!fndecl || s_cleared->contains (DECL_UID (fndecl))
      || m_seen.add (DECL_UID (fndecl)))
    return;
  m_found |= convergent_p (fndecl) || named_collective_p (fndecl)
	     || builtin_declaration_p (fndecl);
  m_work.safe_push (fndecl);

  /* A C++ destructor is often an alias of another.  */
  cgraph_node *node = cgraph_node::get (fndecl);
  if (tree target
      = node && node->alias ? node->get_alias_target_tree () : NULL_TREE)
    if (TREE_CODE (target) == FUNCTION_DECL)
      note_callee (target);
}

tree
search::scan_tree (tree *node, int *, void *data)
{
  search &s = *(search *) data;
  if (TREE_CODE (*node) == FUNCTION_DECL)
    s.note_callee (*node);
  else if (TREE_CODE (*node) == ASM_EXPR)
    s.m_found
	|= collective_template_p (TREE_STRING_POINTER (ASM_STRING (*node)));
  return NULL_TREE;
}

tree
search::scan_statement (gimple_stmt_iterator *gsi, bool *,
			walk_stmt_info *info)
{
  search &s = *(search *) info->info;
  if (gcall *call = dyn_cast<gcall *> (gsi_stmt (*gsi)))
    s.note_callee (gimple_call_fndecl (call));
  else if (gasm *stmt = dyn_cast<gasm *> (gsi_stmt (*gsi)))
    s.m_found |= collective_template_p (gimple_asm_string (stmt));
  return NULL_TREE;
}

void
search::scan (tree fndecl)
{
  function *fun = DECL_STRUCT_FUNCTION (fndecl);
  walk_stmt_info info = {};
  info.info = this;
  basic_block bb;
  if (fun && fun->cfg)
    {
      FOR_EACH_BB_FN (bb, fun)
	walk_gimple_seq (bb_seq (bb), scan_statement, nullptr, &info);
    }
  else if (fun && fun->gimple_body)
    walk_gimple_seq (fun->gimple_body, scan_statement, nullptr, &info);
  else
    walk_tree_without_duplicates_1 (&DECL_SAVED_TREE (fndecl), scan_tree, this,
				    nullptr);
}

bool
search::run (tree fndecl)
{
  if (!s_cleared)
    s_cleared = new uid_set;
  note_callee (fndecl);
  while (!m_found && !m_work.is_empty ())
    scan (m_work.pop ());
  if (!m_found)
    for (int uid : m_seen)
      s_cleared->add (uid);
  return m_found;
}

/* By DECL_UID: the functions that offloaded code is known to call.  OpenACC
   needs no directive for one that is inlined early.  */
uid_set *called_on_device;

bool
on_device_p (const cgraph_node *node)
{
  return node->offloadable
	 || (called_on_device
	     && called_on_device->contains (DECL_UID (node->decl)));
}

/* A call_for_symbol_and_aliases callback.  */

bool
has_caller_on_device_p (cgraph_node *node, void *)
{
  for (cgraph_edge *e = node->callers; e; e = e->next_caller)
    if (on_device_p (e->caller))
      return true;
  return false;
}

} // namespace

/* Functions are lowered after their first caller.  */

void
foresee_callers (tree fndecl)
{
  if (!cgraph_node::get (fndecl)->call_for_symbol_and_aliases (
	  has_caller_on_device_p, nullptr, true))
    return;
  if (!called_on_device)
    called_on_device = new uid_set;
  called_on_device->add (DECL_UID (fndecl));
}

bool
may_be_warp_code_p (tree fndecl)
{
  return on_device_p (cgraph_node::get (fndecl)) || kernel_p (fndecl)
	 || search ().run (fndecl);
}

} // namespace reconv
