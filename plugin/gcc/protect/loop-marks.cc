/* Mark the loops whose iterations may run on several lanes or workers.
   SPDX-License-Identifier: GPL-3.0-or-later

   Which variables a loop shares is decided on the CFG, where scopes and
   clauses are gone.  So they are read here, and four empty asms show later
   where the loop and its body are:

     int n = 0, t;                         <before>
     #pragma omp simd private (t)          for (i = 0; i < 32; i++)
     for (i = 0; i < 32; i++)       =>       { <begin> ... <end> }
       if ((t = a[i]) < 0)                 <after>
	 n = t;

   N is an outer variable of this loop, and T and I are its own.  */

#include "support/gcc-api.h"
#include "protect/loop-marks.h"
#include "analysis/modes.h"
#include "driver/options.h"
#include "protect/accesses.h"
#include "protect/source-walk.h"
#include "support/compiler.h"
#include "support/hooks.h"
#include "support/variables.h"

namespace reconv {

namespace {

/* The DECL_UID that an outer variable has in the source.  */
const char origin_attribute[] = "reconv origin";

const unsigned n_points = unsigned (loop_point::after) + 1;

struct marked_loop
{
  hash_set<uid_hash> outer_variables;
  bool over_lanes;
  bool chosen; /* GCC is told which level it gets.  */

  void add_outer (tree var)
  {
    if (!outer_variable_p (var))
      set_number_attribute (var, origin_attribute, DECL_UID (var));
    outer_variables.add (number_attribute (var, origin_attribute));
  }
};

/* By number.  */
vec<marked_loop *> marked_loops;

/* Whether the iterations of LOOP may run on several threads of a gang.  A scan
   runs on one lane, and GCC depends on the shape of its body.  */
bool
parallel_p (gomp_for *loop)
{
  auto clause = [loop] (omp_clause_code code) {
    return omp_find_clause (gimple_omp_for_clauses (loop), code);
  };
  if (gimple_omp_for_kind (loop) == GF_OMP_FOR_KIND_SIMD)
    return !clause (OMP_CLAUSE_REDUCTION)
	   || !OMP_CLAUSE_REDUCTION_INSCAN (clause (OMP_CLAUSE_REDUCTION));
  return gimple_omp_for_kind (loop) == GF_OMP_FOR_KIND_OACC_LOOP
	 && !clause (OMP_CLAUSE_SEQ)
	 && (!clause (OMP_CLAUSE_GANG) || clause (OMP_CLAUSE_WORKER)
	     || clause (OMP_CLAUSE_VECTOR) || clause (OMP_CLAUSE_TILE));
}

/* Whether DECL is a variable of the user's.  */
bool
declared_p (const_tree decl)
{
  if (!DECL_P (decl) || (VAR_P (decl) && DECL_HARD_REGISTER (decl)))
    return false;
  return !DECL_ARTIFICIAL (decl) || TREE_CODE (decl) == RESULT_DECL
	 || (DECL_NAME (decl)
	     && startswith (IDENTIFIER_POINTER (DECL_NAME (decl)),
			    "__result_"));
}

/* The mark for POINT of the loop numbered LOOP.  */
gimple *
build_loop_mark (unsigned loop, loop_point point)
{
  unsigned code = loop * n_points + unsigned (point);
  return build_early_mark (asm_role::loop,
			   { "i", build_int_cst (unsigned_type_node, code) });
}

/* A walk over one outermost loop that knows the scope of each variable.  */
class scope_walk
{
public:
  void enter_loop (gimple_stmt_iterator *gsi);

private:
  static tree visit (gimple_stmt_iterator *gsi, bool *handled,
		     walk_stmt_info *info);
  void note_write (tree var);
  void note_inner_parallelism ();
  unsigned open_loop (gomp_for *loop);
  void walk_body (gomp_for *loop);

