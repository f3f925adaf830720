/* What a statement asks of the lanes that the source lets arrive at it.
   SPDX-License-Identifier: GPL-3.0-or-later

     activemask.b32 m;              their mask, as a builtin does
     vote.ballot.b32 %0, p;         that they are together
     shfl.sync.idx.b32 ..., 0xff;   nothing from sm_70 on, where it waits for
				    its own partners; before, one way to it
     helper (x);                    their mask, if the helper needs it  */

#include "support/gcc-api.h"
#include "masks/demands.h"
#include "builtins/ptx.h"
#include "collectives/attributes.h"
#include "collectives/warp-code.h"
#include "core/asm/members.h"
#include "masks/calls.h"
#include "support/compiler.h"
#include "support/hooks.h"

namespace reconv {

/* Whether all that STMT does is to set a register to the active mask.  */
static bool
only_reads_mask_p (const gasm *stmt)
{
  if (n_results (stmt) != 1 || stmt_ends_bb_p (const_cast<gasm *> (stmt))
      || TREE_CODE (result (stmt, 0)) != SSA_NAME || gimple_vuse (stmt)
      || !types_compatible_p (TREE_TYPE (result (stmt, 0)),
			      unsigned_type_node))
    return false;
  rc_asm scan;
  describe_asm (stmt, &scan);
  return scan.idiom == RC_IDIOM_ACTIVE_MASK
	 || startswith (gimple_asm_string (stmt), ACTIVE_MASK_NOTE);
}

/* Whether STMT can be given one more input.  Labels count after inputs, and an
   asm without operands may be a basic one.  */
static bool
has_room_p (const gasm *stmt)
{
  unsigned n = gimple_asm_noutputs (stmt) + gimple_asm_ninputs (stmt);
  return 0 < n && n < RC_ASM_MAX_OPERANDS && gimple_asm_nlabels (stmt) == 0;
}

/* What the collective STMT asks.  In a convergent function that may be an asm
   with no known instruction.  */
static demand
demand_of_asm (gasm *stmt)
{
  if (only_reads_mask_p (stmt))
    return { stmt, true, false, true };
  unsigned flags = members_of (stmt);
  bool mask = flags & RC_READS_MASK && has_room_p (stmt);
  bool together = flags & RC_TAKES_LANES || (flags & RC_READS_MASK && !mask)
		  || !catalogued (stmt);
  return { stmt, mask, together,
	   mask || together || nvptx_architecture () < 70 };
}

demand
demand_of (const function *fun, gimple *stmt)
{
  collective what = collective_of (fun, stmt);
  if (what.kind == collective_kind::assembly)
    return demand_of_asm (as_a<gasm *> (stmt));
  if (!is_gimple_call (stmt) || gimple_call_internal_p (stmt))
    return { stmt, false, false, false };

  tree callee = callee_of (stmt);
  auto [mask, together] = expectation_of (as_a<gcall *> (stmt));
  together |= callee && (convergent_p (callee) || kernel_p (callee));
  return { stmt, mask, together, mask || together };
}

/* Whether nvptx has instructions for values of TYPE.  */
static bool
native_p (const_tree type)
{
  return (INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type)
	  || SCALAR_FLOAT_TYPE_P (type))
	 && TYPE_PRECISION (type) <= TYPE_PRECISION (ptr_type_node);
}

/* GCC expands a choice, and operations on other types, into branches.  */
bool
keeps_together_p (const gimple *stmt)
{
  if (const gasm *assembly = dyn_cast<const gasm *> (stmt))
    return !(members_of (assembly) & RC_MAY_JUMP);
  if (!is_gimple_assign (stmt))
    return !is_gimple_call (stmt);
  if (gimple_assign_single_p (stmt))
    return true;

  tree_code code = gimple_assign_rhs_code (stmt);
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  tree from = TREE_TYPE (gimple_assign_rhs1 (stmt));
  return code != COND_EXPR && native_p (type) && native_p (from)
	 && !(SCALAR_FLOAT_TYPE_P (from)
	      && TREE_CODE_CLASS (code) == tcc_comparison);
}

void
substitute_mask (gasm *stmt, tree mask)
{
  gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
  if (only_reads_mask_p (stmt))
    {
      gsi_replace (&gsi, gimple_build_assign (result (stmt, 0), mask), false);
      return;
    }

  char *text = rc_asm_with_mask (gimple_asm_string (stmt),
				 gimple_asm_noutputs (stmt)
				     + gimple_asm_ninputs (stmt));
  gsi_replace (&gsi, extend_asm (stmt, text, { "nr", mask }), true);
  free (text);
}

} // namespace reconv
