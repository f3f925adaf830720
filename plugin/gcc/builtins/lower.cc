/* Replace the builtins of reconv.h by code for this compiler's target.
   SPDX-License-Identifier: GPL-3.0-or-later

   The pass first asks the analysis about every call, and then replaces them.
   For

     y = reconv_shuffle_xor (x, 1);

   it makes one of

     y = x;		      where a warp is one lane, or X is uniform
     shfl.sync.bfly.b32 y, x, 1, 31, 0xffffffff;       for a whole warp
     activemask.b32 m; shfl.sync.bfly.b32 y, x, 1, 31, m;     otherwise

   The PTX is a volatile asm, which the catalogue recognizes like a user's.  */

#include "support/gcc-api.h"
#include "builtins/lower.h"
#include "support/compiler.h"
#include "analysis/divergence.h"
#include "driver/options.h"
#include "collectives/purity.h"
#include "builtins/builder.h"
#include "collectives/warp-code.h"
#include "collectives/signature.h"
#include "support/gimple-utils.h"

namespace reconv {

namespace {

/* Which of the hardware's lanes run a statement.  */
enum class arrivals
{
  any,
  first, /* Lane 0 alone, as in OpenACC's vector-single mode.  */
  all
};

/* A statement to replace, and what the analysis says of it.  */
struct site
{
  gimple *stmt;
  warp_builtin op;
  tree x, y, result;
  unsigned tile;
  width lanes;
  arrivals who;
  bool uniform; /* X is, and work may be saved.  */
};

/* The site for CALL to the builtin OP.  */
site
call_site (gcall *call, warp_builtin op)
{
  builtin_arguments given = arguments_of (call, op);
  return { call,
	   op,
	   given.x,
	   given.source,
	   gimple_call_lhs (call),
	   checked_tile (call, op),
	   width::one,
	   arrivals::any,
	   false };
}

/* The site for STMT if it does what a builtin does and GCC is free to delete
   it.  Otherwise the site has no operation.  */
site
asm_site (gasm *stmt)
{
  site s = {};
  if (!plain_asm_p (stmt) || gimple_vuse (stmt) || !catalogued (stmt))
    return s;
  rc_asm scan;
  describe_asm (stmt, &scan);
  if (scan.idiom == RC_IDIOM_NONE)
    return s;

  s.stmt = stmt;
  s.tile = RC_WARP_SIZE;
  s.result = TREE_VALUE (gimple_asm_output_op (stmt, 0));
  tree type = TREE_TYPE (s.result);
  if (!number_type_p (type) || TYPE_PRECISION (type) != 32)
    return s;
  if (scan.idiom == RC_IDIOM_ACTIVE_MASK)
    s.op = INTEGRAL_TYPE_P (type) ? warp_builtin::active_mask : s.op;
  else
    {
      s.x = TREE_VALUE (gimple_asm_input_op (stmt, scan.idiom_input));
      if (types_compatible_p (type, TREE_TYPE (s.x)))
	s.op = warp_builtin::shuffle;
    }
  return s;
}

/* Add the sites of FUN to SITES; those of asms only if ASMS.  */
void
find_sites (function *fun, bool asms, vec<site> &sites)
{
  for (gimple *stmt : statements_of (fun))
    {
      site s = {};
      if (builtin_of (stmt) != warp_builtin::none)
	s = call_site (as_a<gcall *> (stmt), builtin_of (stmt));
      else if (asms && is_a<gasm *> (stmt))
	s = asm_site (as_a<gasm *> (stmt));
      if (s.op != warp_builtin::none && !gang_builtin_p (s.op))
	sites.safe_push (s);
    }
}

/* Fill in what the analysis says of SITES, which are in FUN.  FOLD allows the
   removal of work.  */
void
judge_sites (function *fun, bool fold, vec<site> &sites)
{
  divergence verdicts (fun);
  for (site &s : sites)
    {
      basic_block bb = gimple_bb (s.stmt);
      if (!verdicts.live_p (bb))
	continue;
      s.lanes = width_in (verdicts.simd_mode_of (s.stmt));
      if (verdicts.single_axes (bb) & RC_LANE)
	s.who = arrivals::first;
      else if (!(verdicts.partial_axes (bb) & RC_LANE))
	s.who = arrivals::all;
      s.uniform = fold && !(s.x && (verdicts.value_axes (s.x, bb) & RC_LANE));
    }
}

/* Say under -fopt-info that the collective at S is not needed.  */
void
report_fold (const site &s)
{
  if (!dump_enabled_p () || s.op == warp_builtin::assume_uniform)
    return;
  const char *name = catalogued (s.stmt).name;
  if (s.op == warp_builtin::active_mask)
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, s.stmt,
		     "folded %s: the whole warp is here\n", name);
  else
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, s.stmt,
		     "folded %s: all lanes have the same operand\n", name);
}

