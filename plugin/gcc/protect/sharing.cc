/* Let the iterations of parallel loops share what they communicate through.
   SPDX-License-Identifier: GPL-3.0-or-later

   1. Gather the accesses to each variable that a loop writes and does not own
      (loop-marks.cc), and find the loops that share it (usage.cc).

   2. A variable in a register gets a shadow in those loops (shadows.cc).

   3. One in memory is noted as shared, and its address escapes before each of
      them, which tells gang-memory.cc who shares it.  So does one whose
      address goes to a routine with parallel loops of its own:

	int x;
	vector_routine (&x);

   4. If other loops use such a variable as a temporary, they get a copy.  */

#include "support/gcc-api.h"
#include "protect/sharing.h"
#include "analysis/modes.h"
#include "collectives/attributes.h"
#include "collectives/catalogue.h"
#include "collectives/runtime.h"
#include "collectives/function-info.h"
#include "protect/loop-marks.h"
#include "protect/pointers.h"
#include "protect/shadows.h"
#include "protect/shared-variables.h"
#include "support/compiler.h"
#include "support/hooks.h"
#include "support/variables.h"

namespace reconv {

namespace {

/* GCC gives a reference that is private to an OpenACC region nothing to refer
   to.  Give each one of the region FUN a variable.  */
void
bind_private_references (function *fun)
{
  hash_set<tree> bound;
  auto_vec<access> accesses;
  for (gimple *stmt : statements_of (fun))
    {
      if (tree lhs = gimple_get_lhs (stmt))
	bound.add (lhs);
      find_accesses (stmt, &accesses);
    }

  gimple_seq seq = nullptr;
  for (const access &a : accesses)
    if (VAR_P (a.variable) && automatic_p (a.variable)
	&& !TREE_ADDRESSABLE (a.variable) && reference_p (a.variable)
	&& DECL_NAME (a.variable) && !bound.add (a.variable))
      if (tree type = TREE_TYPE (TREE_TYPE (a.variable));
	  int_size_in_bytes (type) > 0)
	{
	  tree object = create_tmp_var_raw (type, get_name (a.variable));
	  gimple_add_tmp_var (object);
	  TREE_ADDRESSABLE (object) = true;
	  gimple_seq_add_stmt (
	      &seq,
	      gimple_build_assign (a.variable, build_fold_addr_expr (object)));
	}
  if (seq)
    gsi_insert_seq_on_edge_immediate (
	single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (fun)), seq);
}

/* Put TO in place of the declaration FROM in STMT.  The markers of OpenACC go
   on listing FROM.  */
void
replace (gimple *stmt, tree from, tree to)
{
  std::pair<tree, tree> names (from, to);
  auto visit = [] (tree *node, int *, void *data) {
    auto *given = static_cast<std::pair<tree, tree> *> (data);
    if (*node == given->first)
      *node = given->second;
    return NULL_TREE;
  };
  if (!gimple_has_ops (stmt) || gimple_call_internal_p (stmt, IFN_UNIQUE))
    return;
  for (unsigned i = 0; i < gimple_num_ops (stmt); i++)
    {
      tree *operand = gimple_op_ptr (stmt, i);
      if (*operand && TREE_CODE (*operand) != TREE_LIST)
	*operand = unshare_expr (*operand);
      walk_tree (operand, visit, &names, nullptr);
    }
}

/* The work on one function.  */
class function_sharing
{
public:
  explicit function_sharing (function *fun)
      : m_fun (fun), m_loops (fun), m_pointers (fun)
  {
  }

  void run ();

private:
  struct request
  {
    tree object;
    gimple *place; /* Before which it is to escape.  */
    sharing reason;
  };

  void note_indirect_writes (gimple *stmt);
  void gather (gimple *stmt);
  void note_arguments (gcall *call);
  void request_sharing (const request &wanted);
  void share_memory (const usage &var);
  void separate (const usage &var, const loop_usage &in);
  void separate_temporaries (const usage &var);
  tree move_to_variable (tree object);
  void grant_requests ();

