/* The marked loops of a function, and searches among its statements.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_PARALLEL_LOOPS_H
#define RECONV_PARALLEL_LOOPS_H

namespace reconv {

/* GCC has two copies of the body of a simd loop.  */
struct parallel_loop
{
  unsigned number; /* As in loop-marks.h.  */
  parallel_loop *outer;
  gimple *before, *after; /* AFTER is null if the loop never ends.  */
  auto_vec<gimple *> begins, ends;
  auto_vec<gimple *> body; /* With those of inner loops.  */

  /* Where its iterations may wait for each other's writes, and whether one of
     those is sure to be a builtin for that.  */
  auto_vec<gimple *> syncs;
  bool meets;

  /* The statements that may follow one of SYNCS within an iteration.  */
  hash_set<gimple *> late;

  /* The variables and names that tell iterations apart; made on demand.  */
  hash_set<tree> varying;
};

/* These two take each loop within the body of LOOP to have a round, and need
   the dominators.  Add to EDGES those after which such a loop has run STMT. */
void add_edges_past (const parallel_loop &loop, const gimple *stmt,
		     hash_set<edge> *edges);

/* Whether each iteration of LOOP runs STMT.  */
bool always_run_p (const parallel_loop &loop, const gimple *stmt);

/* What a search does at a statement.  */
enum class step
{
  go_on,
  stop,
  found
};

class parallel_loops
{
public:
  /* Read the marks of FUN, which has a CFG and is not in SSA form.  */
  explicit parallel_loops (function *fun);

  /* An outer loop comes before its inner ones.  */
  const vec<parallel_loop *> &all () const { return m_loops; }

  /* The innermost loop whose body holds STMT, or null.  */
  parallel_loop *around (const gimple *stmt) const
  {
    return m_around[gimple_uid (stmt)];
  }

  /* Call VISIT on the statements after those of STARTS, or before them unless
     FORWARD, without crossing an edge in CUT.  Return whether it finds one. */
  template <typename Visit>
  bool search (const vec<gimple *> &starts, bool forward, Visit visit,
	       hash_set<edge> *cut = nullptr);

  /* Whether the body of LOOP holds STMT.  */
  bool within_p (const gimple *stmt, const parallel_loop *loop) const;

  /* Whether REFERENCE is the same place in all iterations of LOOP.  */
  bool same_place_p (parallel_loop &loop, tree reference);

private:
  struct place
  {
    basic_block bb;
    parallel_loop *open, *inside;
  };

  void read_block (place *at);
  void find_syncs (parallel_loop &loop);
  void find_varying (parallel_loop &loop);

  auto_delete_vec<parallel_loop> m_loops;
  auto_vec<parallel_loop *> m_around;

  /* By statement and by block: the last search that came there.  */
  auto_vec<unsigned> m_stmt_search, m_block_search;
  unsigned m_searches = 0;
};

template <typename Visit>
bool
parallel_loops::search (const vec<gimple *> &starts, bool forward, Visit visit,
			hash_set<edge> *cut)
{
  auto first_time = [now = ++m_searches] (unsigned &last) {
    return std::exchange (last, now) != now;
  };
  auto advance = forward ? gsi_next : gsi_prev;
  auto_vec<gimple_stmt_iterator> work;
  for (gimple *start : starts)
    advance (work.safe_push (gsi_for_stmt (start)));

  while (!work.is_empty ())
    {
      gimple_stmt_iterator gsi = work.pop ();
      step next = step::go_on;
      for (; next == step::go_on && !gsi_end_p (gsi); advance (&gsi))
	next = first_time (m_stmt_search[gimple_uid (gsi_stmt (gsi))])
		   ? visit (gsi_stmt (gsi))
		   : step::stop;
      if (next == step::found)
	return true;
      if (next == step::go_on)
	for (edge e : forward ? gsi_bb (gsi)->succs : gsi_bb (gsi)->preds)
	  {
	    basic_block bb = forward ? e->dest : e->src;
	    if (bb->index >= NUM_FIXED_BLOCKS && !(cut && cut->contains (e))
		&& first_time (m_block_search[bb->index]))
	      work.safe_push (forward ? gsi_start_bb (bb) : gsi_last_bb (bb));
	  }
    }
  return false;
}

} // namespace reconv

#endif
