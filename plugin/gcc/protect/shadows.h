/* Let the iterations of a loop share a variable that is in a register.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_SHADOWS_H
#define RECONV_SHADOWS_H

#include "protect/usage.h"

namespace reconv {

/* Statements to be added once a function has been analysed.  */
class insertions
{
public:
  /* Add STMT, or a copy from SOURCE to TARGET, after PLACE and after what has
     been added there.  */
  void add (gimple *place, gimple *stmt);
  void copy (gimple *place, tree target, tree source);

  void commit ();

private:
  auto_vec<gimple *> m_places;
  hash_map<gimple *, gimple_seq> m_added;
};

/* A new local variable that stands for VAR, and is named like it.  */
tree make_stand_in (const usage &var);

/* Give VAR a shadow in each loop that shares it.  */
void add_shadows (const usage &var, insertions *added);

} // namespace reconv

#endif
