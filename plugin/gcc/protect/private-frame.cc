/* Give each lane of an OpenMP simd loop its own temporaries.
   SPDX-License-Identifier: GPL-3.0-or-later

   On nvptx a warp has one frame, and expansion makes temporaries there: for a
   structure that a call takes or returns, for the results of sincos, for a
   long vector, for a 128-bit division.  In a simd loop each lane overwrites
   the others'.  So those loops get a second frame, in each lane's local
   memory.

   1. Before expansion, make the loops reach each variable that other code
      mentions too through a pointer.  All else that they have in the frame is
      then theirs alone.  Leave notes where they begin and end.

   2. After it, put the address of the second frame in place of the frame
      pointer between the notes:

	st.u64 [%frame+8], %r40;    =>    st.u64 [%r23+8], %r40;

      If there is none to replace, no second frame is declared.  */

#include "support/gcc-api.h"
#include "protect/private-frame.h"
#include "analysis/modes.h"
#include "collectives/function-info.h"
#include "protect/indirection.h"
#include "support/compiler.h"
#include "support/hooks.h"

namespace reconv {

namespace {

/* The templates by which the second step finds what the first has left.  */
const char frame_note[] = "// reconv: private frame";
const char begin_note[] = "// reconv: simd begins";
const char end_note[] = "// reconv: simd ends";

/* Reaches the variables that code outside simd loops mentions too.  */
class shared_access : public indirection
{
public:
  void add (tree var) { m_pointers.put (var, NULL_TREE); }

  /* What must run at the function's start.  */
  gimple_seq prologue = nullptr;

private:
  bool chosen_p (tree decl) final { return m_pointers.get (decl); }

  /* The asm keeps expansion from seeing the frame in the address.  */
  tree point_to (tree var, gimple_seq *) final
  {
    tree &pointer = *m_pointers.get (var);
    if (!pointer)
      {
	TREE_ADDRESSABLE (var) = true;
	pointer = make_ssa_name (build_pointer_type (TREE_TYPE (var)));
	gimple_seq_add_stmt_without_update (
	    &prologue, build_asm ("", { "=r", pointer },
				  { { "0", build_fold_addr_expr (var) } }));
      }
    return pointer;
  }

  hash_map<tree, tree> m_pointers;
};

/* The statements of a function, as its simd loops divide them.  */
struct division
{
  auto_vec<gimple *> inside, edges;
  shared_access access;

  /* By SSA version: names that live in the frame, as a vector does that is too
     long for a register, and that either side mentions.  */
  auto_bitmap names[2];

  void note (gimple *stmt, bool in_simd);
};

void
division::note (gimple *stmt, bool in_simd)
{
  if (gimple_call_internal_p (stmt, IFN_GOMP_SIMT_ENTER_ALLOC)
      || gimple_call_internal_p (stmt, IFN_GOMP_SIMT_EXIT))
    edges.safe_push (stmt);
  if (gimple_clobber_p (stmt))
    return;
  if (in_simd)
    inside.safe_push (stmt);
  else
    for_each_local (stmt, [&] (tree var) { access.add (var); });

  for (int kind : { SSA_OP_USE, SSA_OP_DEF })
    for_each_name (stmt, kind, [&] (int version) {
      if (!use_register_for_decl (ssa_name (version)))
	bitmap_set_bit (names[in_simd], version);
    });
}

/* Put BASE in place of the frame pointer throughout INSN.  Return whether it
   was there.  */
bool
rebase (rtx_insn *insn, rtx base)
{
  static const unsigned frame_pointer = decode_reg_name ("%frame");
  bool found = false;
  subrtx_ptr_iterator::array_type array;
  for (rtx *part : { &PATTERN (insn), &REG_NOTES (insn) })
    FOR_EACH_SUBRTX_PTR (iter, array, part, NONCONST)
      if (**iter && REG_P (**iter) && REGNO (**iter) == frame_pointer)
	{
	  **iter = base;
	  found = true;
	}
  return found;
}

/* Do that in the simd loops of FUN, and delete the notes around them.  */
bool
rebase_loops (function *fun, rtx base)
{
  bool found = false;
  auto_bitmap seen;
  auto_vec<std::pair<basic_block, int>> work;
  work.safe_push ({ single_succ (ENTRY_BLOCK_PTR_FOR_FN (fun)), 0 });
  while (!work.is_empty ())
    {
      basic_block bb = work.last ().first;
      int depth = work.pop ().second;
      rtx_insn *insn, *next;
      FOR_BB_INSNS_SAFE (bb, insn, next)
	if (!NONDEBUG_INSN_P (insn))
	  continue;
	else if (int step
		 = !!find_asm (insn, begin_note) - !!find_asm (insn, end_note))
	  {
	    depth += step;
	    delete_insn (insn);
	  }
	else if (depth > 0)
	  found |= rebase (insn, base);
      for (edge e : bb->succs)
	if (e->dest->index != EXIT_BLOCK
	    && bitmap_set_bit (seen, e->dest->index))
	  work.safe_push ({ e->dest, depth });
    }
  return found;
}

} // namespace

/* A name in the frame that both sides mention can be in neither frame.  Such a
   function is left as GCC makes it.  */
unsigned
prepare_private_frame (function *fun)
{
  if (!option_value ("-fopenmp") || !settings_of (fun).protect)
    return 0;
  division parts;
  walk_constructs (fun, [&] (gimple *stmt, const nesting &where, gcall *) {
    parts.note (stmt, where.in_simd);
  });
  if (parts.edges.is_empty ()
      || bitmap_intersect_p (parts.names[0], parts.names[1]))
    return 0;

  for (gimple *stmt : parts.inside)
    parts.access.rewrite (stmt);
  for (gimple *stmt : parts.edges)
    {
      bool begins = gimple_call_internal_p (stmt, IFN_GOMP_SIMT_ENTER_ALLOC);
      gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
      gsi_insert_before (&gsi,
			 build_mark (asm_role::anchor, {}, {},
				     begins ? begin_note : end_note),
			 GSI_SAME_STMT);
    }

  gimple_seq_add_stmt_without_update (
      &parts.access.prologue,
      build_mark (asm_role::anchor, { "=r", make_ssa_name (ptr_type_node) },
		  {}, frame_note));
  gsi_insert_seq_on_edge (single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (fun)),
			  parts.access.prologue);
  gsi_commit_edge_inserts ();
  return 0;
}

unsigned
use_private_frame (function *fun)
{
  if (!option_value ("-fopenmp"))
    return 0;
  rtx_insn *insn = BB_HEAD (ENTRY_BLOCK_PTR_FOR_FN (fun)->next_bb);
  while (insn && !(NONDEBUG_INSN_P (insn) && find_asm (insn, frame_note)))
    insn = NEXT_INSN (insn);
  if (!insn)
    return 0;

  if (!rebase_loops (fun, SET_DEST (single_set (insn))))
    {
      delete_insn (insn);
      return 0;
    }
  char *text = xasprintf (
      ".local .align 16 .b8 %%%%lane_frame[" HOST_WIDE_INT_PRINT_DEC
      "];\n\tcvta.local.u64 %%0, %%%%lane_frame;",
      get_frame_size ().to_constant ());
  ASM_OPERANDS_TEMPLATE (find_asm (insn, frame_note)) = ggc_strdup (text);
  free (text);
  return 0;
}

} // namespace reconv
