/* Let the iterations of a loop share a variable that is in a register.
   SPDX-License-Identifier: GPL-3.0-or-later

   It stays there, for other loops may reduce it or use it as a temporary, and
   it may be a parameter.  The loop gets a shadow of it in shared memory:

					   shadow = x;
     for (i = 0; i < 32; i++)              for (i = 0; i < 32; i++)
       {                                     {
	 if (i == 3)                           if (i == 3)
	   x += 1;                   =>          x += 1, shadow = x;
	 reconv_sync ();                       reconv_sync (), x = shadow;
	 r[i] = x;                             r[i] = x;
       }                                     }
					   x = shadow;

   A program without races reads another lane's value only after a sync or
   after the loop, so it cannot tell this from one variable.  One that has a
   temporary under a condition, and reads it under the same, cannot tell it
   from a copy for each lane: where that may be the case, a lane that has just
   written the variable keeps its value over a sync.  */

#include "support/gcc-api.h"
#include "protect/shadows.h"
#include "protect/shared-variables.h"
#include "support/gimple-utils.h"
#include "support/variables.h"

namespace reconv {

void
insertions::add (gimple *place, gimple *stmt)
{
  gimple_seq &seq = m_added.get_or_insert (place);
  if (!seq)
    m_places.safe_push (place);
  gimple_set_location (stmt, gimple_location (place));
  stmt->no_warning = true;
  gimple_seq_add_stmt_without_update (&seq, stmt);
}

/* One statement cannot both load and store a scalar.  */
void
insertions::copy (gimple *place, tree target, tree source)
{
  if (is_gimple_reg_type (TREE_TYPE (source)) && !is_gimple_val (source))
    {
      tree value = create_tmp_reg (TYPE_MAIN_VARIANT (TREE_TYPE (source)));
      add (place, gimple_build_assign (value, source));
      source = value;
    }
  add (place, gimple_build_assign (target, source));
}

void
insertions::commit ()
{
  for (gimple *place : m_places)
    {
      gimple_seq seq = *m_added.get (place);
      gimple_stmt_iterator gsi = gsi_for_stmt (place);
      if (!stmt_ends_bb_p (place))
	gsi_insert_seq_after (&gsi, seq, GSI_SAME_STMT);
      else if (edge onward = find_fallthru_edge (gsi_bb (gsi)->succs))
	gsi_insert_seq_on_edge_immediate (onward, seq);
    }
}

tree
make_stand_in (const usage &var)
{
  tree made = create_tmp_var (TREE_TYPE (var.object));
  DECL_NAME (made) = DECL_NAME (var.variable);
  DECL_SOURCE_LOCATION (made) = DECL_SOURCE_LOCATION (var.variable);
  SET_DECL_ALIGN (made, MAX (DECL_ALIGN (made), DECL_ALIGN (var.object)));
  TREE_THIS_VOLATILE (made) = TREE_THIS_VOLATILE (var.object);
  TREE_ADDRESSABLE (made) = true;
  made->base.nowarning_flag = true;
  return made;
}

namespace {

/* GCC turns a store to one part of a complex register into a new value with
   the other part of the old.  If STMT is that, return the operand that is new,
   0 or 1; otherwise -1.  */
int
stored_part (gimple *stmt)
{
  gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
  gsi_prev_nondebug (&gsi);
  gimple *before = gsi_stmt (gsi);
  if (!is_gimple_assign (stmt) || gimple_assign_rhs_code (stmt) != COMPLEX_EXPR
      || !before || !gimple_assign_single_p (before))
    return -1;
  tree kept = gimple_assign_rhs1 (before);
  int part = TREE_CODE (kept) == REALPART_EXPR;
  return (part || TREE_CODE (kept) == IMAGPART_EXPR)
		 && TREE_OPERAND (kept, 0) == gimple_assign_lhs (stmt)
		 && gimple_op (stmt, 2 - part) == gimple_assign_lhs (before)
	     ? part
	     : -1;
}

/* Writes the code for one variable in one loop.  */
class shadowing
{
public:
  shadowing (const usage &var, const loop_usage &in, insertions *added)
      : m_object (var.object), m_in (in), m_added (added)
  {
  }

  tree begin (const usage &var);
  void reload (tree shadow);

private:
  void reload_at_syncs (tree shadow);

  tree m_object;
  const loop_usage &m_in;
  insertions *m_added;
};

/* Make a shadow of VAR that gets each of its values, and return that.  */
tree
shadowing::begin (const usage &var)
{
  tree shadow = make_stand_in (var);
  note_sharing (shadow, sharing::shadow);
  m_added->add (m_in.loop->before, build_escape (shadow));
  m_added->copy (m_in.loop->before, shadow, m_object);
  for (const access *a : m_in.accesses)
    if (a->kind == use::write && !gimple_clobber_p (a->stmt))
      {
	tree to = shadow, from = m_object;
	if (int part = stored_part (a->stmt); part >= 0)
	  {
	    from = gimple_op (a->stmt, 1 + part);
	    to = build1 (part ? IMAGPART_EXPR : REALPART_EXPR,
			 TREE_TYPE (from), shadow);
	  }
	m_added->copy (a->stmt, to, from);
      }
  return shadow;
}

/* Read SHADOW after each sync that does not itself set the variable.  GCC
   cannot select among complex values.  */
void
shadowing::reload_at_syncs (tree shadow)
{
  hash_set<gimple *> writes;
  for (const access *a : m_in.accesses)
    if (a->kind == use::write)
      writes.add (a->stmt);
  auto_vec<gimple *> syncs;
  for (gimple *sync : m_in.loop->syncs)
    if (!writes.contains (sync))
      syncs.safe_push (sync);

  tree type = TYPE_MAIN_VARIANT (TREE_TYPE (shadow));
  if (m_in.always_read || TREE_CODE (type) == COMPLEX_TYPE)
    {
      for (gimple *sync : syncs)
	m_added->copy (sync, m_object, shadow);
      return;
    }

  tree fresh = create_tmp_reg (boolean_type_node, "fresh");
  for (gimple *begin : m_in.loop->begins)
    m_added->copy (begin, fresh, boolean_false_node);
  for (gimple *sync : syncs)
    {
      tree own = create_tmp_reg (type), value = create_tmp_reg (type);
      m_added->copy (sync, own, m_object);
      m_added->copy (sync, value, shadow);
      m_added->add (sync,
		    gimple_build_assign (value, COND_EXPR, fresh, own, value));
      m_added->copy (sync, m_object, value);
      m_added->copy (sync, fresh, boolean_false_node);
    }
  for (const access *a : m_in.accesses)
    if (a->kind == use::write)
      m_added->copy (a->stmt, fresh, boolean_true_node);
}

/* Read SHADOW wherever it may have news.  */
void
shadowing::reload (tree shadow)
{
  if (m_in.crosses)
    reload_at_syncs (shadow);
  if (m_in.outlives)
    m_added->copy (m_in.loop->after, m_object, shadow);
}

} // namespace

/* Within a loop that has news at its syncs, a second shadow would miss them.
 */
void
add_shadows (const usage &var, insertions *added)
{
  hash_map<parallel_loop *, tree> inherited;
  for (const loop_usage *in : var.loops)
    {
      tree *outer
	  = in->loop->outer ? inherited.get (in->loop->outer) : nullptr;
      tree shadow = outer ? *outer : NULL_TREE;
      if (in->shares_p ())
	{
	  shadowing code (var, *in, added);
	  shadow = shadow ? shadow : code.begin (var);
	  code.reload (shadow);
	}
      if (outer || in->crosses)
	inherited.put (in->loop, shadow);
    }
}

} // namespace reconv
