/* What it takes to run vector-single code on all lanes.
   SPDX-License-Identifier: GPL-3.0-or-later

   1. A sequential loop that has anything for lane 0 alone is left to that lane
      as a whole, so that no iteration pays.

   2. A value must be right in all lanes if a vector loop uses it, or a branch,
      a load or a store to the frame.  So must what it is computed from, back
      to a value that only lane 0 has.  That one is broadcast.  The divergence
      analysis says which results of vector loops are such values.

   3. The other statements for lane 0 are gathered into runs.

   4. The lanes wait for each other where memory needs it; see waits.cc.

   5. All that is weighed against GCC's own broadcasts.  */

#include "support/gcc-api.h"
#include "optimize/plan.h"
#include "analysis/divergence.h"
#include "optimize/actions.h"
#include "support/gimple-utils.h"

namespace reconv {

static const char from_other_warp[]
    = "the warps of a long vector need what only lane 0 can know";

/* Whether all lanes are to run BB, which is vector-single code.  */
bool
plan::replicated_p (const_basic_block bb) const
{
  return m_zones.single_p (bb) && !bitmap_bit_p (m_solo_blocks, bb->index);
}

/* Whether only lane 0 gets the right result from STMT, in such a block.  */
bool
plan::own_result_p (gimple *stmt) const
{
  return action_of (stmt) >= action::routine || !m_frames.alike_p (stmt);
}

/* Whether only one edge enters LOOP.  */
static bool
one_entry_p (const class loop *loop)
{
  int entries = 0;
  for (edge e : loop->header->preds)
    entries += !flow_bb_inside_loop_p (loop, e->src);
  return entries == 1;
}

void
plan::find_solo_loops ()
{
  /* The loops with something for lane 0, and those that store to frames.  */
  auto_bitmap alone, storing;
  auto add = [] (bitmap loops, basic_block bb) {
    for (class loop *loop = bb->loop_father;
	 loop && bitmap_set_bit (loops, loop->num);)
      loop = loop_outer (loop);
  };
  for (gimple *stmt : statements_of (m_fun))
    if (basic_block bb = gimple_bb (stmt);
	!m_zones.single_p (bb) || action_of (stmt) == action::routine)
      add (m_forking, bb);
    else if (frame_store_p (stmt))
      add (storing, bb);
    else if (action_of (stmt) == action::unknown)
      m_obstacle = "it has a statement that cannot be left to lane 0";
    else if (own_result_p (stmt))
      add (alone, bb);

  for (class loop *loop : loops_list (m_fun, 0))
    if (bitmap_bit_p (alone, loop->num) && !bitmap_bit_p (storing, loop->num)
	&& !bitmap_bit_p (m_forking, loop->num) && replicated_p (loop->header))
      {
	auto_vec<edge> exits = get_loop_exit_edges (loop);
	if (exits.length () != 1 || !one_entry_p (loop))
	  continue;
	basic_block *body = get_loop_body (loop);
	m_starts.put (loop->header, solos.size ());
	solos.push_back ({ m_zones.span_of (loop->header),
			   nullptr,
			   nullptr,
			   { body, body + loop->num_nodes },
			   exits[0] });
	for (basic_block bb : solos.back ().blocks)
	  bitmap_set_bit (m_solo_blocks, bb->index);
	free (body);
      }
}

/* All lanes need the operands of STMT.  They have those from its own vector
   loop, and the fork of a span gives them those from before that.  */
void
plan::need_operands (gimple *stmt)
{
  int loop = m_zones.loop_of (gimple_bb (stmt));
  for_each_name (stmt, SSA_OP_USE, [&] (int version) {
    tree name = ssa_name (version);
    basic_block home = gimple_bb (SSA_NAME_DEF_STMT (name));
    if (m_zones.span_of (home) == m_zones.span_of (gimple_bb (stmt))
	&& (loop < 0 || m_zones.loop_of (home) != loop)
	&& bitmap_set_bit (m_needed, version))
      m_work.safe_push (name);
  });
}

/* How many shuffles it takes to broadcast NAME, or 0 if it cannot be.  */
static int
words_in (const_tree name)
{
  tree type = TREE_TYPE (name);
  int parts = TREE_CODE (type) == COMPLEX_TYPE ? 2 : 1;
  if (parts == 2)
    type = TREE_TYPE (type);
  if (!INTEGRAL_TYPE_P (type) && !POINTER_TYPE_P (type)
      && !SCALAR_FLOAT_TYPE_P (type))
    return 0;
  if (TYPE_PRECISION (type) == 32 || TYPE_PRECISION (type) == 64)
    return parts * int (TYPE_PRECISION (type) / 32);
  return parts == 1 && INTEGRAL_TYPE_P (type) && TYPE_PRECISION (type) < 32;
}

/* The plan saves so many INSTRUCTIONS, so many TIMES.  */
void
plan::count (profile_count times, int instructions)
{
  profile_count runs = ENTRY_BLOCK_PTR_FOR_FN (m_fun)->count;
  m_gain = m_gain + times.to_sreal_scale (runs) * instructions;
}

/* Lane 0 is to send NAME so many TIMES, FROM_SOLO or from elsewhere.  */
void
plan::broadcast (tree name, bool from_solo, profile_count times)
{
  if (from_solo)
    exports.add (name);
  else
    broadcasts.safe_push (name);
  count (times, -words_in (name));
  if (m_zones.wide_p ())
    m_obstacle = from_other_warp;
  else if (!words_in (name))
    m_obstacle = "the lanes need a value of a type that cannot be shuffled";
}

/* Whether the call STMT has an argument in memory.  A routine takes any other
   from lane 0.  */
static bool
loads_argument_p (const gimple *stmt)
{
  for (unsigned i = 0; i < gimple_call_num_args (stmt); i++)
    if (!is_gimple_val (gimple_call_arg (stmt, i)))
      return true;
  return false;
}

/* Whether all lanes need the operands of STMT.  */
bool
plan::demanding_p (gimple *stmt) const
{
  if (m_zones.loop_of (gimple_bb (stmt)) >= 0)
    return !is_gimple_debug (stmt)
	   && !gimple_call_internal_p (stmt, IFN_UNIQUE);
  return replicated_p (gimple_bb (stmt))
	 && (action_of (stmt) == action::all
	     || (action_of (stmt) == action::routine
		 && loads_argument_p (stmt)));
}

void
plan::find_broadcasts ()
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, m_fun)
    for (gimple *stmt : { phi_nodes (bb), bb_seq (bb) })
      for (; stmt; stmt = stmt->next)
	if (demanding_p (stmt))
	  need_operands (stmt);

  std::unique_ptr<divergence> verdicts;
  while (!m_work.is_empty ())
    {
      tree name = m_work.pop ();
      gimple *def = SSA_NAME_DEF_STMT (name);
      if (int loop = m_zones.loop_of (gimple_bb (def)); loop >= 0)
	{
	  if (!verdicts)
	    verdicts = std::make_unique<divergence> (m_fun);
	  /* The count of the join is still that of GCC's loop over chunks.  */
	  auto [fork, join] = m_zones.loops ()[loop];
	  if (verdicts->value_axes (name, gimple_bb (join))
	      & (m_zones.wide_p () ? RC_SCOPE_GANG : RC_LANE))
	    broadcast (name, false, gimple_bb (fork)->count);
	}
      else if (!replicated_p (gimple_bb (def)))
	broadcast (name, true, profile_count::zero ());
      else if (own_result_p (def))
	broadcast (name, action_of (def) == action::first,
		   gimple_bb (def)->count);
      else
	need_operands (def);
    }
}

