/* Which parallel loops communicate through a variable.
   SPDX-License-Identifier: GPL-3.0-or-later

   The standards have the iterations of a loop share each variable from outside
   it, but GCC gives most of them to each lane.  Many programs rely on that,
   and use one as a temporary without a `private' clause.  So a loop shares a
   variable only if a value has to get from one lane to another:

     for (i = 0; i < 32; i++)
       {
	 t = a[i];             Each iteration sets T before it reads it.
	 if (i == 3)
	   n += t, x = t;      N is live after the loop.
	 reconv_sync ();
	 r[i] = x + t;         X is live into an iteration that synchronizes.
       }
     r[0] = n;

   Where the iterations are sure to race, as in `sum += a[i]', nothing is right
   and each lane keeps its copy.

   An array or a structure is never overwritten at once, so there a write kills
   it if all iterations make it to the same place.  A callee that gets the
   address of a variable before any store is taken to set it.  */

#include "support/gcc-api.h"
#include "protect/usage.h"
#include "protect/loop-marks.h"

namespace reconv {

bool
buffer_type_p (const_tree type)
{
  if (TREE_CODE (type) != RECORD_TYPE)
    return TREE_CODE (type) == ARRAY_TYPE;
  tree field = first_field (type);
  return field && TREE_CODE (TREE_TYPE (field)) == ARRAY_TYPE;
}

namespace {

/* What a statement does to the variable.  */
enum effect : unsigned
{
  READS = 1,
  KILLS = 2,
  MAY_KILL = 4 /* It hands an aggregate to a callee.  */
};

/* Whether A is a store.  */
bool
store_p (const access &a)
{
  return a.kind == use::write && !gimple_clobber_p (a.stmt);
}

/* Whether A is to all of OBJECT.  */
bool
whole_p (const access &a, const_tree object)
{
  return !handled_component_p (a.reference)
	 && int_size_in_bytes (TREE_TYPE (a.reference))
		== int_size_in_bytes (TREE_TYPE (object));
}

/* Whether the store A writes a constant.  */
bool
constant_p (const access &a)
{
  return gimple_assign_single_p (a.stmt)
	 && is_gimple_min_invariant (gimple_assign_rhs1 (a.stmt));
}

/* Whether each iteration of the loop IN does that by A.  */
bool
constant_reset_p (const loop_usage &in, const access &a)
{
  return constant_p (a) && always_run_p (*in.loop, a.stmt);
}

class usage_analysis
{
public:
  usage_analysis (usage &result, parallel_loops &loops)
      : m_usage (result), m_loops (loops),
	m_aggregate (AGGREGATE_TYPE_P (TREE_TYPE (result.object)))
  {
  }

  void run ();

private:
  unsigned effects (gimple *stmt)
  {
    const unsigned *found = m_effects.get (stmt);
    return found ? *found : 0;
  }

  void distribute ();
  void note_effect (const access &a);
  bool after_store_p (const access &a, const loop_usage &in);
  bool reads_back_p (const access &a, const loop_usage &in);
  void find_live_exits ();
  void find_reads_from_outside (const loop_usage &in, vec<gimple *> *reads);
  bool all_race_p (const loop_usage &in, unsigned by);
  bool signals_p (const loop_usage &in);
  void judge_register (loop_usage &in);
  void judge_memory (loop_usage &in);

  usage &m_usage;
  parallel_loops &m_loops;
  const bool m_aggregate;
  hash_map<parallel_loop *, loop_usage *> m_in;
  hash_map<gimple *, unsigned> m_effects;
  hash_set<edge> m_killing_edges;
  hash_set<gimple *> m_live; /* The asms before which it is live.  */

