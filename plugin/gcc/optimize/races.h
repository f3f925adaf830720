/* Which loads may give the warps of a long vector different values.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_RACES_H
#define RECONV_RACES_H

namespace reconv {

class races
{
public:
  /* Those of the region FUN.  */
  explicit races (function *fun);

  /* Whether another gang may write what STMT loads.  */
  bool may_race_p (gimple *stmt) const;

private:
  void note_write (gimple *stmt);

  auto_vec<alias_set_type> m_written;
  mutable hash_set<tree> m_exposed; /* Fields of the launch data.  */
};

} // namespace reconv

#endif
