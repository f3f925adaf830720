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
   a condition or at a variable index, and reads them only across a
   reconv_sync, or not at all.  A structure or an array counts as one scalar,
   since GCC may split it into some.  In a loop that synchronizes, an array is
   shared however it is written.  */

#include "support/gcc-api.h"
#include "protect/shared-scalars.h"
#include "collectives/catalogue.h"
#include "support/gimple-utils.h"

namespace reconv {

namespace {

/* It has an argument if the source does not take the address.  */
const char shared_attribute[] = "reconv shared";

/* The variables that some loop shares.  */
vec<tree> proposed;

/* By DECL_UID: those that some construct reduces, declares for each lane, or
   uses as a temporary.  */
hash_set<uid_hash> &
exempt ()
{
  static auto *variables = new hash_set<uid_hash>;
  return *variables;
}

/* What the body of one loop does with scalars, in the order of its text.  */
class loop_body
{
public:
  void scan_if (tree node);
  void propose (bool of_lanes);

private:
  struct usage
  {
    unsigned last_read, last_write; /* The stretch, or 0.  */
    unsigned arm;   /* Of the last write to all of it, or 0.  */
    bool local;     /* The loop declares it.  */
    bool named;     /* A clause gives each iteration its own.  */
    bool own;       /* Iterations use it as if they had.  */
    bool temporary; /* All of them write all of it.  */
    bool exposed;   /* Its address is taken.  */
  };

  usage &usage_of (tree var);
  bool shares_p (tree var);
  void scan (tree node);
  void scan_target (tree target);
  void note_access (tree var, bool write, bool indexed = false);
  static tree visit (tree *node, int *walk_subtrees, void *data);

