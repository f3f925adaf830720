/* Keep the variables that lanes share in memory.
   SPDX-License-Identifier: GPL-3.0-or-later

   OpenACC puts a gang's variables into shared memory, and OpenMP has one frame
   for a whole warp, if their address is taken.  But GCC then optimizes as if
   one thread had them:

     int buf[32];
     #pragma acc loop vector
     for (i = 0; i < 32; i++)
       {
	 if (i == 3)
	   buf[0] = 42;          Becomes a store in every lane, or a register.
	 reconv_sync ();
	 r[i] = buf[0];          Need not be read again.
       }

   An empty asm that lets the address escape makes such a variable like any
   other memory:

     asm volatile ("" : : "X" (&buf));

   1. The host gives that asm to each variable of OpenMP code that is mentioned
      outside simd loops.  GCC's own marker holds those of OpenACC, and
      sharing.cc the ones that GCC would not share.

   2. The nvptx compiler, which has finished inlining, finds out which of them
      lanes may write, and leaves the asm on those alone.

   GCC could also invent a store to any memory: under -Ofast, which is turned
   off for that, and in RTL, where a fork does not hide the store before it. */

#include "support/gcc-api.h"
#include "protect/shared-variables.h"
#include "analysis/modes.h"
#include "collectives/function-info.h"
#include "support/compiler.h"
#include "protect/private-variables.h"
#include "support/variables.h"
#include "collectives/attributes.h"
#include "support/hooks.h"
#include "protect/gang-memory.h"

namespace reconv {

namespace {

/* Whether several lanes run the code at WHERE, on different values.  */
bool
parallel_p (const nesting &where)
{
  return where.in_simd || where.forked & RC_SCOPE_GANG;
}

/* Add to WRITTEN, by DECL_PT_UID, the variables that STMT may write.  Those
   whose address has escaped may be left out.  */
void
note_writes (gimple *stmt, bitmap written)
{
  auto add = [written] (const pt_solution &targets) {
    if (targets.vars)
      bitmap_ior_into (written, targets.vars);
  };
  tree target = gimple_get_lhs (stmt);
  tree object = target && !gimple_clobber_p (stmt) ? get_base_address (target)
						   : NULL_TREE;
  if (object && DECL_P (object))
    bitmap_set_bit (written, DECL_PT_UID (object));
  else if (object && TREE_CODE (object) == MEM_REF
	   && TREE_CODE (TREE_OPERAND (object, 0)) == SSA_NAME)
    if (const ptr_info_def *info
	= SSA_NAME_PTR_INFO (TREE_OPERAND (object, 0)))
      add (info->pt);

  if (gcall *call = dyn_cast<gcall *> (stmt))
    add (*gimple_call_clobber_set (call));
  else if (is_a<gasm *> (stmt))
    for_each_local (
	stmt, [&] (tree var) { bitmap_set_bit (written, DECL_PT_UID (var)); });
}

/* Let those of CANDIDATES escape that the lanes of FUN may write.  Return
   TODO flags.  */
unsigned
share (function *fun, const vec<tree> &candidates)
{
  if (candidates.is_empty ())
    return 0;
  compute_may_aliases ();
  auto_bitmap written;
  walk_constructs (fun, [&] (gimple *stmt, const nesting &where, gcall *) {
    if (parallel_p (where) && gimple_code (stmt) != GIMPLE_PHI
	&& gimple_vdef (stmt))
      note_writes (stmt, written);
  });

  auto_vec<tree> shared;
  for (tree var : candidates)
    if (!privatized_p (var) && bitmap_bit_p (written, DECL_PT_UID (var)))
      shared.safe_push (var);
  let_escape (fun, shared);
  if (option_value ("-fopenmp"))
    for (tree var : shared)
      note_sharing (var, sharing::in_warp_frame);
  return TODO_rebuild_alias;
}

} // namespace

gasm *
build_escape (tree var)
{
  TREE_ADDRESSABLE (var) = true;
  return build_mark (asm_role::escape, {},
		     { "X", build_fold_addr_expr (var) });
}

void
let_escape (function *fun, const vec<tree> &vars)
{
  gimple_seq seq = nullptr;
  for (tree var : vars)
    gimple_seq_add_stmt (&seq, build_escape (var));
  if (seq)
    gsi_insert_seq_on_edge_immediate (
	single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (fun)), seq);
}

unsigned
hold_shared_variables (function *fun)
{
  function_info info;
  if (!read_info (fun->decl, &info) || !info.offloaded || !info.possible
      || !info.settings.protect || kernels_region_p (fun->decl)
      || !option_value ("-fopenmp") || unoptimized_p (fun))
    return 0;

  hash_set<tree> seen;
  auto_vec<tree> vars;
  walk_constructs (fun, [&] (gimple *stmt, const nesting &where, gcall *) {
    if (!where.in_simd)
      for_each_local (stmt, [&] (tree var) {
	if (TREE_ADDRESSABLE (var) && VAR_P (var) && !DECL_ARTIFICIAL (var)
	    && sharing_of (var) == sharing::none && !privatized_p (var)
	    && !seen.add (var))
	  vars.safe_push (var);
      });
  });
  let_escape (fun, vars);
  return 0;
}

void
release_shared_variables (function *fun, vec<tree> *held)
{
  auto_vec<gimple *> marks;
  for (gimple *stmt : statements_of (fun))
    if (role_of (stmt) == asm_role::escape)
      marks.safe_push (stmt);
  for (gimple *mark : marks)
    {
      if (held)
	for_each_local (mark, [&] (tree var) { held->safe_push (var); });
      delete_statement (mark);
    }
}

unsigned
share_variables (function *fun)
{
  if (!settings_of (fun).protect)
    return 0;
  set_option_value ("-fallow-store-data-races", false);
  /* nvptx has no guard to link with, and a variable that is now in memory
     would ask for one.  */
  set_option_value ("-fstack-protector", false);

  move_to_gang_memory (fun);
  auto_vec<tree> candidates;
  release_shared_variables (fun, &candidates);
  unsigned i;
  tree var;
  FOR_EACH_LOCAL_DECL (fun, i, var)
    if (gang_private_p (var))
      candidates.safe_push (var);
  return !unoptimized_p (fun) ? share (fun, candidates) : 0;
}

/* Whether STMT, which may be null, is a call at which lanes start to differ.
 */
static bool
fork_p (gimple *stmt)
{
  nesting after;
  gcall *call = safe_dyn_cast<gcall *> (stmt);
  return call && after.step (call) && parallel_p (after);
}

/* One fork right after another needs no fence, and nvptx makes them one if it
   has none.  */
unsigned
fence_forks (function *fun)
{
  if (!settings_of (fun).protect || unoptimized_p (fun))
    return 0;
  auto_vec<gimple *> forks;
  for (gimple *stmt : statements_of (fun))
    if (basic_block bb = gimple_bb (stmt);
	fork_p (stmt)
	&& !(stmt == gsi_stmt (gsi_start_nondebug_after_labels_bb (bb))
	     && single_pred_p (bb)
	     && fork_p (final_statement (single_pred (bb)))))
      forks.safe_push (stmt);

  for (gimple *fork : forks)
    {
      gasm *fence = build_asm ("", {}, {}, true);
      gimple_asm_set_volatile (fence, true);
      set_role (fence, asm_role::anchor);
      gimple_stmt_iterator gsi = gsi_for_stmt (fork);
      gsi_insert_before (&gsi, fence, GSI_SAME_STMT);
    }
  if (!forks.is_empty ())
    rename_virtual_operands (fun);
  return 0;
}

} // namespace reconv