  function *m_fun;
  parallel_loops m_loops;
  pointers m_pointers;
  hash_set<tree> m_indirect; /* What some loop writes through a pointer.  */
  insertions m_added;
  auto_delete_vec<usage> m_usages;
  hash_map<tree, usage *> m_usage_of;
  auto_vec<request> m_requests;
  hash_map<tree, auto_vec<unsigned>> m_requests_for;
};

/* The loops around STMT do not own what it may write through an address that
   was taken before them.  */
void
function_sharing::note_indirect_writes (gimple *stmt)
{
  for (auto [a, origin] : m_pointers.accesses_of (stmt))
    for (parallel_loop *loop = m_loops.around (stmt);
	 a.kind != use::read && loop && !m_loops.within_p (origin, loop);
	 loop = loop->outer)
      {
	note_outer_variable (a.variable, loop->number);
	m_indirect.add (a.variable);
      }
}

/* Note the accesses of STMT to outer variables.  */
void
function_sharing::gather (gimple *stmt)
{
  auto_vec<access, 8> accesses;
  find_accesses (stmt, &accesses);
  if (!m_indirect.is_empty ())
    for (const indirect_access &found : m_pointers.accesses_of (stmt))
      if (m_indirect.contains (found.what.variable))
	accesses.safe_push (found.what);
  for (const access &a : accesses)
    {
      if (!outer_variable_p (a.variable) || !automatic_p (a.variable))
	continue;
      bool existed;
      usage *&var = m_usage_of.get_or_insert (a.variable, &existed);
      tree object = !existed && reference_p (a.variable)
			? m_pointers.target (a.variable)
			: a.variable;
      if (!existed && object)
	{
	  var = *m_usages.safe_push (new usage ());
	  var->variable = a.variable;
	  var->object = object;
	}
      if (var)
	var->accesses.safe_push (a);
    }
}

void
function_sharing::request_sharing (const request &wanted)
{
  m_requests_for.get_or_insert (wanted.object)
      .safe_push (m_requests.length ());
  m_requests.safe_push (wanted);
}

/* Share what CALL may hand to the lanes of its callee.  In OpenMP any callee
   may have some, and shared-variables.cc sees to the user's own variables.  */
void
function_sharing::note_arguments (gcall *call)
{
  tree callee = gimple_call_fndecl (call);
  bool routine = callee && role_of (callee) == role::acc_routine;
  if (!routine
      && (!callee || !option_value ("-fopenmp") || m_loops.around (call)
	  || runtime_function_p (callee)
	  || builtin_of (call) != warp_builtin::none))
    return;

  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    {
      tree object = m_pointers.target (gimple_call_arg (call, i));
      if (object && DECL_NAME (object) && !TREE_READONLY (object)
	  && !only_reads_p (call, i)
	  && (routine || !VAR_P (object) || DECL_ARTIFICIAL (object)))
	request_sharing ({ object, call, sharing::exposed });
    }
}

/* Share VAR, which is in memory, in the loops that need that.  */
void
function_sharing::share_memory (const usage &var)
{
  for (const loop_usage *in : var.loops)
    if (in->shares_p ())
      request_sharing ({ var.object, in->loop->before,
			 in->written || in->loop->meets ? sharing::written
							: sharing::exposed });
}

/* Give each iteration of the loop IN a copy of VAR.  */
void
function_sharing::separate (const usage &var, const loop_usage &in)
{
  tree copy = make_stand_in (var), name = copy;
  if (var.variable != var.object)
    name = create_tmp_reg (TREE_TYPE (var.variable));
  for (const access *a : in.accesses)
    replace (a->stmt, var.variable, name);
  for (gimple *begin : in.loop->begins)
    {
      if (name != copy)
	m_added.copy (begin, name, build_fold_addr_expr (copy));
      m_added.copy (begin, copy, var.object);
    }
  for (gimple *end : in.loop->ends)
    m_added.copy (end, var.object, copy);

  for (unsigned i : m_requests_for.get_or_insert (var.object))
    if (m_loops.within_p (m_requests[i].place, in.loop))
      m_requests[i].object = copy;
}

/* Whether VAR is no array, and counts as having its address taken although
   this function never takes it.  C++ does that to copy a structure, and host
   code around a region may.  */
bool
needlessly_in_memory_p (const usage &var)
{
  for (const access &a : var.accesses)
    if (a.kind == use::address || a.argument)
      return false;
  return var.variable == var.object && TREE_ADDRESSABLE (var.object)
	 && !buffer_type_p (TREE_TYPE (var.object));
}

/* If some code shares VAR, or GCC would, separate it in the outermost loops
   that write it without sharing it.  That needs all its accesses to be in
   sight.  */
void
function_sharing::separate_temporaries (const usage &var)
{
  const auto_vec<unsigned> &requests
      = m_requests_for.get_or_insert (var.object);
  if ((requests.is_empty () && !needlessly_in_memory_p (var))
      || TREE_ADDRESSABLE (TREE_TYPE (var.object))
      || (var.variable != var.object
	  && !(DECL_ARTIFICIAL (var.object)
	       && types_compatible_p (TREE_TYPE (TREE_TYPE (var.variable)),
				      TREE_TYPE (var.object)))))
    return;
  for (const access &a : var.accesses)
    if (a.kind == use::address && !a.argument)
      return;

  hash_set<parallel_loop *> around_requests, settled;
  for (unsigned i : requests)
    if (parallel_loop *loop = m_loops.around (m_requests[i].place))
      around_requests.add (loop);
  for (const loop_usage *in : var.loops)
    if (in->shares_p ()
	|| (in->loop->outer && settled.contains (in->loop->outer)))
      settled.add (in->loop);
    else if (in->scratch || around_requests.contains (in->loop))
      {
	separate (var, *in);
	settled.add (in->loop);
      }
}

/* Put a variable in place of OBJECT, a parameter or the result, which cannot
   be moved to other memory.  Return that variable.  */
tree
function_sharing::move_to_variable (tree object)
{
  usage original;
  original.variable = original.object = object;
  tree var = make_stand_in (original);
  auto_vec<gimple *> exits;
  for (gimple *stmt : statements_of (m_fun))
    if (gimple_code (stmt) != GIMPLE_RETURN || TREE_CODE (object) == PARM_DECL)
      replace (stmt, object, var);
    else
      exits.safe_push (stmt);

  auto copy = [] (tree target, tree source) {
    gimple_seq seq = nullptr;
    push_gimplify_context ();
    gimplify_assign (target, source, &seq);
    pop_gimplify_context (nullptr);
    return seq;
  };
  if (TREE_CODE (object) == PARM_DECL)
    gsi_insert_seq_on_edge_immediate (
	single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (m_fun)), copy (var, object));
  for (gimple *exit : exits)
    {
      gimple_stmt_iterator gsi = gsi_for_stmt (exit);
      gsi_insert_seq_before (&gsi, copy (object, var), GSI_SAME_STMT);
    }
  return var;
}

