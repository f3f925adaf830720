/* The plan of protection for a function in GIMPLE.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_SKELETON_H
#define RECONV_SKELETON_H

#include "core/plan/plan.h"
#include "analysis/divergence.h"
#include "collectives/warp-code.h"

namespace reconv {

/* A function's collectives, its divergence, and what follows for each block.
   Blocks made later are unknown to it.  */
class skeleton
{
public:
  explicit skeleton (function *fun);
  ~skeleton () { rc_plan_release (&m_plan); }
  skeleton (const skeleton &) = delete;
  skeleton &operator= (const skeleton &) = delete;

  const divergence &verdicts () const { return m_verdicts; }
  const rc_flow &flow () const { return m_verdicts.flow (); }
  const rc_cycle_plan &cycle (rc_id id) const { return m_plan.cycles[id]; }

  /* The RC_PIN_* and other flags of a block or other node.  */
  unsigned needs (rc_id node) const { return m_plan.needs[node]; }
  gimple *first_collective (rc_id block) const { return m_first[block]; }

  /* Whether threads that could meet at a collective may part at BB, or
     differ in the SSA name VALUE where it is defined.  */
  bool parts_p (basic_block bb) const;
  bool differs_at_source_p (tree value) const;

  /* Whether they may leave the cycle ID in different iterations.  */
  bool left_unevenly_p (rc_id id) const;

  /* The innermost guarded cycle that holds BB, or RC_NONE.  */
  rc_id guarded_cycle_around (basic_block bb) const;
  bool any_guarded_cycle_p () const;

  /* Whether threads that take E may run a collective before they rejoin
     those that took another edge of its source.  */
  bool arm_matters_p (const_edge e) const;

private:
  const divergence m_verdicts;
  auto_vec<gimple *> m_first;
  rc_axes m_scopes = 0;
  rc_plan m_plan;
};

} // namespace reconv

#endif
