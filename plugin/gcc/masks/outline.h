/* What the search for groups has to know of a function before its walk.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_OUTLINE_H
#define RECONV_OUTLINE_H

#include "masks/groups.h"

namespace reconv {

/* Whether lanes can take E.  nvptx has no exceptions or non-local jumps.  */
bool real_p (const_edge e);

/* The nodes are those of the acyclic graph; see core/graph/flow.h.  */
class outline
{
public:
  /* That of FUN, which has VERDICTS, if the blocks WANTED need groups.  */
  outline (function *fun, const divergence &verdicts, const_bitmap wanted);

  struct node_facts
  {
    bool returns;      /* It leads to a return.  */
    bool useful;       /* It leads to a return or a wanted block.  */
    bool wants_inside; /* A block that it dominates needs its group.  */
    bool wants;        /* For a header, maybe one after the cycle.  */
  };
  const node_facts &operator[] (rc_id node) const { return m_nodes[node]; }

  /* The block that lanes run when they have come to NODE, or null.  */
  basic_block block_at (rc_id node) const;

  /* The cycle whose header is NODE, or RC_NONE.  */
  rc_id cycle_headed_by (rc_id node) const;

  /* The dominator of NODE, but the header for the end of a loop.  */
  rc_id parent_of (rc_id node) const;

  /* Whether NODE is a block that returns.  The walk leaves those to the end,
     so that the way to one can still be changed.  */
  bool return_p (rc_id node) const;

  /* The kind of NODE's group, or unknown if a divergent branch controls it. */
  group::kind fixed_kind (rc_id node) const;

  /* The children of each node, in the order of the walk, from POOL.  An arm
     that needs no group comes first, so that no guard is put in its way.  */
  rc_lists order_children (rc_pool *pool) const;

private:
  bool end_of_loop_p (rc_id node) const;
  void find_paths (bool node_facts::*flag, const_bitmap also);
  void find_wants (const_bitmap wanted);

  function *m_fun;
  const divergence &m_verdicts;
  const rc_flow &m_flow;
  auto_vec<node_facts> m_nodes;
};

} // namespace reconv

#endif