  auto_vec<marked_loop *> m_open;
  /* By variable: how many loops were open where it was declared.  */
  hash_map<tree, unsigned> m_depths;
};

/* Note that the open loops may write VAR.  */
void
scope_walk::note_write (tree var)
{
  if (!declared_p (var))
    return;
  for (unsigned i = m_depths.get_or_insert (var); i < m_open.length (); i++)
    m_open[i]->add_outer (var);
}

/* Left to itself, GCC gives the lanes to the innermost loop.  */
void
scope_walk::note_inner_parallelism ()
{
  for (marked_loop *outer : m_open)
    outer->over_lanes &= outer->chosen;
}

/* A walk_gimple_seq callback.  */
tree
scope_walk::visit (gimple_stmt_iterator *gsi, bool *handled,
		   walk_stmt_info *info)
{
  scope_walk &walk = *static_cast<scope_walk *> (info->info);
  gimple *stmt = gsi_stmt (*gsi);
  *handled = is_a<gomp_for *> (stmt);
  if (*handled)
    walk.enter_loop (gsi);
  else if (gbind *scope = dyn_cast<gbind *> (stmt))
    for (tree var = gimple_bind_vars (scope); var; var = DECL_CHAIN (var))
      walk.m_depths.put (var, walk.m_open.length ());
  else if (callee_of (stmt) && role_of (callee_of (stmt)) == role::acc_routine)
    walk.note_inner_parallelism ();

  auto_vec<access, 8> accesses;
  find_accesses (stmt, &accesses);
  for (const access &a : accesses)
    if (a.kind != use::read && !gimple_clobber_p (stmt))
      walk.note_write (a.variable);
  return NULL_TREE;
}

/* Give LOOP a number, and return it.  */
unsigned
scope_walk::open_loop (gomp_for *loop)
{
  auto has = [loop] (omp_clause_code code) {
    return omp_find_clause (gimple_omp_for_clauses (loop), code);
  };
  note_inner_parallelism ();
  marked_loop *added = new marked_loop;
  added->chosen = gimple_omp_for_kind (loop) == GF_OMP_FOR_KIND_SIMD
		  || has (OMP_CLAUSE_VECTOR) || has (OMP_CLAUSE_TILE);
  added->over_lanes = added->chosen || !has (OMP_CLAUSE_WORKER);
  m_open.safe_push (added);
  marked_loops.safe_push (added);
  return marked_loops.length () - 1;
}

/* Call VISIT with each variable that a clause of LOOP gives its iterations,
   and whether the original gets a result.  */
template <typename Visit>
void
for_each_private (gomp_for *loop, Visit visit)
{
  for (tree c = gimple_omp_for_clauses (loop); c; c = OMP_CLAUSE_CHAIN (c))
    {
      omp_clause_code code = OMP_CLAUSE_CODE (c);
      if (code == OMP_CLAUSE_PRIVATE || code == OMP_CLAUSE_FIRSTPRIVATE)
	visit (OMP_CLAUSE_DECL (c), false);
      else if (code == OMP_CLAUSE_LASTPRIVATE || code == OMP_CLAUSE_LINEAR
	       || code == OMP_CLAUSE_REDUCTION)
	{
	  tree var = OMP_CLAUSE_DECL (c);
	  while (EXPR_P (var))
	    var = TREE_OPERAND (var, 0);
	  visit (var, true);
	}
    }
}

/* Walk the body of LOOP, in the scope of its clauses.  */
void
scope_walk::walk_body (gomp_for *loop)
{
  auto_vec<std::pair<tree, unsigned>> hidden;
  for_each_private (loop, [&] (tree var, bool) {
    unsigned &depth = m_depths.get_or_insert (var);
    hidden.safe_push ({ var, std::exchange (depth, m_open.length ()) });
  });

  walk_stmt_info info = {};
  info.info = this;
  walk_gimple_seq_mod (gimple_omp_body_ptr (loop), visit, nullptr, &info);

  for (; !hidden.is_empty (); hidden.pop ())
    m_depths.put (hidden.last ().first, hidden.last ().second);
}

/* Put the marks for the number NUMBER around the loop at GSI and its body.
   Lowering looks for the body's scope at its very start.  */
void
add_marks (gimple_stmt_iterator *gsi, unsigned number)
{
  gimple_seq *body = gimple_omp_body_ptr (gsi_stmt (*gsi));
  gimple_seq_add_stmt_without_update (
      body, build_loop_mark (number, loop_point::end));
  if (gbind *scope = dyn_cast<gbind *> (gimple_seq_first_stmt (*body)))
    body = gimple_bind_body_ptr (scope);
  gimple_stmt_iterator start = gsi_start (*body);
  gsi_insert_before_without_update (
      &start, build_loop_mark (number, loop_point::begin), GSI_SAME_STMT);
  gsi_insert_before_without_update (
      gsi, build_loop_mark (number, loop_point::before), GSI_SAME_STMT);
  gsi_insert_after_without_update (
      gsi, build_loop_mark (number, loop_point::after), GSI_SAME_STMT);
}

/* Whether LOOP has its marks.  */
bool
marked_p (gomp_for *loop)
{
  gimple *last = gimple_seq_last_stmt (gimple_omp_body (loop));
  loop_mark mark;
  return last && read_loop_mark (last, &mark) && mark.point == loop_point::end;
}

/* Walk the loop construct at GSI, and mark it if it is parallel.  */
void
scope_walk::enter_loop (gimple_stmt_iterator *gsi)
{
  gomp_for *loop = as_a<gomp_for *> (gsi_stmt (*gsi));
  for_each_private (loop, [this] (tree var, bool result) {
    if (result)
      note_write (var);
  });
  if (!parallel_p (loop))
    return walk_body (loop);

  unsigned number = open_loop (loop);
  walk_body (loop);
  m_open.pop ();
  add_marks (gsi, number);
}

} // namespace

/* The walk comes to inner loops again, when they have their marks.  */
unsigned
mark_parallel_loops (function *fun)
{
  if (!offloading_p () || !unit_settings.protect)
    return 0;
  source_walk walk (fun);
  walk.run ([&] (gimple_stmt_iterator gsi, bool in_region) {
    gomp_for *loop = dyn_cast<gomp_for *> (gsi_stmt (gsi));
    if (loop && parallel_p (loop) && !marked_p (loop)
	&& walk.warp_code_p (in_region))
      scope_walk ().enter_loop (&gsi);
  });
  return 0;
}

bool
any_marked_loop_p ()
{
  return !marked_loops.is_empty ();
}

bool
read_loop_mark (const gimple *stmt, loop_mark *result)
{
  if (role_of (stmt) != asm_role::loop)
    return false;
  unsigned code = tree_to_uhwi (
      TREE_VALUE (gimple_asm_input_op (as_a<const gasm *> (stmt), 0)));
  *result = { code / n_points, loop_point (code % n_points) };
  return true;
}

bool
over_lanes_p (unsigned loop)
{
  return marked_loops[loop]->over_lanes;
}

void
note_outer_variable (tree var, unsigned loop)
{
  marked_loops[loop]->add_outer (var);
}

bool
outer_variable_p (const_tree var)
{
  return DECL_P (var) && number_attribute (var, origin_attribute);
}

bool
outer_variable_p (const_tree var, unsigned loop)
{
  return marked_loops[loop]->outer_variables.contains (
      number_attribute (var, origin_attribute));
}

} // namespace reconv
