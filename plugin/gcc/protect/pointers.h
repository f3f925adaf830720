/* What the local pointers of a function point to, before there is SSA form.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_POINTERS_H
#define RECONV_POINTERS_H

#include "protect/accesses.h"

namespace reconv {

/* An access through a pointer, and the statement that took the address.  */
struct indirect_access
{
  access what;
  gimple *origin;
};

class pointers
{
public:
  explicit pointers (function *fun);

  /* The local variable that POINTER leads into, or null if that is not known.
     If ORIGIN is given, set it to the last assignment on the way there.  */
  tree target (tree pointer, gimple **origin = nullptr);

  /* The accesses of STMT to such variables that find_accesses does not see. */
  auto_vec<indirect_access> accesses_of (gimple *stmt);

private:
  /* By pointer, or by array descriptor: its assignment, or null if it can be
     several things.  */
  hash_map<tree, gimple *> m_assignments;
};

} // namespace reconv

#endif
