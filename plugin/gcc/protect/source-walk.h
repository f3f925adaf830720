/* A walk over a function that has not been lowered yet.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_SOURCE_WALK_H
#define RECONV_SOURCE_WALK_H

#include "collectives/early-survey.h"

namespace reconv {

/* Code that is not warp code must not change, and the survey has not run yet.
   So the walk says which statements are in an offloaded region, and the rest
   are asked about only if they need a change.  */
class source_walk
{
public:
  explicit source_walk (function *fun) : m_fun (fun) {}

  /* Call VISIT with an iterator for each statement, in the order of the text,
     and whether it is in a region.  */
  template <typename Visit> void run (Visit visit);

  /* Whether a statement of which VISIT was told IN_REGION is warp code.  */
  bool warp_code_p (bool in_region)
  {
    if (!in_region && !std::exchange (m_asked, true))
      m_whole = may_be_warp_code_p (m_fun->decl);
    return in_region || m_whole;
  }

private:
  template <typename Visit>
  static void run (gimple_seq *seq, bool in_region, Visit &visit);

  function *m_fun;
  bool m_asked = false, m_whole = false;
};

template <typename Visit>
void
source_walk::run (gimple_seq *seq, bool in_region, Visit &visit)
{
  std::pair<bool, Visit &> state (in_region, visit);
  walk_stmt_info info = {};
  info.info = &state;
  auto step = [] (gimple_stmt_iterator *gsi, bool *handled,
		  walk_stmt_info *info) {
    auto &at = *static_cast<std::pair<bool, Visit &> *> (info->info);
    gimple *stmt = gsi_stmt (*gsi);
    at.second (*gsi, at.first);
    *handled
	= is_a<gomp_target *> (stmt) && is_gimple_omp_offloaded (stmt)
	  && gimple_omp_target_kind (stmt) != GF_OMP_TARGET_KIND_OACC_KERNELS;
    if (*handled)
      run (gimple_omp_body_ptr (stmt), true, at.second);
    return NULL_TREE;
  };
  walk_gimple_seq_mod (seq, step, nullptr, &info);
}

template <typename Visit>
void
source_walk::run (Visit visit)
{
  run (&m_fun->gimple_body, false, visit);
}

} // namespace reconv

#endif
