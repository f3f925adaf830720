/* Find the scalars through which the iterations of a loop communicate.
   SPDX-License-Identifier: GPL-3.0-or-later

   A scalar that is declared outside a vector or simd loop is shared by its
   iterations, but GCC keeps it in a register, of which each lane has its own:

     int at = -1;
     #pragma omp simd
     for (i = 0; i < n; i++)
       if (a[i] == key)
	 at = i;               Only one lane knows of it afterwards.

   Taking its address puts it where shared-variables.cc keeps it shared.  That
   cannot be done to all such scalars.  Many programs use one as a temporary
   and leave out the `private' clause, which is a race that the registers hide.
   So it is done to those that a loop uses without a race: it writes them under
   a condition, and reads them only across a reconv_sync, or not at all.  A
   structure or an array counts as one scalar, since GCC may split it into
   some.  */

#include "support/gcc-api.h"
#include "protect/shared-scalars.h"
#include "collectives/catalogue.h"
#include "support/gimple-utils.h"

namespace reconv {

namespace {

const char shared_attribute[] = "reconv shared";

/* By DECL_UID: the variables that a clause so far has GCC combine.  */
hash_set<int_hash<int, -1, -2>> &
combined ()
{
  static auto *variables = new hash_set<int_hash<int, -1, -2>>;
  return *variables;
}

/* What the body of one loop does with scalars, in the order of its text.  */
class loop_body
{
public:
  void scan (tree node);
  void mark_shared ();

private:
  struct usage
  {
    unsigned last_read, last_write; /* The stretch, or 0.  */
    bool own;                       /* It is, or is used as, a lane's own.  */
  };

  usage &usage_of (tree var);
  void scan_target (tree target);
  void note_access (tree var, bool write);
  static tree visit (tree *node, int *walk_subtrees, void *data);

  hash_map<tree, usage> m_usages;
  auto_vec<tree> m_variables;
  hash_set<tree> m_saved;
  unsigned m_stretch = 1; /* Calls of reconv_sync divide the body.  */
  bool m_conditional = false;
};

loop_body::usage &
loop_body::usage_of (tree var)
{
  bool existed;
  usage &found = m_usages.get_or_insert (var, &existed);
  if (!existed)
    {
      found = {};
      m_variables.safe_push (var);
    }
  return found;
}

/* A variable that every iteration writes, or that one reads while another may
   write it, can only work if each lane has its own.  */
void
loop_body::note_access (tree var, bool write)
{
  usage &u = usage_of (var);
  (write ? u.last_write : u.last_read) = m_stretch;
  u.own |= u.last_write == u.last_read || (write && !m_conditional);
}

/* Scan TARGET, which is being assigned to.  */
void
loop_body::scan_target (tree target)
{
  for (; handled_component_p (target); target = TREE_OPERAND (target, 0))
    if (TREE_CODE (target) == ARRAY_REF)
      scan (TREE_OPERAND (target, 1));
  if (VAR_P (target))
    note_access (target, true);
  else
    scan (target);
}

/* A walk_tree callback.  */
tree
loop_body::visit (tree *node, int *walk_subtrees, void *data)
{
  loop_body &body = *static_cast<loop_body *> (data);
  tree t = *node;
  tree_code code = TREE_CODE (t);
  if (code == VAR_DECL)
    body.note_access (t, false);
  else if (code == OMP_CLAUSE && OMP_CLAUSE_CODE (t) >= OMP_CLAUSE_PRIVATE
	   && OMP_CLAUSE_CODE (t) <= OMP_CLAUSE_LINEAR
	   && OMP_CLAUSE_CODE (t) != OMP_CLAUSE_SHARED)
    body.usage_of (OMP_CLAUSE_DECL (t)).own = true;
  else if (code == BIND_EXPR)
    for (tree var = BIND_EXPR_VARS (t); var; var = DECL_CHAIN (var))
      body.usage_of (var).own = true;
  else if (code == SAVE_EXPR)
    *walk_subtrees = !body.m_saved.add (t);
  else if (code == CALL_EXPR && get_callee_fndecl (t))
    body.m_stretch
	+= builtin_named (get_callee_fndecl (t)) == warp_builtin::sync;
  else if (code == MODIFY_EXPR)
    {
      body.scan (TREE_OPERAND (t, 1));
      body.scan_target (TREE_OPERAND (t, 0));
      *walk_subtrees = false;
    }
  else if (code == COND_EXPR)
    {
      body.scan (COND_EXPR_COND (t));
      bool outer = std::exchange (body.m_conditional, true);
      body.scan (COND_EXPR_THEN (t));
      body.scan (COND_EXPR_ELSE (t));
      body.m_conditional = outer;
      *walk_subtrees = false;
    }
  return NULL_TREE;
}

void
loop_body::scan (tree node)
{
  walk_tree_1 (&node, visit, this, nullptr, nullptr);
}

void
loop_body::mark_shared ()
{
  for (tree var : m_variables)
    {
      const usage &u = usage_of (var);
      if (u.last_write && !u.own && automatic_p (var) && !DECL_ARTIFICIAL (var)
	  && !DECL_HAS_VALUE_EXPR_P (var) && !DECL_REGISTER (var)
	  && !shared_scalar_p (var) && !combined ().contains (DECL_UID (var)))
	{
	  TREE_ADDRESSABLE (var) = true;
	  DECL_ATTRIBUTES (var) = tree_cons (get_identifier (shared_attribute),
					     NULL_TREE, DECL_ATTRIBUTES (var));
	}
    }
}

} // namespace

void
find_shared_scalars (tree node)
{
  tree_code code = TREE_CODE (node);
  if (code == OMP_CLAUSE && OMP_CLAUSE_CODE (node) == OMP_CLAUSE_REDUCTION
      && DECL_P (OMP_CLAUSE_DECL (node)))
    combined ().add (DECL_UID (OMP_CLAUSE_DECL (node)));
  if (code != OMP_SIMD
      && (code != OACC_LOOP
	  || omp_find_clause (OMP_FOR_CLAUSES (node), OMP_CLAUSE_SEQ)))
    return;

  loop_body body;
  body.scan (node);
  body.mark_shared ();
}

bool
shared_scalar_p (const_tree var)
{
  return lookup_attribute (shared_attribute, DECL_ATTRIBUTES (var));
}

} // namespace reconv
