/* Run OpenACC's vector-single code on all lanes, and broadcast nothing.
   SPDX-License-Identifier: GPL-3.0-or-later

   GCC runs the code around a vector loop on lane 0.  It sends the other lanes
   the outcome of each branch, and at each fork every live register and the
   whole frame.  But the lanes are there anyway, and can work all that out for
   themselves at no cost:

					     fork
     for (i = ...)                           for (i = ...)
       {                                       {
	 j = start[i];  end = start[i + 1];      j = start[i];  end = ...;
	 fork   (9 registers)         =>
	 for (j += lane; ...) s += ...;          for (j += lane; ...) s += ...;
	 s = reduce (s);                         s = reduce (s);
	 join                                    sync
	 y[i] = s;                               if (lane == 0) y[i] = s;
       }        (1 condition)                    sync
					       }
					     join

   1. Find the spans that one fork can cover (zones.cc).
   2. Find what the vector loops need of lane 0's frame (frames.cc).
   3. Decide what stays with lane 0, what it must still send, and where the
      lanes wait for each other (actions.cc, plan.cc, waits.cc).
   4. Rewrite the function (rewrite.cc).
   5. In RTL, delete the last fork too if it covers a whole region of one warp.

   Nothing changes unless all of that works out.  The pass comes after the
   builtins have been lowered, so one in vector-single code still sees a warp
   of one lane.  It comes before the loop passes, which can then move the setup
   of a vector loop out of the loops around it.  */

#include "support/gcc-api.h"
#include "optimize/optimize.h"
#include "analysis/modes.h"
#include "collectives/warp-code.h"
#include "optimize/bypass.h"
#include "optimize/rewrite.h"
#include "protect/protect.h"
#include "protect/shared-variables.h"
#include "support/compiler.h"
#include "support/hooks.h"
#include "support/rtl-utils.h"
#include "support/variables.h"

namespace reconv {

/* The DECL_UID of the last region that became one span of one warp.  A longer
   vector keeps its fork, since nvptx finds the place of its reductions while
   it neuters.  */
static unsigned entire_region;

/* -O2 turns on the option that is asked for.  */
bool
optimize_p (const function *fun)
{
  if (this_compiler () != compiler_kind::nvptx || !warp_code_p (fun)
      || seen_error ())
    return false;
  settings wishes = settings_of (fun);
  return wishes.protect && !wishes.disabled && nvptx_version () >= 60
	 && optimizing_p (const_cast<function *> (fun))
	 && (wishes.optimization == choice::by_level
		 ? option_value ("-fexpensive-optimizations")
		 : wishes.optimization == choice::on);
}

/* Say under -fopt-info that FUN is left alone because of OBSTACLE.  */
static unsigned
decline (function *fun, const char *obstacle)
{
  if (dump_enabled_p ())
    dump_printf_loc (MSG_MISSED_OPTIMIZATION,
		     dump_user_location_t::from_function_decl (fun->decl),
		     "vector-single code stays on lane 0: %s\n", obstacle);
  return 0;
}

/* Say there what TODO does to the loops of WHERE, in FUN.  */
static void
report (function *fun, const zones &where, const plan &todo)
{
  if (dump_enabled_p ())
    dump_printf_loc (
	MSG_OPTIMIZED_LOCATIONS,
	dump_user_location_t::from_function_decl (fun->decl),
	"vector-single code runs on all lanes; forks removed: %u, values "
	"still broadcast: %u, pieces left to lane 0: %u\n",
	where.loops ().length (),
	todo.broadcasts.length () + unsigned (todo.exports.elements ()),
	unsigned (todo.solos.size ()));
}

/* What lane 0 stores in the variables of FUN's gang now has to reach the other
   lanes through memory.  Keep GCC from making registers of them.  */
static unsigned
hold_gang_variables (function *fun)
{
  auto_vec<tree> vars;
  unsigned i;
  tree var;
  FOR_EACH_LOCAL_DECL (fun, i, var)
    if (gang_private_p (var) && !is_gimple_reg (var))
      vars.safe_push (var);
  let_escape (fun, vars);
  return vars.is_empty () ? 0 : TODO_rebuild_alias;
}

/* nvptx aligns the variables of a gang but does not say so, and then reads an
   element of an array byte by byte.  */
unsigned
align_gang_memory (function *)
{
  watch_gang_memory ([] (tree var, rtx memory) {
    if (optimize_p (cfun))
      set_mem_align (memory, DECL_ALIGN (var));
  });
  return 0;
}

unsigned
replicate_single_code (function *fun)
{
  role kind = role_of (fun->decl);
  if ((kind != role::acc_region && kind != role::acc_routine)
      || !zones (fun).any_p ())
    return 0;
  protection::of (fun).strip ();
  const zones where (fun);
  if (!where.regular_p ())
    return decline (fun, "it can be left in more than one way, or in none");
  if (where.wide_p () && !where.entire_p ())
    return decline (fun, "it has both workers and vectors longer than a warp");
  const frames memory (fun, where);
  if (memory.unknown_p ())
    return decline (fun, "its frame is too large to follow");
  calculate_dominance_info (CDI_DOMINATORS);
  plan todo (fun, where, memory);
  if (const char *obstacle = todo.obstacle ())
    return decline (fun, obstacle);

  report (fun, where, todo);
  if (where.entire_p () && !where.wide_p () && kind == role::acc_region)
    entire_region = DECL_UID (fun->decl);
  rewrite_spans (fun, where, memory, todo);
  unsigned flags = todo.solos.empty () ? 0 : hold_gang_variables (fun);
  finish_bypasses (fun);
  return flags | TODO_cleanup_cfg;
}

/* Give the vector axis of FUN that PURPOSE.  nvptx neuters no axis whose
   purpose is zero, which in a routine says that the axis is its caller's.  */
static void
set_vector_purpose (function *fun, tree purpose)
{
  tree axes = copy_list (TREE_VALUE (oacc_get_fn_attrib (fun->decl)));
  TREE_PURPOSE (chain_index (GOMP_DIM_VECTOR, axes)) = purpose;
  oacc_replace_fn_attrib (fun->decl, axes);
}

/* All lanes have the arguments of a region.  */
unsigned
drop_vector_forks (function *fun)
{
  if (DECL_UID (fun->decl) != entire_region)
    return 0;
  basic_block bb;
  rtx_insn *insn, *next;
  FOR_EACH_BB_FN (bb, fun)
    FOR_BB_INSNS_SAFE (bb, insn, next)
      if (axes_of (insn, "nvptx_fork") || axes_of (insn, "nvptx_join"))
	delete_insn (insn);
  set_vector_purpose (fun, integer_zero_node);
  return 0;
}

unsigned
restore_vector_axis (function *fun)
{
  if (DECL_UID (fun->decl) == entire_region)
    set_vector_purpose (fun, NULL_TREE);
  return 0;
}

} // namespace reconv
