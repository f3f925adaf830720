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

   Those that shared-scalars.cc has found are moved.  One that belongs to a
   worker, as B does, becomes an element of an array with one for each.  */

#include "support/gcc-api.h"
#include "protect/gang-memory.h"
#include "analysis/modes.h"
#include "protect/indirection.h"
#include "protect/recursion.h"
#include "protect/shared-scalars.h"
#include "support/gimple-utils.h"
#include "support/hooks.h"

namespace reconv {

namespace {

/* What a gang can have of shared memory on every GPU, in bytes.  */
const HOST_WIDE_INT max_gang_memory = 48 * 1024;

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
  if (int_size_in_bytes (TREE_TYPE (var)) > max_gang_memory / workers)
    return error_at (DECL_SOURCE_LOCATION (var),
		     "the lanes of each worker share %qD, and %d copies of it "
		     "do not fit the memory of a gang",
		     var, workers);

  if (calls_itself_p (fun))
    return error_at (DECL_SOURCE_LOCATION (var),
		     "the lanes share %qD, which a recursive routine cannot "
		     "keep in the memory of a gang",
		     var);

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

} // namespace

bool
gang_private_p (const_tree var)
{
  return lookup_attribute ("oacc gang-private", DECL_ATTRIBUTES (var));
}

void
move_to_gang_memory (function *fun)
{
  role kind = role_of (fun->decl);
  if (kind != role::acc_region && kind != role::acc_routine)
    return;

  /* By variable: whether it is mentioned outside worker loops, and inside; and
     whether its function, which starts with a mark for it, has been inlined
     into a vector loop.  */
  enum
  {
    OUTSIDE = 1,
    INSIDE = 2,
    PER_LANE = 4
  };
  hash_map<tree, unsigned> places;
  auto_vec<tree> vars;
  auto_vec<gimple *> mentions;
  walk_constructs (fun, [&] (gimple *stmt, const nesting &where, gcall *) {
    for_each_local (stmt, [&] (tree var) {
      if (!shared_scalar_p (var) || gang_private_p (var)
	  || gimple_clobber_p (stmt))
	return;
      bool existed;
      unsigned &found = places.get_or_insert (var, &existed);
      if (!existed)
	{
	  found = 0;
	  vars.safe_push (var);
	}
      if (mark_p (stmt))
	found |= where.forked & RC_LANE ? PER_LANE : 0;
      else
	{
	  found |= where.forked & RC_WORKER ? INSIDE : OUTSIDE;
	  mentions.safe_push (stmt);
	}
    });
  });
  if (vars.is_empty ())
    return;

  worker_access access;
  for (tree var : vars)
    {
      unsigned found = *places.get (var);
      if (found == INSIDE || (found == OUTSIDE && kind == role::acc_routine))
	access.add (fun, var);
      else if (found == OUTSIDE || found == (OUTSIDE | INSIDE))
	make_gang_private (var);
    }

  for (gimple *stmt : mentions)
    access.rewrite (stmt);
  gsi_commit_edge_inserts ();
  rename_virtual_operands (fun);
}

} // namespace reconv
