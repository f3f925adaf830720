/* Ties: edges that keep a path out of a loop inside its cycle.
   SPDX-License-Identifier: GPL-3.0-or-later

   A statement on the way to a `break' or `return' belongs to its iteration.
   But it is no part of the loop's cycle in the CFG, so lanes from different
   iterations would meet at it.  A tie is a jump back that is never taken:

     for (;;)                    top:
       {                           if (d)
	 if (d)                      {
	   {                           vote ();
	     vote ();      =>          asm volatile ("" : "=r" (t) : "0" (0));
	     break;                    if (t) goto top;
	   }                           goto out;
       }                             }

   GCC cannot see through the asm.  The analysis can, so it loses nothing.
   Everything else then finds the source's loops in the CFG, until the masks
   have been placed.

   Loops are known only by their text here: from a label to the last jump back
   to it.  So a jump is tied if a collective may come before it in the loop,
   and the ties that hold none are removed once there is a CFG.  */

#include "support/gcc-api.h"
#include "protect/ties.h"
#include "collectives/warp-code.h"
#include "core/graph/flow.h"
#include "protect/source-walk.h"
#include "support/hooks.h"

namespace reconv {

namespace {

/* A statement of the text.  */
struct line
{
  gimple_stmt_iterator gsi;
  bool in_region;
  unsigned loop_end;   /* For a label, the last jump back to it, or 0...  */
  unsigned first_jump; /* ... and the first jump ahead, or UINT_MAX.  */
};

/* A loop in whose text a line stands.  */
struct open_loop
{
  unsigned start;
  tree header;
  unsigned entry; /* No label before this line is the target of a new tie.  */
  unsigned tied;  /* The depth of the outermost loop that it is tied to.  */
};

/* The statements of a function, in the order of its text.  */
class text
{
public:
  void add (gimple_stmt_iterator gsi, bool in_region);
  void tie_exits (function *fun, source_walk &walk);

private:
  gimple *at (unsigned index) const { return gsi_stmt (m_lines[index].gsi); }
  unsigned index_of (tree label);
  void note_jump (tree label);
  void tie_jump (unsigned index, vec<open_loop> &open);
  bool in_loop_p (tree label, unsigned start);
  bool leaves_p (const gimple *stmt, unsigned start);
  tree header_of (unsigned start);
  tree next_entry (open_loop &loop, unsigned index);

