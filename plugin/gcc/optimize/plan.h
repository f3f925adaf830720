/* What it takes to run vector-single code on all lanes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_PLAN_H
#define RECONV_PLAN_H

#include "optimize/frames.h"

namespace reconv {

/* Code that lane 0 is to run alone: a loop, or some statements of a block.  */
struct solo
{
  int span;
  gimple *first, *last;            /* The statements, or else...  */
  std::vector<basic_block> blocks; /* ... the loop, with its header first.  */
  edge exit;
  bool sync_before = false, sync_after = true;
};

class plan
{
public:
  /* The plan for the spans of FUN in WHERE, whose variables are in MEMORY.  */
  plan (function *fun, const zones &where, const frames &memory);

  /* Why it is not to be carried out, or null.  */
  const char *obstacle () const { return m_obstacle; }

  std::vector<solo> solos;

  /* The SSA names that the other lanes need from lane 0: those that a solo
     defines, and the rest.  */
  hash_set<tree> exports;
  auto_vec<tree> broadcasts;

  /* The forks, joins and calls before which the lanes wait for each other, and
     the calls after which and the edges on which they do.  */
  hash_set<gimple *> syncs_before, syncs_after;
  auto_vec<edge> syncs_on;

private:
  bool replicated_p (const_basic_block bb) const;
  bool own_result_p (gimple *stmt) const;
  void find_solo_loops ();
  void need_operands (gimple *stmt);
  void broadcast (tree name, bool from_solo, profile_count times);
  bool demanding_p (gimple *stmt) const;
  void find_broadcasts ();
  void find_solos_in (basic_block bb);
  bool ends_span_p (basic_block bb, gimple *next) const;
  void find_syncs_after ();
  int forked_by (const gimple *stmt) const;
  bool find_syncs_before (basic_block bb, bool pending);
  bool enters_forking_loop_p (const_edge e) const;
  void find_syncs_before ();
  void count (profile_count times, int instructions);
  void weigh ();
  void check_copies ();

  struct loop_effects
  {
    bool reads, writes;
  };

  function *m_fun;
  const zones &m_zones;
  const frames &m_frames;
  const char *m_obstacle = nullptr;
  sreal m_gain = 0; /* In instructions, for each run of the function.  */
  mutable auto_bitmap m_solo_blocks; /* Those of the solos that are loops.  */
  mutable auto_bitmap m_forking;     /* The loops that hold a fork.  */
  auto_bitmap m_needed; /* The SSA names that must be right in all lanes.  */
  auto_vec<tree> m_work;
  auto_vec<loop_effects> m_effects; /* By vector loop.  */

  /* The solos, by their first statements or their headers.  */
  hash_map<const void *, unsigned> m_starts;
};

} // namespace reconv

#endif
