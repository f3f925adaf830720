/* Which variables stay alike in the frames of all lanes.
   SPDX-License-Identifier: GPL-3.0-or-later

   Each lane has a frame, and each fork copies that of lane 0 to the others.
   Without the forks, a variable is still alike in all of them if it is only
   written by plain stores in vector-single code, which all lanes now run.  Any
   other variable is right in lane 0.  It is sent to each vector loop that may
   read it, unless it is a temporary of that one loop.  */

#include "support/gcc-api.h"
#include "optimize/frames.h"
#include "analysis/modes.h"
#include "optimize/actions.h"
#include "support/hooks.h"
#include "support/variables.h"

namespace reconv {

/* Each statement is compared with each variable.  */
static const unsigned max_variables = 64;

/* Whether the asm STMT of FUN can get at DECL.  To GCC it can get at all.  */
static bool
within_reach_p (function *fun, gimple *stmt, tree decl)
{
  bool found = pt_solution_includes (&fun->gimple_df->escaped, decl);
  for_each_local (stmt, [&] (tree var) { found |= var == decl; });
  for (unsigned i = 0; i < gimple_num_ops (stmt); i++)
    if (tree operand = gimple_op (stmt, i))
      found |= TREE_CODE (TREE_VALUE (operand)) != STRING_CST
	       && !is_gimple_val (TREE_VALUE (operand));
  return found;
}

bool
frames::reads_p (gimple *stmt, tree decl) const
{
  return is_a<gasm *> (stmt) ? within_reach_p (m_fun, stmt, decl)
			     : ref_maybe_used_by_stmt_p (stmt, decl, false);
}

bool
frames::writes_p (gimple *stmt, tree decl) const
{
  return gimple_vdef (stmt)
	 && (is_a<gasm *> (stmt) ? within_reach_p (m_fun, stmt, decl)
				 : stmt_may_clobber_ref_p (stmt, decl, false));
}

/* Note what STMT may do to VAR.  */
void
frames::note (gimple *stmt, variable &var) const
{
  bool reads = reads_p (stmt, var.decl), writes = writes_p (stmt, var.decl);
  if (!reads && !writes)
    return;
  basic_block bb = gimple_bb (stmt);
  int loop = m_zones.loop_of (bb);
  const gimple *other = std::exchange (var.user, stmt);
  var.scattered
      |= loop < 0 || (other && m_zones.loop_of (gimple_bb (other)) != loop);
  var.differs |= writes && m_zones.span_of (bb) >= 0
		 && (loop >= 0 || !frame_store_p (stmt));
}

/* Have DECL sent wherever all lanes may read it among the ACCESSES.  */
void
frames::find_copies (const vec<gimple *> &accesses, tree decl)
{
  hash_set<gimple *> places;
  for (gimple *stmt : accesses)
    {
      int loop = m_zones.loop_of (gimple_bb (stmt));
      gimple *place = loop >= 0 ? m_zones.loops ()[loop].fork : stmt;
      if ((loop >= 0
	   || (m_zones.single_p (gimple_bb (stmt))
	       && action_of (stmt) == action::routine))
	  && reads_p (stmt, decl) && !places.add (place))
	m_copies.safe_push ({ decl, place });
    }
}

frames::frames (function *fun, const zones &where)
    : m_fun (fun), m_zones (where),
      m_races (where.wide_p () ? new races (fun) : nullptr)
{
  hash_map<tree, unsigned> indices;
  auto_vec<gimple *> accesses, moves;
  auto add_variables = [&] (gimple *stmt) {
    for_each_local (stmt, [&] (tree decl) {
      if (gang_private_p (decl))
	return;
      bool existed;
      unsigned &index = indices.get_or_insert (decl, &existed);
      if (!existed)
	{
	  index = m_variables.length ();
	  m_variables.safe_push ({ decl });
	}
      m_variables[index].scattered |= where.loop_of (gimple_bb (stmt)) < 0;
    });
  };
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    for (gimple *stmt = phi_nodes (bb); stmt; stmt = stmt->next)
      add_variables (stmt);
  for (gimple *stmt : statements_of (fun))
    if (!is_gimple_debug (stmt) && !gimple_clobber_p (stmt))
      {
	add_variables (stmt);
	if (gimple_vuse (stmt) && action_of (stmt) != action::none)
	  accesses.safe_push (stmt);
	if (frame_store_p (stmt) && gimple_assign_load_p (stmt)
	    && where.single_p (gimple_bb (stmt)))
	  moves.safe_push (stmt);
      }
  if (unknown_p ())
    return;

  for (variable &var : m_variables)
    for (gimple *stmt : accesses)
      note (stmt, var);
  for (bool changed = true; std::exchange (changed, false);)
    for (gimple *stmt : moves)
      if (!alike_p (stmt))
	for (variable &var : m_variables)
	  if (!var.differs && writes_p (stmt, var.decl))
	    var.differs = changed = true;
  for (const variable &var : m_variables)
    if (var.differs && var.scattered)
      find_copies (accesses, var.decl);
}

bool
frames::unknown_p () const
{
  return m_fun->calls_alloca || m_variables.length () > max_variables;
}

tree
copy_unit (const_tree decl)
{
  return DECL_ALIGN_UNIT (decl) >= 4
		 && int_size_in_bytes (TREE_TYPE (decl)) % 4 == 0
	     ? unsigned_type_node
	     : unsigned_char_type_node;
}

/* In a routine, a pointer may lead to the frame of a caller.  */
bool
frames::alike_p (gimple *stmt) const
{
  if (!gimple_assign_load_p (stmt))
    return true;
  if (m_races && m_races->may_race_p (stmt))
    return false;
  if (role_of (m_fun->decl) == role::acc_routine
      && !DECL_P (get_base_address (gimple_assign_rhs1 (stmt))))
    return false;
  for (const variable &var : m_variables)
    if (var.differs && reads_p (stmt, var.decl))
      return false;
  return true;
}

} // namespace reconv
