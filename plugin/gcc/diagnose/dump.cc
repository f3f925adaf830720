/* The stage reconv_divergence, which reports the verdicts.
   SPDX-License-Identifier: GPL-3.0-or-later

   docs/analysis.md describes the lines of the dump.  */

#include "support/gcc-api.h"
#include "diagnose/dump.h"
#include "analysis/divergence.h"
#include "collectives/catalogue.h"
#include "driver/options.h"
#include "collectives/warp-code.h"
#include "collectives/runtime.h"

namespace reconv {

namespace {

/* Print NONE if there are no AXES, and otherwise SOME and their names.  */

void
print_axes (rc_axes axes, const char *none, const char *some)
{
  static const char *const names[] = { "gang", "worker", "lane" };
  fputs (axes ? some : none, dump_file);
  const char *separator = " (";
  for (unsigned i = 0; i < ARRAY_SIZE (names); i++)
    if (axes & GOMP_DIM_MASK (i))
      {
	fprintf (dump_file, "%s%s", separator, names[i]);
	separator = " ";
      }
  if (axes)
    fputc (')', dump_file);
}

/* End a line with the first and the last of STEPS.  */

void
print_cause (const vec<reason> &steps)
{
  if (!steps.is_empty ())
    {
      fputs (" from ", dump_file);
      for (const reason &step : steps)
	if (step.kind != reason_kind::computed)
	  {
	    fputs (reason_name (step.kind), dump_file);
	    if (step.name)
	      fprintf (dump_file, " %s", step.name);
	    if (step.location)
	      fprintf (dump_file, " at line %d",
		       LOCATION_LINE (step.location));
	    if (&step != steps.end () - 1)
	      fputs (", ", dump_file);
	  }
    }
  fputc ('\n', dump_file);
}

/* Print the verdict on VALUE in BB, after the word WHAT.  */

void
print_value (const divergence &verdicts, const char *what, tree value,
	     basic_block bb)
{
  auto_vec<reason> steps;
  fprintf (dump_file, "  %s ", what);
  print_generic_expr (dump_file, value, TDF_SLIM);
  print_axes (verdicts.value_axes (value, bb), ": uniform", ": divergent");
  verdicts.explain_value (value, bb, RC_ALL_AXES, &steps);
  print_cause (steps);
}

/* Print the verdicts on the assertion STMT, if it is one.  */

void
print_assertion (const divergence &verdicts, gimple *stmt)
{
  warp_builtin builtin = builtin_of (stmt);
  basic_block bb = gimple_bb (stmt);
  if (builtin != warp_builtin::assert_uniform
      && builtin != warp_builtin::assert_converged)
    return;
  fprintf (dump_file, "  assertion at line %d: ", gimple_lineno (stmt));
  if (!verdicts.live_p (bb))
    fputs ("never runs", dump_file);
  else if (builtin == warp_builtin::assert_converged)
    print_axes (verdicts.partial_axes (bb), "whole", "partial");
  else
    print_axes (verdicts.value_axes (gimple_call_arg (stmt, 0), bb), "uniform",
		"divergent");
  fputc ('\n', dump_file);
}

/* Call VISIT on each SSA name that BB defines, virtual ones aside.  */

template <typename Visit>
void
for_each_definition (basic_block bb, Visit visit)
{
  for (gphi_iterator i = gsi_start_phis (bb); !gsi_end_p (i); gsi_next (&i))
    if (!virtual_operand_p (gimple_phi_result (i.phi ())))
      visit (gimple_phi_result (i.phi ()));
  for (gimple_stmt_iterator i = gsi_start_bb (bb); !gsi_end_p (i);
       gsi_next (&i))
    {
      ssa_op_iter operands;
      tree name;
      FOR_EACH_SSA_TREE_OPERAND (name, gsi_stmt (i), operands, SSA_OP_DEF)
	visit (name);
    }
}

/* Call VISIT on the SSA name of each parameter of FUN that has one.  */

template <typename Visit>
void
for_each_parameter (function *fun, Visit visit)
{
  for (tree decl = DECL_ARGUMENTS (fun->decl); decl; decl = DECL_CHAIN (decl))
    if (tree name = ssa_default_def (fun, decl))
      visit (name);
}

/* Print the verdict on the branch that ends BB.  */

void
print_branch (const divergence &verdicts, basic_block bb)
{
  auto_vec<reason> steps;
  gimple *last = gsi_stmt (gsi_last_nondebug_bb (bb));
  fprintf (dump_file, "  branch at line %d: ", gimple_lineno (last));
  print_axes (verdicts.branch_axes (bb), "uniform", "divergent");
  verdicts.explain_branch (bb, RC_ALL_AXES, &steps);
  print_cause (steps);
}

/* Print the verdicts on BB.  */

void
print_block (const divergence &verdicts, basic_block bb)
{
  fprintf (dump_file, "block %d: ", bb->index);
  print_axes (verdicts.partial_axes (bb),
	      verdicts.live_p (bb) ? "whole" : "never runs", "partial");
  print_axes (verdicts.single_axes (bb), "", ", single");
  print_axes (verdicts.join_axes (bb), "", ", join");
  fputc ('\n', dump_file);

  for_each_definition (
      bb, [&] (tree name) { print_value (verdicts, "value", name, bb); });
  for (gimple_stmt_iterator i = gsi_start_bb (bb); !gsi_end_p (i);
       gsi_next (&i))
    print_assertion (verdicts, gsi_stmt (i));
  if (EDGE_COUNT (bb->succs) > 1)
    print_branch (verdicts, bb);
}

/* Print the verdicts on FUN.  */

void
print_function (const divergence &verdicts, function *fun)
{
  basic_block bb = ENTRY_BLOCK_PTR_FOR_FN (fun);
  fputs ("entry: ", dump_file);
  print_axes (verdicts.entry_axes (), "whole", "partial");
  fputc ('\n', dump_file);
  for_each_parameter (
      fun, [&] (tree name) { print_value (verdicts, "value", name, bb); });
  FOR_EACH_BB_FN (bb, fun)
    print_block (verdicts, bb);
  fputc ('\n', dump_file);
}

/* The processor time that this thread has used, in microseconds.  */

long
microseconds ()
{
  const long per_second = 1000000, nanoseconds_each = 1000;
  timespec now;
  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * per_second + now.tv_nsec / nanoseconds_each;
}

/* Print the statistics on FUN, whose VERDICTS took TIME microseconds.  A value
   counts as uniform if it is so within a warp.  */

void
print_statistics (const divergence &verdicts, function *fun, long time)
{
  unsigned n_values = 0, n_uniform = 0;
  basic_block bb = ENTRY_BLOCK_PTR_FOR_FN (fun);
  auto count = [&] (tree name) {
    n_values++;
    n_uniform += !(verdicts.value_axes (name, bb) & RC_LANE);
  };
  for_each_parameter (fun, count);
  FOR_EACH_BB_FN (bb, fun)
    for_each_definition (bb, count);
  fprintf (stderr,
	   "reconv-stats function=%s blocks=%d values=%u uniform=%u"
	   " analysis_us=%ld\n",
	   symbol_name (fun->decl),
	   n_basic_blocks_for_fn (fun) - NUM_FIXED_BLOCKS, n_values, n_uniform,
	   time);
}

} // namespace

unsigned
report_divergence (function *fun)
{
  if (!dump_file && !output.stats)
    return 0;
  long start = microseconds ();
  divergence verdicts (fun);
  long time = microseconds () - start;
  if (output.stats)
    print_statistics (verdicts, fun, time);
  if (dump_file)
    print_function (verdicts, fun);
  return 0;
}

} // namespace reconv