  auto_vec<line> m_lines;
  hash_map<tree, unsigned> m_labels, m_first_jumps;
  bool m_loops = false;
};

/* The labels to which STMT, a goto or a condition, may jump.  */
std::array<tree, 2>
targets_of (const gimple *stmt)
{
  if (const gcond *cond = dyn_cast<const gcond *> (stmt))
    return { gimple_cond_true_label (cond), gimple_cond_false_label (cond) };
  tree dest = is_a<const ggoto *> (stmt) ? gimple_goto_dest (stmt) : NULL_TREE;
  return { dest, dest };
}

/* The line of LABEL, or UINT_MAX if that is not known.  */
unsigned
text::index_of (tree label)
{
  const unsigned *index = label ? m_labels.get (label) : nullptr;
  return index ? *index : UINT_MAX;
}

/* The next line may jump to LABEL.  */
void
text::note_jump (tree label)
{
  if (unsigned index = index_of (label); index != UINT_MAX)
    {
      m_lines[index].loop_end = m_lines.length ();
      m_loops = true;
    }
  else if (label && !m_first_jumps.get (label))
    m_first_jumps.put (label, m_lines.length ());
}

void
text::add (gimple_stmt_iterator gsi, bool in_region)
{
  gimple *stmt = gsi_stmt (gsi);
  if (is_gimple_debug (stmt))
    return;
  unsigned first_jump = UINT_MAX;
  if (glabel *label = dyn_cast<glabel *> (stmt))
    {
      m_labels.put (gimple_label_label (label), m_lines.length ());
      if (unsigned *jump = m_first_jumps.get (gimple_label_label (label)))
	first_jump = *jump;
    }
  if (gswitch *choice = dyn_cast<gswitch *> (stmt))
    for (unsigned i = 0; i < gimple_switch_num_labels (choice); i++)
      note_jump (CASE_LABEL (gimple_switch_label (choice, i)));
  for (tree target : targets_of (stmt))
    note_jump (target);
  if (gasm *assembly = dyn_cast<gasm *> (stmt))
    for (unsigned i = 0; i < gimple_asm_nlabels (assembly); i++)
      note_jump (TREE_VALUE (gimple_asm_label_op (assembly, i)));
  m_lines.safe_push ({ gsi, in_region, 0, first_jump });
}

/* Whether LABEL is in the loop that begins at the line START.  */
bool
text::in_loop_p (tree label, unsigned start)
{
  unsigned index = index_of (label);
  return start <= index && index <= m_lines[start].loop_end;
}

/* Whether STMT is sure to leave that loop.  */
bool
text::leaves_p (const gimple *stmt, unsigned start)
{
  for (tree target : targets_of (stmt))
    if (index_of (target) == UINT_MAX || in_loop_p (target, start))
      return gimple_code (stmt) == GIMPLE_RETURN;
  return true;
}

/* The label at which each iteration of that loop begins.  A loop that tests
   first has its test at the end, and starts with a jump there.  */
tree
text::header_of (unsigned start)
{
  if (start > 0 && is_a<ggoto *> (at (start - 1))
      && in_loop_p (gimple_goto_dest (at (start - 1)), start))
    return gimple_goto_dest (at (start - 1));
  return gimple_label_label (as_a<glabel *> (at (start)));
}

/* The first label after the line INDEX by which LOOP can be entered, or else
   its header.  A tie to the header that passes over an entry closes an inner
   loop, which GCC may see through.  So that entry gets a tie too.  */
tree
text::next_entry (open_loop &loop, unsigned index)
{
  const unsigned end = m_lines[loop.start].loop_end;
  loop.entry = MAX (loop.entry, index);
  while (loop.entry < end && m_lines[loop.entry].first_jump >= loop.start)
    loop.entry++;
  return loop.entry < end
	     ? gimple_label_label (as_a<glabel *> (at (loop.entry)))
	     : loop.header;
}

/* Whether STMT of FUN may be or reach a collective.  */
bool
may_meet_p (const function *fun, const gimple *stmt)
{
  if (!is_gimple_call (stmt))
    return bool (direct_collective (fun, stmt));
  tree callee = gimple_call_fndecl (stmt);
  return !gimple_call_internal_p (stmt)
	 && (!callee || may_reach_collective_p (callee));
}

/* A tie to HEADER.  It has its own scope, since it may be in a region.  */
gimple *
build_tie (tree header)
{
  tree taken = create_tmp_var_raw (unsigned_type_node, "tie");
  DECL_CONTEXT (taken) = current_function_decl;
  DECL_SEEN_IN_BIND_EXPR_P (taken) = true;
  tree zero = build_zero_cst (unsigned_type_node);
  tree next = create_artificial_label (UNKNOWN_LOCATION);
  gimple_seq seq = nullptr;
  for (gimple *stmt : std::initializer_list<gimple *>{
	   build_mark (asm_role::tie, { "=r", taken }, { "0", zero }),
	   gimple_build_cond (NE_EXPR, taken, zero, header, next),
	   gimple_build_label (next) })
    gimple_seq_add_stmt_without_update (&seq, stmt);
  return gimple_build_bind (taken, seq, NULL_TREE);
}

/* Tie the line INDEX to those of the loops OPEN that it leaves.  One tie from
   a loop to the next is enough to keep all of it there.  */
void
text::tie_jump (unsigned index, vec<open_loop> &open)
{
  for (unsigned depth = open.length ();
       depth-- > 0 && leaves_p (at (index), open[depth].start);)
    {
      open_loop &loop = open[depth];
      if (index < m_lines[loop.start].loop_end)
	{
	  gimple_seq ties = nullptr;
	  gimple_seq_add_stmt_without_update (&ties, build_tie (loop.header));
	  if (tree entry = next_entry (loop, index); entry != loop.header)
	    gimple_seq_add_stmt_without_update (&ties, build_tie (entry));
	  gsi_insert_seq_before_without_update (&m_lines[index].gsi, ties,
						GSI_SAME_STMT);
	  note_warp_code ();
	}
      open.last ().tied = depth = loop.tied;
    }
}

/* A cleanup comes after the jumps that run it, so a loop's collective may be
   anywhere in its text.  */
void
text::tie_exits (function *fun, source_walk &walk)
{
  if (!m_loops)
    return;
  /* By line: the first from there on that may meet.  */
  auto_vec<unsigned> next_meeting;
  next_meeting.safe_grow (m_lines.length ());
  for (unsigned i = m_lines.length (), next = UINT_MAX; i-- > 0;)
    {
      if ((is_gimple_call (at (i)) || is_a<gasm *> (at (i)))
	  && walk.warp_code_p (m_lines[i].in_region)
	  && may_meet_p (fun, at (i)))
	next = i;
      next_meeting[i] = next;
    }

  auto_vec<open_loop> open;
  for (unsigned i = 0; i < m_lines.length (); i++)
    {
      while (!open.is_empty () && m_lines[open.last ().start].loop_end <= i)
	open.pop ();
      if (next_meeting[i] < m_lines[i].loop_end
	  && walk.warp_code_p (m_lines[i].in_region))
	open.safe_push ({ i, header_of (i), i, open.length () });
      tie_jump (i, open);
    }
}

/* How many cycles of FUN hold each block, with the edges of its ties or
   without, as TIES says.  */
auto_vec<unsigned>
find_depths (function *fun, bool ties)
{
  auto_vec<rc_edge> edges (n_edges_for_fn (fun));
  basic_block bb;
  FOR_ALL_BB_FN (bb, fun)
    for (edge e : bb->succs)
      if (ties || EDGE_COUNT (bb->succs) != 2 || e != tie_edge (bb))
	edges.quick_push ({ rc_id (bb->index), rc_id (e->dest->index) });

  rc_flow *flow = rc_flow_new (last_basic_block_for_fn (fun), ENTRY_BLOCK,
			       edges.address (), edges.length ());
  auto_vec<unsigned> depths (flow->n_blocks);
  for (rc_id id = 0; id < flow->n_blocks; id++)
    depths.quick_push (flow->cycle_of[id] == RC_NONE
			   ? 0
			   : flow->cycles[flow->cycle_of[id]].depth);
  rc_flow_free (flow);
  return depths;
}

/* Set in PATHS the blocks of FUN that are in a cycle only thanks to ties, and
   are connected through others like them to a collective of the user's.  */
void
find_held_paths (function *fun, bitmap paths)
{
  const auto_vec<unsigned> with = find_depths (fun, true);
  const auto_vec<unsigned> without = find_depths (fun, false);
  auto_vec<basic_block> work;
  auto reach = [&] (basic_block bb) {
    if (with[bb->index] > without[bb->index]
	&& bitmap_set_bit (paths, bb->index))
      work.safe_push (bb);
  };

  for (gimple *stmt : statements_of (fun))
    if (collective what = collective_of (fun, stmt);
	what && what.kind != collective_kind::own)
      reach (gimple_bb (stmt));
  while (!work.is_empty ())
    {
      basic_block bb = work.pop ();
      for (edge e : bb->preds)
	reach (e->src);
      for (edge e : bb->succs)
	reach (e->dest);
    }
}

} // namespace

unsigned
place_ties (function *fun)
{
  if (!unit_settings.uses (mechanism::ties))
    return 0;
  source_walk walk (fun);
  text lines;
  walk.run ([&] (gimple_stmt_iterator gsi, bool in_region) {
    lines.add (gsi, in_region);
  });
  lines.tie_exits (fun, walk);
  return 0;
}

bool
tied_p (const function *fun)
{
  for (gimple *stmt : statements_of (fun))
    if (role_of (stmt) == asm_role::tie)
      return true;
  return false;
}

bool
remove_ties (function *fun, bool all)
{
  auto_bitmap held;
  if (!all)
    find_held_paths (fun, held);

  auto_vec<gimple *> ties;
  for (gimple *stmt : statements_of (fun))
    if (role_of (stmt) == asm_role::tie
	&& !bitmap_bit_p (held, gimple_bb (stmt)->index))
      ties.safe_push (stmt);
  for (gimple *tie : ties)
    {
      basic_block bb = gimple_bb (tie);
      replace_uses_by (result (tie, 0), build_zero_cst (unsigned_type_node));
      delete_statement (tie);
      gimple_purge_dead_eh_edges (bb);
    }
  return !ties.is_empty ();
}

} // namespace reconv