  /* What may follow a store in one iteration of the loop M_STORING.  */
  hash_set<gimple *> m_after_store;
  const loop_usage *m_storing = nullptr;
};

/* Hand each access to the loops around it for which the variable is outer.  */
void
usage_analysis::distribute ()
{
  for (const access &a : m_usage.accesses)
    for (parallel_loop *loop = m_loops.around (a.stmt);
	 loop && outer_variable_p (m_usage.variable, loop->number);
	 loop = loop->outer)
      {
	loop_usage *&in = m_in.get_or_insert (loop);
	if (!in)
	  {
	    in = *m_usage.loops.safe_push (new loop_usage ());
	    in->loop = loop;
	  }
	in->accesses.safe_push (&a);
	in->written |= store_p (a);
      }
  std::sort (m_usage.loops.begin (), m_usage.loops.end (),
	     [] (const loop_usage *a, const loop_usage *b) {
	       return a->loop->number < b->loop->number;
	     });
}

/* Whether A may follow a store in one iteration of the loop IN.  */
bool
usage_analysis::after_store_p (const access &a, const loop_usage &in)
{
  if (std::exchange (m_storing, &in) != &in)
    {
      m_after_store.empty ();
      auto_vec<gimple *> stores;
      for (const access *other : in.accesses)
	if (store_p (*other))
	  stores.safe_push (other->stmt);
      m_loops.search (stores, true, [&] (gimple *stmt) {
	m_after_store.add (stmt);
	return in.loop->ends.contains (stmt) ? step::stop : step::go_on;
      });
    }
  return m_after_store.contains (a.stmt);
}

/* Whether A, in the loop IN, is likely to read what its iteration has stored
   under the same condition.  No other iteration can have, before a sync.  */
bool
usage_analysis::reads_back_p (const access &a, const loop_usage &in)
{
  if (m_usage.in_register || in.loop->late.contains (a.stmt)
      || !after_store_p (a, in) || always_run_p (*in.loop, a.stmt)
      || !m_loops.same_place_p (*in.loop, a.reference))
    return false;
  for (const access *other : in.accesses)
    if (store_p (*other) && m_loops.same_place_p (*in.loop, other->reference)
	&& (a.reference == a.variable
	    || refs_may_alias_p (a.reference, other->reference, false)))
      return true;
  return false;
}

/* Note what A does.  */
void
usage_analysis::note_effect (const access &a)
{
  parallel_loop *loop = m_loops.around (a.stmt);
  loop_usage **in = loop ? m_in.get (loop) : nullptr;
  unsigned effect = 0;
  if (a.kind == use::read
      || (a.kind == use::address && (!in || after_store_p (a, **in))))
    effect = in && reads_back_p (a, **in) ? 0 : unsigned (READS);
  else if (a.kind == use::write && whole_p (a, m_usage.object))
    effect = KILLS;
  else if (in && m_loops.same_place_p (*loop, a.reference))
    effect = a.kind == use::address && m_aggregate ? MAY_KILL : KILLS;
  m_effects.get_or_insert (a.stmt) |= effect;

  if (in && effect > READS && m_aggregate)
    add_edges_past (*loop, a.stmt, &m_killing_edges);
  if (in && effect == KILLS && !gimple_clobber_p (a.stmt))
    (*in)->scratch = true;
}

/* Fill in M_LIVE, which thus has the marks of loops.  */
void
usage_analysis::find_live_exits ()
{
  auto_vec<gimple *> reads;
  for (const access &a : m_usage.accesses)
    if (effects (a.stmt) & READS)
      reads.safe_push (a.stmt);
  auto visit = [&] (gimple *stmt) {
    if (is_a<gasm *> (stmt))
      m_live.add (stmt);
    return effects (stmt) ? step::stop : step::go_on;
  };
  m_loops.search (reads, false, visit, &m_killing_edges);
}

/* Append to READS those that an iteration of the loop IN may make before it
   has set the variable.  */
void
usage_analysis::find_reads_from_outside (const loop_usage &in,
					 vec<gimple *> *reads)
{
  auto visit = [&] (gimple *stmt) {
    if (effects (stmt) & READS)
      reads->safe_push (stmt);
    return effects (stmt) > READS || in.loop->ends.contains (stmt)
	       ? step::stop
	       : step::go_on;
  };
  m_loops.search (in.loop->begins, true, visit, &m_killing_edges);
}

/* Whether all iterations of the loop IN have one of the effects BY before they
   synchronize, and make no store later.  */
bool
usage_analysis::all_race_p (const loop_usage &in, unsigned by)
{
  for (const access *a : in.accesses)
    if (store_p (*a) && in.loop->late.contains (a->stmt))
      return false;
  auto visit = [&] (gimple *stmt) {
    if (in.loop->late.contains (stmt) || in.loop->ends.contains (stmt))
      return step::found;
    return effects (stmt) & by ? step::stop : step::go_on;
  };
  return !m_loops.search (in.loop->begins, true, visit, &m_killing_edges);
}

/* Whether all iterations of the loop IN reset the variable to a constant, and
   then some set it between two syncs for all to read.  */
bool
usage_analysis::signals_p (const loop_usage &in)
{
  if (!in.loop->meets)
    return false;
  auto_vec<gimple *> signals, syncs;
  for (const access *a : in.accesses)
    if (store_p (*a) && !constant_reset_p (in, *a))
      {
	if (!in.loop->late.contains (a->stmt)
	    || always_run_p (*in.loop, a->stmt))
	  return false;
	signals.safe_push (a->stmt);
      }

  auto until = [&] (auto found) {
    return [&, found] (gimple *stmt) {
      if (found (stmt))
	return step::found;
      return in.loop->ends.contains (stmt)
		     || (effects (stmt) & KILLS
			 && always_run_p (*in.loop, stmt))
		 ? step::stop
		 : step::go_on;
    };
  };
  m_loops.search (signals, true, until ([&] (gimple *stmt) {
		    if (in.loop->syncs.contains (stmt))
		      syncs.safe_push (stmt);
		    return false;
		  }));
  return m_loops.search (syncs, true, until ([&] (gimple *stmt) {
			   return effects (stmt) & READS;
			 }));
}

/* Judge the loop IN.  Lanes that race to set a flag mean it to be shared.  */
void
usage_analysis::judge_register (loop_usage &in)
{
  auto_vec<gimple *> reads;
  find_reads_from_outside (in, &reads);
  bool flag = true;
  for (const access *a : in.accesses)
    flag &= !store_p (*a) || constant_p (*a);
  bool signals = signals_p (in);
  if (!in.written
      || (!reads.is_empty () && !flag && all_race_p (in, READS | KILLS)))
    return;

  in.outlives = in.loop->after && m_live.contains (in.loop->after);
  in.crosses = signals || (!reads.is_empty () && !in.loop->syncs.is_empty ());
  in.always_read = signals;
  for (const gimple *read : reads)
    in.always_read |= always_run_p (*in.loop, read);
}

/* Judge the loop IN.  Liveness is only a guess here, so two more kinds of loop
   share: one that never reads what it writes, and one that has a buffer and a
   reconv_sync.  */
void
usage_analysis::judge_memory (loop_usage &in)
{
  bool exposed = false, only_written = in.written;
  for (const access *a : in.accesses)
    {
      exposed |= a->kind == use::address;
      only_written &= a->kind == use::write;
    }
  if (!in.written && (!exposed || TREE_READONLY (m_usage.object)))
    return;
  in.crosses
      = in.loop->meets
	&& (buffer_type_p (TREE_TYPE (m_usage.object)) || signals_p (in));
  if (in.crosses || (!only_written && all_race_p (in, KILLS)))
    return;

  auto_vec<gimple *> reads;
  find_reads_from_outside (in, &reads);
  in.crosses = !reads.is_empty () && !in.loop->syncs.is_empty ();
  in.outlives
      = only_written || (in.loop->after && m_live.contains (in.loop->after));
}

void
usage_analysis::run ()
{
  distribute ();
  for (const access &a : m_usage.accesses)
    note_effect (a);
  find_live_exits ();
  for (loop_usage *in : m_usage.loops)
    if (m_usage.in_register)
      judge_register (*in);
    else
      judge_memory (*in);
}

} // namespace

/* What GCC makes for a private reference to refer to will be a register.  */
void
usage::analyse (parallel_loops &function_loops)
{
  in_register = is_gimple_reg (object)
		|| (object != variable && DECL_ARTIFICIAL (object)
		    && is_gimple_reg_type (TREE_TYPE (object)));
  for (const access &a : accesses)
    in_register &= a.kind != use::address && !a.argument
		   && (a.kind == use::read || whole_p (a, object));
  usage_analysis (*this, function_loops).run ();
}

} // namespace reconv