/* A run begins with the loads that only it needs, so that the other lanes have
   none to finish first.  */
void
plan::find_solos_in (basic_block bb)
{
  gimple *start = nullptr;
  bool open = false;
  for (gimple *stmt = bb_seq (bb); stmt; stmt = stmt->next)
    {
      action what = action_of (stmt);
      bool needed = what == action::routine || frame_store_p (stmt);
      for_each_name (stmt, SSA_OP_DEF, [&] (int version) {
	needed |= bitmap_bit_p (m_needed, version);
      });

      if (what != action::first && needed)
	{
	  start = nullptr;
	  open = false;
	}
      else if (!start && (what == action::first || reads_shared_p (stmt)))
	start = stmt;
      if (what != action::first)
	continue;
      if (!std::exchange (open, true))
	{
	  m_starts.put (start, solos.size ());
	  solos.push_back (
	      { m_zones.span_of (bb), start, nullptr, {}, nullptr });
	}
      solos.back ().last = stmt;
    }
}

/* Roughly how many instructions STMT takes.  */
static int
cost_of (gimple *stmt)
{
  const int call_cost = 30;
  if (is_gimple_call (stmt))
    return action_of (stmt) == action::all ? call_cost : 0;
  return is_gimple_assign (stmt) || is_a<gcond *> (stmt);
}

/* Add the rest to m_gain.  GCC has the other lanes skip each piece of
   vector-single code and wait, and at a fork it copies at least two pointers.
   It can skip an inner loop as a whole, but sends them the test of an outer
   one.  Between warps all that takes memory and barriers, but the other warps
   do not get the code for nothing.  */
void
plan::weigh ()
{
  const bool wide = m_zones.wide_p ();
  const int skip_cost = 2, copy_cost = wide ? 15 : 4, test_cost = wide ? 8 : 5;
  for (const span &code : m_zones.spans ())
    count (code.entry->count (), code.chosen ? skip_cost : 0);
  for (gimple *stmt : statements_of (m_fun))
    {
      basic_block bb = gimple_bb (stmt);
      if (!m_zones.single_p (bb))
	continue;
      if (action_of (stmt) == action::routine || forked_by (stmt) >= 0)
	count (bb->count, skip_cost + copy_cost);
      else if (is_a<gcond *> (stmt) && loop_depth (bb->loop_father) == 1
	       && loop_exits_from_bb_p (bb->loop_father, bb))
	count (bb->count, test_cost);
      if (wide && replicated_p (bb))
	count (bb->count, -cost_of (stmt));
    }
  for (const solo &s : solos)
    count (s.first ? gimple_bb (s.first)->count : s.exit->count (),
	   -1 - s.sync_before - s.sync_after);
}

/* GCC's own copy of the frame costs more than ours, but it is a loop.  */
void
plan::check_copies ()
{
  const int max_pieces = 16;
  for (auto [decl, place] : m_frames.copies ())
    if (m_zones.wide_p ())
      m_obstacle = from_other_warp;
    else if (int_size_in_bytes (TREE_TYPE (decl))
	     > max_pieces * int_size_in_bytes (copy_unit (decl)))
      m_obstacle = "a vector loop may read an array that only lane 0 has";
}

plan::plan (function *fun, const zones &where, const frames &memory)
    : m_fun (fun), m_zones (where), m_frames (memory)
{
  check_copies ();
  find_solo_loops ();
  if (m_obstacle)
    return;
  find_broadcasts ();
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    if (replicated_p (bb))
      find_solos_in (bb);
  find_syncs_after ();
  find_syncs_before ();

  weigh ();
  if (!m_obstacle && m_gain <= 0)
    m_obstacle = "too much of it is for lane 0 alone";
}

} // namespace reconv