  hash_map<tree, usage> m_usages;
  auto_vec<tree> m_variables;
  hash_set<tree> m_saved;
  unsigned m_stretch = 1;    /* Calls of reconv_sync divide the body.  */
  auto_vec<unsigned> m_arms; /* The open ones, of those numbered so far.  */
  unsigned m_n_arms = 0;
  bool m_jumped = false; /* What follows a jump is conditional too.  */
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

/* A variable that one iteration reads while another may write it can only work
   if each lane has its own.  So can one that all write, or that all who read
   it have written, unless at an INDEXED element.  */
void
loop_body::note_access (tree var, bool write, bool indexed)
{
  usage &u = usage_of (var);
  (write ? u.last_write : u.last_read) = m_stretch;
  u.own |= u.last_write == u.last_read;
  if (!write)
    u.own |= m_arms.contains (u.arm);
  else if (!indexed)
    {
      bool always = m_arms.length () == 1 && !m_jumped;
      u.own |= always;
      u.temporary |= always;
      u.arm = m_arms.last ();
    }
}

/* Scan NODE, which only some threads may run.  */
void
loop_body::scan_if (tree node)
{
  m_arms.safe_push (++m_n_arms);
  scan (node);
  m_arms.pop ();
}

/* Whether CALL is of reconv_sync, or of a function that calls it.  */
bool
synchronizes_p (tree call)
{
  auto find = [] (tree *node, int *, void *) {
    return TREE_CODE (*node) == FUNCTION_DECL
		   && orders_memory_p (builtin_named (*node))
	       ? *node
	       : NULL_TREE;
  };
  tree callee = get_callee_fndecl (call);
  if (!callee)
    return false;

  static auto *known = new hash_map<uid_hash, bool>;
  bool existed;
  bool &does = known->get_or_insert (DECL_UID (callee), &existed);
  if (!existed)
    does = find (&callee, nullptr, nullptr)
	   || walk_tree_without_duplicates_1 (&DECL_SAVED_TREE (callee), find,
					      nullptr, nullptr);
  return does;
}

/* Scan TARGET, which is being assigned to.  */
void
loop_body::scan_target (tree target)
{
  bool indexed = false;
  for (; handled_component_p (target); target = TREE_OPERAND (target, 0))
    if (TREE_CODE (target) == ARRAY_REF)
      {
	scan (TREE_OPERAND (target, 1));
	indexed |= !TREE_CONSTANT (TREE_OPERAND (target, 1));
      }
  if (VAR_P (target))
    note_access (target, true, indexed);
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
    body.usage_of (OMP_CLAUSE_DECL (t)).named = true;
  else if (code == ADDR_EXPR)
    {
      tree object = get_base_address (TREE_OPERAND (t, 0));
      if (object && VAR_P (object))
	body.usage_of (object).exposed = true;
    }
  else if (code == BIND_EXPR)
    {
      for (tree var = BIND_EXPR_VARS (t); var; var = DECL_CHAIN (var))
	body.usage_of (var).local = true;
      body.scan (BIND_EXPR_BODY (t));
      *walk_subtrees = false;
    }
  else if (code == DECL_EXPR && VAR_P (DECL_EXPR_DECL (t)))
    body.scan (DECL_INITIAL (DECL_EXPR_DECL (t)));
  else if (code == GOTO_EXPR || code == SWITCH_EXPR)
    body.m_jumped = true;
  else if (code == CASE_LABEL_EXPR || code == LABEL_EXPR)
    body.m_arms.last () = ++body.m_n_arms;
  else if (code == TRUTH_ANDIF_EXPR || code == TRUTH_ORIF_EXPR)
    {
      body.scan (TREE_OPERAND (t, 0));
      body.scan_if (TREE_OPERAND (t, 1));
      *walk_subtrees = false;
    }
  else if (code == SAVE_EXPR)
    *walk_subtrees = !body.m_saved.add (t);
  else if (code == CALL_EXPR)
    body.m_stretch += synchronizes_p (t);
  else if (code == MODIFY_EXPR)
    {
      body.scan (TREE_OPERAND (t, 1));
      body.scan_target (TREE_OPERAND (t, 0));
      *walk_subtrees = false;
    }
  else if (code == COND_EXPR)
    {
      body.scan (COND_EXPR_COND (t));
      body.scan_if (COND_EXPR_THEN (t));
      body.scan_if (COND_EXPR_ELSE (t));
      *walk_subtrees = false;
    }
  return NULL_TREE;
}

void
loop_body::scan (tree node)
{
  walk_tree_1 (&node, visit, this, nullptr, nullptr);
}

/* Whether TYPE is an array, or wraps one as std::array does.  */
bool
buffer_type_p (const_tree type)
{
  if (TREE_CODE (type) != RECORD_TYPE)
    return TREE_CODE (type) == ARRAY_TYPE;
  tree field = first_field (type);
  return field && TREE_CODE (TREE_TYPE (field)) == ARRAY_TYPE;
}

/* Whether the iterations communicate through VAR.  */
bool
loop_body::shares_p (tree var)
{
  const usage &u = usage_of (var);
  if (u.local || u.named)
    return false;
  if (m_stretch > 1 && buffer_type_p (TREE_TYPE (var)))
    return u.last_write || (u.exposed && !TREE_READONLY (var));
  return u.last_write && !u.own;
}

/* OF_LANES says that the loop is sure to be spread over lanes.  */
void
loop_body::propose (bool of_lanes)
{
  for (tree var : m_variables)
    {
      const usage &u = usage_of (var);
      if (of_lanes && (u.local || (u.temporary && !u.named)))
	exempt ().add (DECL_UID (var));
      else if (shares_p (var))
	proposed.safe_push (var);
    }
}

} // namespace

void
find_shared_scalars (tree node)
{
  tree_code code = TREE_CODE (node);
  if (code == OMP_CLAUSE && OMP_CLAUSE_CODE (node) == OMP_CLAUSE_REDUCTION
      && DECL_P (OMP_CLAUSE_DECL (node)))
    exempt ().add (DECL_UID (OMP_CLAUSE_DECL (node)));
  if (code != OMP_SIMD && code != OACC_LOOP)
    return;
  auto has = [node] (omp_clause_code clause) {
    return omp_find_clause (OMP_FOR_CLAUSES (node), clause);
  };
  if (has (OMP_CLAUSE_SEQ) || has (OMP_CLAUSE_AUTO))
    return;

  loop_body body;
  body.scan_if (node);
  body.propose (code == OMP_SIMD || has (OMP_CLAUSE_VECTOR)
		|| has (OMP_CLAUSE_TILE));
}

void
mark_shared_scalars ()
{
  for (tree var : proposed)
    if ((automatic_p (var) || is_gimple_reg_type (TREE_TYPE (var)))
	&& !DECL_ARTIFICIAL (var) && !DECL_HAS_VALUE_EXPR_P (var)
	&& !DECL_REGISTER (var) && !shared_scalar_p (var)
	&& !exempt ().contains (DECL_UID (var)))
      {
	tree argument = TREE_ADDRESSABLE (var)
			    ? NULL_TREE
			    : build_tree_list (NULL_TREE, integer_one_node);
	DECL_ATTRIBUTES (var) = tree_cons (get_identifier (shared_attribute),
					   argument, DECL_ATTRIBUTES (var));
	TREE_ADDRESSABLE (var) = true;
      }
  proposed.release ();
}

bool
shared_scalar_p (const_tree var)
{
  return lookup_attribute (shared_attribute, DECL_ATTRIBUTES (var));
}

/* The arguments of the statement that lists the private variables of an
   OpenACC construct.  */
enum
{
  PRIVATE_LEVEL = 2,
  FIRST_PRIVATE
};

static auto_vec<gcall *>
private_lists (function *fun)
{
  auto_vec<gcall *> lists;
  for (gimple *stmt : statements_of (fun))
    if (gimple_call_internal_p (stmt, IFN_UNIQUE)
	&& TREE_INT_CST_LOW (gimple_call_arg (stmt, 0))
	       == IFN_UNIQUE_OACC_PRIVATE)
      lists.safe_push (as_a<gcall *> (stmt));
  return lists;
}

unsigned
unshare_private_copies (function *fun)
{
  for (gcall *list : private_lists (fun))
    if (TREE_INT_CST_LOW (gimple_call_arg (list, PRIVATE_LEVEL))
	== GOMP_DIM_VECTOR)
      for (unsigned i = FIRST_PRIVATE; i < gimple_call_num_args (list); i++)
	{
	  tree var = TREE_OPERAND (gimple_call_arg (list, i), 0);
	  DECL_ATTRIBUTES (var) = remove_attribute (
	      shared_attribute, copy_list (DECL_ATTRIBUTES (var)));
	}
  return 0;
}

void
unlist_shared_scalars (function *fun)
{
  for (gcall *list : private_lists (fun))
    {
      unsigned kept = FIRST_PRIVATE;
      for (unsigned i = kept; i < gimple_call_num_args (list); i++)
	{
	  tree address = gimple_call_arg (list, i);
	  tree mark = lookup_attribute (
	      shared_attribute, DECL_ATTRIBUTES (TREE_OPERAND (address, 0)));
	  if (!mark || !TREE_VALUE (mark))
	    gimple_call_set_arg (list, kept++, address);
	}
      gimple_set_num_ops (list, gimple_num_ops (list)
				    - (gimple_call_num_args (list) - kept));
      update_stmt (list);
    }
}

} // namespace reconv
