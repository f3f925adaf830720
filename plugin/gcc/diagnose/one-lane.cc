/* Code that needs other lanes where the device gives it one.
   SPDX-License-Identifier: GPL-3.0-or-later

   A reduction over one lane is well defined, and right in code that is written
   for any warp.  Such code has to find out who is there:

     part = reconv_reduce_add (x);		part = reconv_reduce_add (x);
     if (reconv_lane_id () == 0)		sums[i / 32] = part;
       atomic_add (&total, part);

   So only the second is taken for a mistake.  But outside a vector loop
   OpenACC has one lane of a warp of 32, and there it is one to go by the
   warp's size.

   Why an OpenMP loop has one lane can no longer be seen on the device.  The
   host leaves that in an attribute, which outlined regions inherit.  */

#include "support/gcc-api.h"
#include "diagnose/one-lane.h"
#include "analysis/modes.h"
#include "collectives/catalogue.h"
#include "collectives/early-survey.h"
#include "support/compiler.h"
#include "support/gimple-utils.h"
#include "support/source.h"

namespace reconv {

namespace {

/* What keeps GCC from spreading a simd loop over lanes.  */
enum obstacle
{
  NO_OBSTACLE,
  COLLAPSE,
  LENGTH,
  CONDITION,
  REDUCTION,
  LINEAR,
  NESTING
};

/* Its arguments are the obstacle, and the first and last line of the loop.  */
const char serial_loop_name[] = "reconv serial loop";

/* The obstacle that CLAUSE of a simd loop is.  */
obstacle
obstacle_in (tree clause)
{
  switch (OMP_CLAUSE_CODE (clause))
    {
    case OMP_CLAUSE_SAFELEN:
    case OMP_CLAUSE_SIMDLEN:
      return integer_onep (OMP_CLAUSE_OPERAND (clause, 0)) ? LENGTH
							   : NO_OBSTACLE;
    case OMP_CLAUSE_IF:
      return integer_nonzerop (OMP_CLAUSE_IF_EXPR (clause)) ? NO_OBSTACLE
							    : CONDITION;
    case OMP_CLAUSE_REDUCTION:
      return OMP_CLAUSE_REDUCTION_PLACEHOLDER (clause) ? REDUCTION
						       : NO_OBSTACLE;
    case OMP_CLAUSE_LINEAR:
      return OMP_CLAUSE_LINEAR_NO_COPYIN (clause) ? NO_OBSTACLE : LINEAR;
    default:
      return NO_OBSTACLE;
    }
}

/* Call VISIT with each statement of SEQ, at any depth.  */
template <typename Visit>
void
walk_nested (gimple_seq seq, Visit visit)
{
  walk_stmt_info info = {};
  info.info = &visit;
  auto step = [] (gimple_stmt_iterator *gsi, bool *, walk_stmt_info *info) {
    (*static_cast<Visit *> (info->info)) (gsi_stmt (*gsi));
    return NULL_TREE;
  };
  walk_gimple_seq (seq, step, nullptr, &info);
}

/* Whether STMT is a simd loop.  */
bool
simd_loop_p (const gimple *stmt)
{
  return gimple_code (stmt) == GIMPLE_OMP_FOR
	 && gimple_omp_for_kind (stmt) == GF_OMP_FOR_KIND_SIMD;
}

/* The obstacle that STMT has, if it is a simd loop.  */
obstacle
obstacle_of (const gimple *stmt)
{
  if (!simd_loop_p (stmt))
    return NO_OBSTACLE;
  for (tree clause = gimple_omp_for_clauses (stmt); clause;
       clause = OMP_CLAUSE_CHAIN (clause))
    if (obstacle found = obstacle_in (clause))
      return found;
  if (gimple_omp_for_collapse (stmt) > 1)
    return COLLAPSE;

  bool nests = false;
  walk_nested (gimple_omp_body (stmt), [&] (gimple *inner) {
    nests |= simd_loop_p (inner) || is_a<gomp_ordered *> (inner);
  });
  return nests ? NESTING : NO_OBSTACLE;
}

/* The line on which STMT is written.  */
int
line_of (const gimple *stmt)
{
  return LOCATION_LINE (user_location (gimple_location (stmt)));
}

/* Note in FNDECL that the simd LOOP has an obstacle.  */
void
note_loop (tree fndecl, gimple *loop)
{
  int last = line_of (loop);
  walk_nested (gimple_omp_body (loop), [&] (const gimple *stmt) {
    last = MAX (last, line_of (stmt));
  });
  tree arguments = NULL_TREE;
  for (int number : { last, line_of (loop), int (obstacle_of (loop)) })
    arguments = tree_cons (
	NULL_TREE, build_int_cst (integer_type_node, number), arguments);
  DECL_ATTRIBUTES (fndecl) = tree_cons (get_identifier (serial_loop_name),
					arguments, DECL_ATTRIBUTES (fndecl));
}

/* The obstacle that has been noted in FNDECL for the loop around WHERE.  */
obstacle
noted_obstacle (tree fndecl, location_t where)
{
  for (tree note = DECL_ATTRIBUTES (fndecl);
       (note = lookup_attribute (serial_loop_name, note));
       note = TREE_CHAIN (note))
    {
      auto number = [&] (int index) {
	return tree_to_shwi (
	    TREE_VALUE (chain_index (index, TREE_VALUE (note))));
      };
      if (number (1) <= LOCATION_LINE (where)
	  && LOCATION_LINE (where) <= number (2))
	return obstacle (number (0));
    }
  return NO_OBSTACLE;
}

} // namespace

/* Code that no device runs must not change, not even by an attribute.  */

unsigned
note_serial_loops (function *fun)
{
  if (!option_value ("-fopenmp"))
    return 0;
  auto_vec<gimple *> loops;
  bool has_region = false;
  walk_nested (fun->gimple_body, [&] (gimple *stmt) {
    has_region |= is_a<gomp_target *> (stmt) && is_gimple_omp_offloaded (stmt);
    if (obstacle_of (stmt))
      loops.safe_push (stmt);
  });
  if (!loops.is_empty () && (has_region || may_be_warp_code_p (fun->decl)))
    for (gimple *loop : loops)
      note_loop (fun->decl, loop);
  return 0;
}

void
explain_one_lane (const function *fun, const gimple *stmt)
{
  location_t loc = gimple_location (stmt), where = user_location (loc);
  obstacle found = noted_obstacle (fun->decl, location_in (NULL_TREE, loc));
  tree frame = frame_of (stmt);
  tree origin = frame ? block_ultimate_origin (frame) : NULL_TREE;
  if (!found && origin && TREE_CODE (origin) == FUNCTION_DECL)
    found = noted_obstacle (origin, where);

  switch (found)
    {
    case COLLAPSE:
      return inform (where, "GCC does not spread a loop with %<collapse%> "
			    "over lanes; put %<simd%> on the innermost loop "
			    "alone");
    case LENGTH:
      return inform (where, "GCC does not spread a loop with a %<simdlen%> or "
			    "%<safelen%> of 1 over lanes; drop the clause");
    case CONDITION:
      return inform (where, "GCC does not spread a loop over lanes if an "
			    "%<if%> clause applies to %<simd%>; drop it, or "
			    "name the construct that it is for");
    case REDUCTION:
      return inform (where, "GCC does not spread a loop with a reduction from "
			    "%<declare reduction%> over lanes; use a builtin "
			    "or %<reconv::reduce%> in its place");
    case LINEAR:
      return inform (where, "a loop with a %<linear%> variable runs on one "
			    "lane; compute the variable from the index");
    case NESTING:
      return inform (where, "a loop that holds %<ordered%> or another "
			    "%<simd%> loop runs on one lane");
    default:
      return inform (where, "OpenMP has lanes only in a %<simd%> loop that "
			    "GCC spreads over them; put the code in "
			    "%<#pragma omp simd%> over 32 iterations");
    }
}

lone_code::lone_code (function *fun, const divergence &verdicts)
    : m_fun (fun), m_verdicts (verdicts)
{
  for (gimple *stmt : statements_of (fun))
    if (builtin_of (stmt) != warp_builtin::none && contains_p (stmt))
      {
	warp_builtin op = builtin_of (stmt);
	m_asks_size |= op == warp_builtin::warp_size;
	m_asks_place
	    |= op == warp_builtin::lane_id || op == warp_builtin::thread_id
	       || op == warp_builtin::rank || op == warp_builtin::active_mask;
      }
}

/* Without optimization GCC spreads no loop of OpenMP, however it is written.
 */

bool
lone_code::contains_p (const gimple *stmt) const
{
  return this_compiler () == compiler_kind::nvptx
	 && m_verdicts.live_p (gimple_bb (stmt))
	 && (m_verdicts.single_axes (gimple_bb (stmt)) & RC_LANE
	     || (m_verdicts.simd_mode_of (stmt) == simd_mode::outside
		 && !unoptimized_p (m_fun)));
}

/* A function that is called may leave the asking to its callers.  */

bool
lone_code::combines_in_vain_p (const gimple *stmt) const
{
  warp_builtin op = builtin_of (stmt);
  if (!reduction_p (op) && !scan_p (op) && op != warp_builtin::ballot)
    return false;
  if (m_asks_size)
    return m_verdicts.single_axes (gimple_bb (stmt)) & RC_LANE;
  return !m_asks_place && role_of (m_fun->decl) != role::callee;
}

} // namespace reconv