/* Append to SEQ what finds the member mask of S, and return that.  Any mask
   will do where the result does not depend on it.  */
tree
build_members (const site &s, gimple_seq *seq)
{
  if (s.who == arrivals::first
      || (s.who == arrivals::any && s.lanes == width::one))
    return first_lane ();
  if (s.who == arrivals::all || !cross_lane_p (s.op)
      || (s.uniform && idempotent_p (s.op)))
    return all_lanes ();
  return build_active_mask (seq, gimple_location (s.stmt));
}

/* Append to SEQ the code for S, and return its result if it has one.  */
tree
build_site (const site &s, gimple_seq *seq)
{
  if (!s.result && s.op != warp_builtin::sync)
    return NULL_TREE;
  warp_builder builder (seq, gimple_location (s.stmt), s.lanes,
			build_members (s, seq));
  if (tree value
      = s.uniform ? builder.build_uniform (s.op, s.x, s.tile) : NULL_TREE)
    {
      report_fold (s);
      return value;
    }
  return builder.build (s.op, s.x, s.y, s.tile);
}

/* Replace the statement of S.  Return TODO flags.  */
unsigned
lower_site (const site &s)
{
  basic_block bb = gimple_bb (s.stmt);
  location_t loc = gimple_location (s.stmt);
  bool ended_block = stmt_ends_bb_p (s.stmt);

  gimple_seq seq = nullptr;
  tree value = build_site (s, &seq);
  if (s.result)
    {
      value = gimple_convert (&seq, loc, TREE_TYPE (s.result), value);
      gimple *copy = gimple_build_assign (s.result, value);
      gimple_set_location (copy, loc);
      gimple_seq_add_stmt_without_update (&seq, copy);
    }

  if (seq && s.op == warp_builtin::sync)
    gimple_move_vops (gimple_seq_last_stmt (seq), s.stmt);
  else if (tree vdef = gimple_vdef (s.stmt))
    {
      unlink_stmt_vdef (s.stmt);
      release_ssa_name (vdef);
    }
  gimple_stmt_iterator gsi = gsi_for_stmt (s.stmt);
  gsi_insert_seq_before (&gsi, seq, GSI_SAME_STMT);
  gsi_remove (&gsi, true);
  if (!ended_block)
    return 0;
  gimple_purge_dead_eh_edges (bb);
  gimple_purge_dead_abnormal_call_edges (bb);
  return TODO_cleanup_cfg;
}

} // namespace

unsigned
lower_builtins (function *fun)
{
  bool nvptx = this_compiler () == compiler_kind::nvptx;
  /* The host folds kernels as nvptx would, for a plain compilation to show. */
  bool fold = this_compiler () != compiler_kind::amdgcn && warp_code_p (fun)
	      && settings_of (fun).protect && optimizing_p (fun);
  auto_vec<site> sites;
  find_sites (fun, nvptx && fold, sites);
  if (sites.is_empty ())
    return 0;
  if (nvptx || fold)
    judge_sites (fun, fold, sites);

  unsigned todo = TODO_rebuild_cgraph_edges;
  for (site &s : sites)
    {
      /* An asm works on the hardware's lanes, whatever a warp is.  Unless all
	 of them are there, it may be waiting for the others.  */
      if (is_a<gasm *> (s.stmt))
	{
	  if (!s.uniform || s.who != arrivals::all)
	    continue;
	  s.lanes = width::full;
	}
      todo |= lower_site (s);
    }
  return todo;
}

} // namespace reconv
