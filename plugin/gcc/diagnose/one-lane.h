/* Code that needs other lanes where the device gives it one.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_ONE_LANE_H
#define RECONV_ONE_LANE_H

#include "analysis/divergence.h"

namespace reconv {

/* Before OpenMP is lowered, note in FUN its simd loops that GCC will not
   spread over lanes, and why.  */
unsigned note_serial_loops (function *fun);

/* Give the note that says why STMT of FUN, in OpenMP, has a warp of one lane,
   and what to write instead.  */
void explain_one_lane (const function *fun, const gimple *stmt);

/* What the parts of one function that run on one lane ask about their warp. */
class lone_code
{
public:
  lone_code (function *fun, const divergence &verdicts);

  /* Whether STMT runs on one lane, though the device has more.  */
  bool contains_p (const gimple *stmt) const;

  /* Whether STMT, which does, combines values as if it had other lanes.  */
  bool combines_in_vain_p (const gimple *stmt) const;

private:
  function *m_fun;
  const divergence &m_verdicts;
  bool m_asks_place = false, m_asks_size = false;
};

} // namespace reconv

#endif
