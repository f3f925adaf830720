/* Which calls may lead to a statement of some kind.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_REACH_H
#define RECONV_REACH_H

#include "support/gimple-utils.h"

namespace reconv {

/* The functions of warp code that will be compiled.  */
auto_vec<cgraph_node *> warp_functions ();

/* Whether a call through a pointer may run NODE.  */
bool pointed_to_p (cgraph_node *node);

class reach
{
public:
  /* Search all warp code, whose bodies must be in memory, for statements of
     which TEST is true.  */
  explicit reach (bool (*test) (const gimple *));

  /* Whether STMT is such a statement, or a call that may run one.  */
  bool from (const gimple *stmt);

private:
  void add (cgraph_node *node);

  bool (*m_test) (const gimple *);
  hash_set<uid_hash> m_functions;
  auto_vec<cgraph_node *> m_work;
  bool m_indirect = false; /* Pointers may lead to one of the functions.  */
};

} // namespace reconv

#endif
