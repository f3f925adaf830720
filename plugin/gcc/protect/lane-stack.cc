/* Make the stack of a lane in an OpenMP simd loop large enough.
   SPDX-License-Identifier: GPL-3.0-or-later

   If the function makes any call, nvptx gives each lane a fixed 128 bytes, or
   what -msoft-stack-reserve-local= says, for its private variables and for the
   frames of all that it calls.  More than that overwrites other memory in
   silence.  Those bytes are left for the libraries, and this adds the rest,
   for the frames that native-frames.cc has to leave there.

   1. Callees are compiled first, so most frames can be counted.

   2. Recursion, calls through pointers and alloca cannot.  If a simd loop
      leads to any, all the frames that it may need are estimated beforehand,
      and it gets room for them, many times over in the case of recursion.

   3. That may still be too little.  So each loop then notes where its stack
      ends, and each function that it may call traps if it gets there:

	if (in_local_memory (stack) && stack < limit[warp])
	  trap;  */

#include "support/gcc-api.h"
#include "protect/lane-stack.h"
#include "analysis/modes.h"
#include "analysis/reach.h"
#include "collectives/function-info.h"
#include "protect/native-frames.h"
#include "support/compiler.h"
#include "support/gimple-utils.h"
#include "support/rtl-utils.h"

namespace reconv {

namespace {

const char reserve_option[] = "-msoft-stack-reserve-local=";

/* There is room for this many activations of a recursive function, and for
   this many bytes from each alloca, up to a number of bytes in all.  */
const int recursion_depth = 128, alloca_size = 1024, most_room = 16 * 1024;

/* What the functions that simd loops call are like.  */
struct stack_survey
{
  /* By DECL_UID: those functions, and whether each leads to frames that cannot
     be counted.  */
  hash_map<uid_hash, bool> open;
  bool any_open = false, any_indirect = false, any_recursion = false;
  HOST_WIDE_INT frames = 0; /* An estimate of the sum of theirs.  */

