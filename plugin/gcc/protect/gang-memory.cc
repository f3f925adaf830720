/* Move the variables through which lanes talk to an OpenACC gang's memory.
   SPDX-License-Identifier: GPL-3.0-or-later

   GCC puts a variable into shared memory only if the region declares it
   outside its worker loops, or a gang loop names it.  Every other one is in a
   frame of each lane, even this:

     #pragma acc loop worker
     for (row = 0; row < n; row++)
       {
	 int b[32];
	 #pragma acc loop vector
	 for (i = 0; i < 32; i++)
	   { b[i] = ...; reconv_sync (); ... = b[31 - i]; }
       }

   Those that sharing.cc has found are moved.  A variable belongs to the
   threads that are apart wherever it is mentioned.  One that belongs to a
   worker, as B does, becomes an element of an array with one for each.  */

#include "support/gcc-api.h"
#include "protect/gang-memory.h"
#include "masks/calls.h"
#include "analysis/modes.h"
#include "protect/indirection.h"
#include "protect/recursion.h"
#include "support/gimple-utils.h"
#include "support/hooks.h"
#include "support/variables.h"

namespace reconv {

namespace {

/* What a gang can have of shared memory on every GPU, in bytes.  */
const HOST_WIDE_INT max_gang_memory = 48 * 1024;

/* Whether COPIES of VAR, a variable of FUN, can be in the memory of a gang.
   If not, say so.  One that may not need to be is no reason to fail, nor to
   take the last of what all the program's kernels have between them.  */
bool
movable_p (function *fun, tree var, int copies)
{
  static HOST_WIDE_INT taken;
  bool needed = sharing_of (var) != sharing::exposed;
  HOST_WIDE_INT size = int_size_in_bytes (TREE_TYPE (var)) * copies;
  diagnostic_t kind = needed ? DK_ERROR : DK_WARNING;
  location_t where = DECL_SOURCE_LOCATION (var);
  if (size > (needed ? max_gang_memory - bytes_for_masks ()
		     : max_gang_memory / 2 - taken))
    emit_diagnostic (kind, where, 0,
		     copies > 1 ? ("the lanes of each worker share %qD, and "
				   "%d copies of it do not fit the memory "
				   "of a gang")
				: ("the lanes share %qD, which does not fit "
				   "the memory of a gang"),
		     var, copies);
  else if (sharing_of (var) != sharing::shadow && calls_itself_p (fun))
    emit_diagnostic (kind, where, 0,
		     "the lanes share %qD, which a recursive routine cannot "
		     "keep in the memory of a gang",
		     var);
  else
    {
      taken += size;
      return true;
    }
  return false;
}

/* Put VAR in the memory of a gang.  */
void
make_gang_private (tree var)
{
  targetm.goacc.adjust_private_decl (DECL_SOURCE_LOCATION (var), var,
				     GOMP_DIM_GANG);
}

/* Puts an element of a gang's array in place of each worker's variable.  */
class worker_access : public indirection
{
public:
  void add (function *fun, tree var);

private:
  bool chosen_p (tree decl) final { return m_arrays.get (decl); }
  tree point_to (tree var, gimple_seq *seq) final;

  hash_map<tree, tree> m_arrays;
};

/* Give VAR of FUN its array.  A routine does not know how many workers there
   are.  */
void
worker_access::add (function *fun, tree var)
{
  int workers = oacc_get_fn_dim_size (fun->decl, GOMP_DIM_WORKER);
  if (role_of (fun->decl) != role::acc_region || workers <= 0)
    workers = RC_WARP_SIZE;
  if (!movable_p (fun, var, workers))
    return;

  tree array = create_tmp_var (
      build_array_type_nelts (TREE_TYPE (var), workers), "per_worker");
  TREE_ADDRESSABLE (array) = true;
  make_gang_private (array);
  m_arrays.put (var, array);
}

tree
worker_access::point_to (tree var, gimple_seq *seq)
{
  /* In a vector routine, GCC would fold .GOACC_DIM_POS to 0.  */
  tree worker = make_ssa_name (integer_type_node);
  gasm *position = build_asm ("mov.u32 %0, %%tid.y;", { "=r", worker });
  tree address = build_fold_addr_expr (build4 (ARRAY_REF, TREE_TYPE (var),
					       *m_arrays.get (var), worker,
					       NULL_TREE, NULL_TREE));
  tree name = make_ssa_name (TREE_TYPE (address));
  gimple_seq_add_stmt_without_update (seq, position);
  gimple_seq_add_stmt_without_update (seq,
				      gimple_build_assign (name, address));
  return name;
}

/* Where a variable is mentioned.  */
struct extent
{
  rc_axes always = RC_ALL_AXES; /* These axes are forked at each mention...  */
  rc_axes ever = 0;             /* ... and these at some.  */
};

/* Whether all the workers may be running FUN, each for itself.  */
bool
vector_routine_p (function *fun)
{
  return oacc_fn_attrib_level (oacc_get_fn_attrib (fun->decl))
	 == GOMP_DIM_VECTOR;
}

} // namespace

/* The loop of a shadow may have got no threads but gangs.  */
void
move_to_gang_memory (function *fun)
{
  role kind = role_of (fun->decl);
  if (kind != role::acc_region && kind != role::acc_routine)
    return;

  hash_map<tree, extent> extents;
  auto_vec<tree> vars;
  auto_vec<gimple *> mentions;
  walk_constructs (fun, [&] (gimple *stmt, const nesting &where, gcall *) {
    for_each_local (stmt, [&] (tree var) {
      if (sharing_of (var) == sharing::none || gang_private_p (var)
	  || gimple_clobber_p (stmt))
	return;
      bool existed;
      extent &found = extents.get_or_insert (var, &existed);
      if (!existed)
	vars.safe_push (var);
      found.always &= where.forked & RC_SCOPE_GANG;
      found.ever |= where.forked & RC_SCOPE_GANG;
      if (!mark_p (stmt))
	mentions.safe_push (stmt);
    });
  });
  if (vars.is_empty ())
    return;

  worker_access access;
  for (tree var : vars)
    {
      extent found = *extents.get (var);
      if (found.always & RC_LANE
	  || (sharing_of (var) == sharing::shadow
	      && found.always == found.ever))
	continue;
      if (found.always & RC_WORKER || vector_routine_p (fun))
	access.add (fun, var);
      else if (movable_p (fun, var, 1))
	make_gang_private (var);
    }

  for (gimple *stmt : mentions)
    access.rewrite (stmt);
  gsi_commit_edge_inserts ();
  rename_virtual_operands (fun);
}

} // namespace reconv
