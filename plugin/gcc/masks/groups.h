/* The groups of lanes that run each block together.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_GROUPS_H
#define RECONV_GROUPS_H

#include "analysis/divergence.h"

namespace reconv {

/* A set of lanes, described by how its mask can be found.  */
struct group
{
  enum class kind
  {
    unknown, /* It cannot.  */
    whole,   /* The whole warp.  */
    first,   /* Lane 0 alone.  */
    entry,   /* The lanes that entered the function.  */
    active,  /* Whichever start BLOCK together.  */
    arm,     /* Those of PARENT that leave BLOCK by its true or false edge.  */
    merge    /* At the start of BLOCK, the group that came by each edge.  */
  } how;
  basic_block block = nullptr;
  group *parent = nullptr;
  bool sense = false;     /* Which edge.  */
  group *other = nullptr; /* The lanes of the other edge.  */

  tree mask = NULL_TREE; /* For voter.cc, once there is one.  */
};

class grouping
{
public:
  /* Find the groups of FUN, which has VERDICTS and has been through
     unify_entries.  The
     blocks in WANTED get one that is not unknown, for which the CFG may have
     to change.  That leaves VERDICTS out of date.  */
  grouping (function *fun, const divergence &verdicts, const_bitmap wanted);

  /* The group in BB, which is unknown if no lane can get there.  */
  group *at (basic_block bb) const;

  /* The group that comes by E to a block that starts with a merge; null if no
     lane can.  */
  group *along (edge e);

  /* Whether lanes of one group may come to BB at different times.  */
  bool scattered_p (basic_block bb) const
  {
    return bitmap_bit_p (m_scattered, bb->index);
  }

  /* The arms that lead to a wanted block; one for each branch.  */
  const vec<group *> &decisions () const { return m_decisions; }

private:
  friend class group_finder;

  group *add (const group &value);

  auto_delete_vec<group> m_groups;
  group *m_unknown;
  auto_vec<group *> m_at; /* By block.  */
  hash_map<edge, group *> m_along;
  mutable auto_bitmap m_scattered;
  auto_vec<group *> m_decisions;
};

} // namespace reconv

#endif
