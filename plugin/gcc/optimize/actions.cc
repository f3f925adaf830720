/* What becomes of each statement of vector-single code.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "optimize/actions.h"
#include "analysis/modes.h"
#include "analysis/translate/library.h"
#include "collectives/catalogue.h"
#include "masks/demands.h"
#include "optimize/zones.h"
#include "support/hooks.h"
#include "support/variables.h"

namespace reconv {

/* Whether REFERENCE is in a variable of which each lane has a copy.  */
static bool
in_frame_p (tree reference)
{
  tree object = get_base_address (reference);
  return automatic_p (object) && !gang_private_p (object);
}

gimple *
pointer_behind (tree reference)
{
  tree object = get_base_address (reference);
  return TREE_CODE (object) == MEM_REF
		 && TREE_CODE (TREE_OPERAND (object, 0)) == SSA_NAME
	     ? SSA_NAME_DEF_STMT (TREE_OPERAND (object, 0))
	     : nullptr;
}

bool
loads_launch_data_p (const gimple *stmt)
{
  gimple *source
      = gimple_assign_load_p (stmt)
		&& TREE_CODE (gimple_assign_rhs1 (stmt)) == COMPONENT_REF
	    ? pointer_behind (gimple_assign_rhs1 (stmt))
	    : nullptr;
  return source && gimple_nop_p (source)
	 && role_of (current_function_decl) == role::acc_region;
}

bool
finds_total_p (const gimple *stmt)
{
  tree callee = callee_of (stmt);
  return callee && fndecl_built_in_p (callee, BUILT_IN_MD)
	 && id_equal (DECL_NAME (callee), "__builtin_nvptx_vector_addr");
}

/* Whether STMT loads from there, which GCC does as volatile.  */
static bool
loads_total_p (const gimple *stmt)
{
  gimple *source = gimple_assign_load_p (stmt) && !gimple_store_p (stmt)
		       ? pointer_behind (gimple_assign_rhs1 (stmt))
		       : nullptr;
  return source && finds_total_p (source);
}

/* Whether STMT neither reads nor changes anything that a program can see,
   whatever its virtual operands say.  It may set errno.  */
static bool
memoryless_p (gimple *stmt)
{
  if (!gimple_vuse (stmt) || gimple_clobber_p (stmt) || mark_p (stmt)
      || is_a<greturn *> (stmt))
    return true;
  gcall *call = dyn_cast<gcall *> (stmt);
  if (!call || gimple_store_p (call))
    return false;
  return gimple_call_internal_p (call, IFN_GOACC_DIM_POS)
	 || finds_total_p (call) || classify (call) == library_call::computes;
}

bool
frame_store_p (const gimple *stmt)
{
  return is_gimple_assign (stmt) && gimple_store_p (stmt)
	 && !gimple_clobber_p (stmt) && !gimple_has_volatile_ops (stmt)
	 && in_frame_p (gimple_assign_lhs (stmt));
}

bool
reads_shared_p (gimple *stmt)
{
  if (memoryless_p (stmt))
    return false;
  if (!is_gimple_assign (stmt))
    return true;
  return gimple_assign_load_p (stmt) && !in_frame_p (gimple_assign_rhs1 (stmt))
	 && !loads_launch_data_p (stmt);
}

bool
writes_shared_p (gimple *stmt)
{
  return !memoryless_p (stmt) && gimple_vdef (stmt) && !frame_store_p (stmt);
}

static action
action_of_call (gcall *call)
{
  if (gimple_call_internal_p (call, IFN_UNIQUE)
      || gimple_call_internal_p (call, IFN_GOACC_DIM_SIZE)
      || gimple_call_builtin_p (call, BUILT_IN_UNREACHABLE)
      || finds_total_p (call))
    return action::none;
  if (gimple_call_internal_p (call, IFN_GOACC_DIM_POS))
    return oacc_get_ifn_dim_arg (call) == GOMP_DIM_VECTOR ? action::first
							  : action::none;
  if (int axis = axis_of_call (call); axis != GOMP_DIM_MAX)
    return axis == GOMP_DIM_VECTOR && !gimple_store_p (call)
		   && !stmt_ends_bb_p (call)
	       ? action::routine
	       : action::unknown;
  if (catalogued (call))
    return action::unknown;
  library_call kind = classify (call);
  return (kind == library_call::computes || kind == library_call::passes_on)
		 && !gimple_store_p (call)
	     ? action::all
	     : action::first;
}

static action
action_of_assignment (gassign *stmt)
{
  if (gimple_clobber_p (stmt))
    return action::none;
  if ((gimple_has_volatile_ops (stmt) && !loads_total_p (stmt))
      || writes_shared_p (stmt))
    return action::first;
  return gimple_vuse (stmt) || !keeps_together_p (stmt) ? action::all
							: action::none;
}

action
action_of (gimple *stmt)
{
  switch (gimple_code (stmt))
    {
    case GIMPLE_ASSIGN:
      return action_of_assignment (as_a<gassign *> (stmt));
    case GIMPLE_CALL:
      return action_of_call (as_a<gcall *> (stmt));
    case GIMPLE_ASM:
      if (mark_p (stmt))
	return action::none;
      return catalogued (stmt) || stmt_ends_bb_p (stmt) ? action::unknown
							: action::first;
    case GIMPLE_COND:
    case GIMPLE_SWITCH:
      return action::all;
    case GIMPLE_DEBUG:
    case GIMPLE_LABEL:
    case GIMPLE_NOP:
    case GIMPLE_PHI:
    case GIMPLE_PREDICT:
    case GIMPLE_RETURN:
      return action::none;
    default:
      return action::unknown;
    }
}

} // namespace reconv
