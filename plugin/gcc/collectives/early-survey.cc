/* What can be said of warp code before there is a call graph.
   SPDX-License-Identifier: GPL-3.0-or-later

   Lowering already merges loops and copies cleanups, and other code must not
   change.  So some of what survey.cc finds is needed sooner, and must not
   depend on the order in which GCC lowers functions.  */

#include "support/gcc-api.h"
#include "collectives/early-survey.h"
#include "collectives/attributes.h"
#include "collectives/catalogue.h"
#include "collectives/runtime.h"
#include "support/gimple-utils.h"

namespace reconv {

namespace {

using uid_set = hash_set<uid_hash>;

/* What FNDECL is an alias of, as a C++ destructor often is; or null.  */
tree
alias_target (tree fndecl)
{
  cgraph_node *node = cgraph_node::get (fndecl);
  if (!node || !node->alias)
    return NULL_TREE;
  tree target
      = node->analyzed ? node->get_alias_target ()->decl : node->alias_target;
  return target && TREE_CODE (target) == FUNCTION_DECL ? target : NULL_TREE;
}

/* Call VISIT on each node of the GENERIC tree ROOT.  */
template <typename Visit>
void
for_each_node (tree root, Visit visit)
{
  walk_tree_without_duplicates_1 (
      &root,
      [] (tree *node, int *, void *data) {
	(*static_cast<Visit *> (data)) (*node);
	return NULL_TREE;
      },
      &visit, nullptr);
}

/* A search of the functions that some code calls, in whatever form they are by
   now, for a collective that the user wrote.  */
class search
{
public:
  /* If ASSUME, code that cannot be seen counts as one.  */
  explicit search (bool assume) : m_assume (assume) {}

  bool run (tree root);

private:
  uid_set &cleared () const;
  void note_callee (tree fndecl);
  void scan_tree (tree root);
  void scan (tree fndecl);
  static tree scan_statement (gimple_stmt_iterator *gsi, bool *,
			      walk_stmt_info *info);

  const bool m_assume;
  uid_set m_seen;
  auto_vec<tree> m_work;
  bool m_found = false;
};

/* By DECL_UID: the functions in which earlier searches found nothing.  */
uid_set &
search::cleared () const
{
  static uid_set *const sets = new uid_set[2];
  return sets[m_assume];
}

void
search::note_callee (tree fndecl)
{
  if (!fndecl || cleared ().contains (DECL_UID (fndecl))
      || m_seen.add (DECL_UID (fndecl)))
    return;
  m_found |= collective_function_p (fndecl);
  if (m_assume && !runtime_function_p (fndecl))
    m_found |= !DECL_SAVED_TREE (fndecl) || DECL_WEAK (fndecl);
  m_work.safe_push (fndecl);
  note_callee (alias_target (fndecl));
}

void
search::scan_tree (tree root)
{
  for_each_node (root, [this] (tree node) {
    if (TREE_CODE (node) == FUNCTION_DECL)
      note_callee (node);
    else if (TREE_CODE (node) == ASM_EXPR)
      m_found
	  |= collective_template_p (TREE_STRING_POINTER (ASM_STRING (node)));
    else if (TREE_CODE (node) == CALL_EXPR && CALL_EXPR_FN (node))
      m_found |= m_assume && !get_callee_fndecl (node);
  });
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
    scan_tree (DECL_SAVED_TREE (fndecl));
}

/* Search from ROOT, a function or an expression.  */
bool
search::run (tree root)
{
  scan_tree (root);
  while (!m_found && !m_work.is_empty ())
    scan (m_work.pop ());
  if (!m_found)
    for (int uid : m_seen)
      cleared ().add (uid);
  return m_found;
}

/* By DECL_UID: the functions that are offloaded or that offloaded code names.
   OpenACC needs no directive for one that is inlined.  */
uid_set &
on_device ()
{
  static uid_set *const functions = new uid_set;
  return *functions;
}

/* Whether NODE is a construct whose body is offloaded.  */
bool
region_p (const_tree node)
{
  tree_code code = TREE_CODE (node);
  return code == OMP_TARGET || code == OACC_PARALLEL || code == OACC_SERIAL
	 || code == OACC_KERNELS;
}

} // namespace

void
survey_parsed_unit (void (*found) (tree))
{
  auto_vec<tree> work; /* Offloaded code.  */
  auto offload = [&] (tree fndecl) {
    for (; fndecl && !on_device ().add (DECL_UID (fndecl));
	 fndecl = alias_target (fndecl))
      work.safe_push (DECL_SAVED_TREE (fndecl));
  };

  cgraph_node *symbol;
  FOR_EACH_FUNCTION (symbol)
    {
      tree fndecl = symbol->decl;
      apply_deferred_attributes (fndecl);
      if (lookup_attribute ("omp declare target", DECL_ATTRIBUTES (fndecl)))
	offload (fndecl);
      for_each_node (DECL_SAVED_TREE (fndecl), [&] (tree node) {
	if (TREE_CODE (node) == FUNCTION_DECL)
	  apply_deferred_attributes (node);
	else if (region_p (node))
	  work.safe_push (node);
      });
    }

  while (!work.is_empty ())
    for_each_node (work.pop (), [&] (tree node) {
      if (TREE_CODE (node) == FUNCTION_DECL)
	offload (node);
      found (node);
    });
}

bool
may_be_warp_code_p (tree fndecl)
{
  return cgraph_node::get (fndecl)->offloadable
	 || on_device ().contains (DECL_UID (fndecl)) || kernel_p (fndecl)
	 || search (false).run (fndecl);
}

bool
may_reach_collective_p (tree expr)
{
  return search (true).run (expr);
}

} // namespace reconv