  void visit (cgraph_node *root);
  bool open_call_p (const gimple *stmt);
  int room () const;
};

stack_survey *survey;

/* The bytes that the frame of FUN is likely to have at most.  */
HOST_WIDE_INT
estimate_frame (function *fun)
{
  HOST_WIDE_INT size = 0;
  auto add = [&] (tree object) {
    size += ROUND_UP (MAX (int_size_in_bytes (TREE_TYPE (object)), 0), 16);
  };
  hash_set<tree> seen;
  for (gimple *stmt : statements_of (fun))
    {
      for_each_local (stmt, [&] (tree var) {
	if (!seen.add (var))
	  add (var);
      });
      gcall *call = dyn_cast<gcall *> (stmt);
      if (!call || gimple_call_internal_p (call))
	continue;
      size += gimple_alloca_call_p (call) ? alloca_size : 0;
      for (unsigned i = 0; i < gimple_call_num_args (call); i++)
	if (stdarg_p (gimple_call_fntype (call))
	    || !is_gimple_val (gimple_call_arg (call, i)))
	  add (gimple_call_arg (call, i));
    }
  return size;
}

/* The function of the user's that a call to FNDECL runs, or null.  */
cgraph_node *
body_called (tree fndecl)
{
  cgraph_node *node = fndecl ? cgraph_node::get (fndecl) : nullptr;
  node = node ? node->ultimate_alias_target () : nullptr;
  return node && node->definition ? node : nullptr;
}

/* Survey ROOT and all that it calls directly.  A function counts as open until
   its callees are done, which makes the members of a cycle open for good.  */
void
stack_survey::visit (cgraph_node *root)
{
  struct frame
  {
    cgraph_node *node;
    cgraph_edge *next;
  };
  auto_vec<frame> path;
  hash_set<cgraph_node *> on_path;
  auto enter = [&] (cgraph_node *node) {
    any_recursion |= node && on_path.contains (node);
    if (!node || !body_at_hand_p (node) || open.get (DECL_UID (node->decl)))
      return;
    open.put (DECL_UID (node->decl), true);
    on_path.add (node);
    path.safe_push ({ node, node->callees });
  };

  for (enter (root); !path.is_empty ();)
    if (cgraph_edge *e = path.last ().next)
      {
	path.last ().next = e->next_callee;
	enter (body_called (e->callee->decl));
      }
    else
      {
	cgraph_node *node = path.pop ().node;
	bool found = false;
	for (const gimple *stmt : statements_of (node->get_fun ()))
	  found |= open_call_p (stmt);
	open.put (DECL_UID (node->decl), found);
	on_path.remove (node);
	choose_frame (node->decl, found);
	if (!native_frame_p (node->decl))
	  frames += estimate_frame (node->get_fun ());
      }
}

/* Whether STMT is a call that leads to frames that cannot be counted.  */
bool
stack_survey::open_call_p (const gimple *stmt)
{
  if (!is_gimple_call (stmt) || gimple_call_internal_p (stmt))
    return false;
  tree callee = gimple_call_fndecl (stmt);
  any_indirect |= !callee;
  cgraph_node *node = body_called (callee);
  const bool *known = node ? open.get (DECL_UID (node->decl)) : nullptr;
  return !callee || gimple_alloca_call_p (stmt) || (known && *known);
}

/* The bytes that a loop with such a call gets for them.  Expansion adds a few
   temporaries that the estimate lacks.  */
int
stack_survey::room () const
{
  const int temporaries = 64;
  HOST_WIDE_INT all = frames ? frames + temporaries : 0;
  return any_recursion ? MAX (all, MIN (all * recursion_depth, most_room))
		       : all;
}

/* The bytes of stack that a call to FNDECL is known to need.  */
int &
depth_of (tree fndecl)
{
  static auto *depths = new hash_map<uid_hash, int>;
  bool existed;
  int &depth = depths->get_or_insert (DECL_UID (fndecl), &existed);
  if (!existed)
    depth = 0;
  return depth;
}

/* What the command line reserves.  Call this before that is changed.  */
int
library_reserve ()
{
  static const int asked = option_value (reserve_option);
  return asked;
}

/* An asm that runs the PTX instructions CODE, with the address of the warp's
   limit in %where.  */
rtx
with_limit (const char *code)
{
  static bool declared;
  if (!std::exchange (declared, true))
    fputs ("\n// BEGIN VAR DEF: $reconv_limits\n"
	   ".shared .align 8 .u64 $reconv_limits[32];\n",
	   asm_out_file);
  char *text = concat ("{\n\t.reg.u32 %warp;\n"
		       "\t.reg.u64 %where, %limit;\n"
		       "\t.reg.pred %over;\n"
		       "\tmov.u32 %warp, %tid.y;\n"
		       "\tmov.u64 %where, $reconv_limits;\n"
		       "\tmad.wide.u32 %where, %warp, 8, %where;\n",
		       code, "\t}", nullptr);
  rtx pattern = build_text_pattern (text);
  free (text);
  return pattern;
}

/* An asm that sets the limit, at the start of a simd loop.  Half the reserve
   is for what counting misses: padding for alignment, and variadic calls.  */
rtx
build_limit ()
{
  char *code = xasprintf ("\tcvta.local.u64 %%limit, %%simtstack_ar;\n"
			  "\tadd.u64 %%limit, %%limit, %d;\n"
			  "\tst.shared.u64 [%%where], %%limit;\n",
			  library_reserve () / 2);
  rtx pattern = with_limit (code);
  free (code);
  return pattern;
}

/* One that checks the stack against it.  */
rtx
build_guard ()
{
  return with_limit ("\tld.shared.u64 %limit, [%where];\n"
		     "\tisspacep.local %over, %stack;\n"
		     "\tsetp.lt.and.u64 %over, %stack, %limit, %over;\n"
		     "\t@%over trap;\n");
}

} // namespace

unsigned
survey_lane_stacks (function *)
{
  survey = new stack_survey;
  auto_vec<cgraph_node *> nodes = warp_functions ();
  for (cgraph_node *node : nodes)
    walk_constructs (node->get_fun (),
		     [] (gimple *stmt, const nesting &where, gcall *) {
		       if (!where.in_simd)
			 return;
		       survey->visit (body_called (callee_of (stmt)));
		       survey->any_open |= survey->open_call_p (stmt);
		     });

  /* A function that a pointer leads to may call through one again.  */
  if (survey->any_indirect)
    for (cgraph_node *node : nodes)
      if (pointed_to_p (node))
	{
	  survey->visit (node);
	  survey->any_recursion |= *survey->open.get (DECL_UID (node->decl));
	}
  return 0;
}

unsigned
reserve_lane_stack (function *fun)
{
  if (!survey)
    return 0;

  int variables = 0, in_loops = 0, anywhere = 0, room = 0;
  walk_constructs (fun, [&] (gimple *stmt, const nesting &where, gcall *) {
    if (gimple_call_internal_p (stmt, IFN_GOMP_SIMT_ENTER_ALLOC))
      variables = MAX (variables, tree_to_shwi (gimple_call_arg (stmt, 0)));
    else if (tree callee = callee_of (stmt))
      {
	int depth = depth_of (callee);
	anywhere = MAX (anywhere, depth);
	in_loops = MAX (in_loops, where.in_simd ? depth : 0);
      }
    if (where.in_simd && survey->open_call_p (stmt))
      room = survey->room ();
  });
  depth_of (fun->decl) = anywhere;

  int added = settings_of (fun).protect ? variables + in_loops + room : 0;
  set_option_value (reserve_option, library_reserve () + added);
  return 0;
}

/* A frame is rounded up to sixteen bytes.  */
unsigned
record_frame (function *fun)
{
  if (!native_frame_p (fun->decl))
    depth_of (fun->decl) += ROUND_UP (get_frame_size ().to_constant (), 16);
  return 0;
}

/* Only a function that calls, or has alloca, has a stack for its lanes, and
   only one that uses the stack has a register for it.  */
unsigned
guard_lane_stack (function *fun)
{
  if (!survey || !survey->any_open || native_frame_p (fun->decl))
    return 0;
  static const unsigned stack_pointer = decode_reg_name ("%stack");
  bool has_stack = !leaf_function_p () || fun->calls_alloca;
  bool guarded = settings_of (fun).protect;
  bool called = survey->open.get (DECL_UID (fun->decl));

  basic_block bb;
  rtx_insn *insn, *next;
  FOR_EACH_BB_FN (bb, fun)
    FOR_BB_INSNS_SAFE (bb, insn, next)
      if (has_stack && insn_named_p (insn, "omp_simt_enter"))
	emit_insn_after_noloc (build_limit (), insn, bb);
      else if (rtx set = guarded ? single_set (insn) : NULL_RTX)
	if (REG_P (SET_DEST (set)) && REGNO (SET_DEST (set)) == stack_pointer)
	  emit_insn_after_noloc (build_guard (), insn, bb);

  if (guarded && called && maybe_ne (get_frame_size (), 0))
    {
      insert_insn_on_edge (build_guard (),
			   single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (fun)));
      commit_edge_insertions ();
    }
  return 0;
}

} // namespace reconv