/* Mark the objects that are to be shared.  */
void
function_sharing::grant_requests ()
{
  hash_map<tree, tree> moved;
  for (const request &r : m_requests)
    {
      tree &var = moved.get_or_insert (r.object);
      if (!var)
	var = VAR_P (r.object) ? r.object : move_to_variable (r.object);
      note_sharing (var, r.reason);
      gimple_stmt_iterator gsi = gsi_for_stmt (r.place);
      gsi_insert_before (&gsi, build_escape (var), GSI_SAME_STMT);
    }
}

void
function_sharing::run ()
{
  if (!m_loops.all ().is_empty ())
    for (gimple *stmt : statements_of (m_fun))
      note_indirect_writes (stmt);
  for (gimple *stmt : statements_of (m_fun))
    {
      if (!m_loops.all ().is_empty ())
	gather (stmt);
      if (gcall *call = dyn_cast<gcall *> (stmt))
	note_arguments (call);
    }

  calculate_dominance_info (CDI_DOMINATORS);
  for (usage *var : m_usages)
    {
      var->analyse (m_loops);
      if (var->in_register)
	add_shadows (*var, &m_added);
      else
	share_memory (*var);
    }
  free_dominance_info (CDI_DOMINATORS);

  for (const usage *var : m_usages)
    separate_temporaries (*var);
  m_added.commit ();
  grant_requests ();
}

} // namespace

unsigned
share_between_iterations (function *fun)
{
  function_info info;
  if (read_info (fun->decl, &info) && info.offloaded && info.settings.protect
      && !kernels_region_p (fun->decl))
    {
      if (role_of (fun->decl) == role::acc_region)
	bind_private_references (fun);
      function_sharing (fun).run ();
    }

  auto_vec<gimple *> marks;
  if (any_marked_loop_p ())
    for (gimple *stmt : statements_of (fun))
      if (role_of (stmt) == asm_role::loop)
	marks.safe_push (stmt);
  for (gimple *mark : marks)
    {
      gimple_stmt_iterator gsi = gsi_for_stmt (mark);
      gsi_remove (&gsi, true);
    }
  return 0;
}

} // namespace reconv
