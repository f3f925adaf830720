/* Computing the masks of groups.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_VOTER_H
#define RECONV_VOTER_H

#include "masks/calls.h"
#include "masks/groups.h"

namespace reconv {

class voter
{
public:
  voter (function *fun, grouping &groups, call_masks &calls)
      : m_fun (fun), m_groups (groups), m_calls (calls)
  {
  }

  /* The mask of LANES.  What computes it is added to the function.  */
  tree mask_of (group *lanes);

private:
  void vote (group *arm);
  void begin (group *lanes);

  function *m_fun;
  grouping &m_groups;
  call_masks &m_calls;
  auto_vec<group *> m_work;
  auto_vec<group *> m_merges; /* Their phis have no arguments yet.  */
};

} // namespace reconv

#endif
