/* The divergence analysis of a function in GIMPLE SSA form.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_DIVERGENCE_H
#define RECONV_DIVERGENCE_H

#include "core/axes.h"
#include "core/flow.h"

namespace reconv {

/* The verdicts on one function, valid until the function changes.  Each is
   the set of axes along which threads may differ; 0 means uniform.  */
class divergence
{
public:
  explicit divergence (function *fun);
  ~divergence ();

  /* The CFG.  A block's id is its index.  */
  const rc_flow &flow () const;

  /* Threads that run BB together may leave it by different edges.  */
  rc_axes branch_axes (basic_block bb) const;

  /* Threads that parted may meet again at BB: it is a join of a divergent
     branch, or the target of an exit that they take in different iterations.
     A cycle's header is a join if they may come by different back edges.  */
  rc_axes join_axes (basic_block bb) const;

  /* Only some of the threads may be in BB.  */
  rc_axes partial_axes (basic_block bb) const;

  /* The operand VALUE may differ among the threads that use it in BB.  */
  rc_axes value_axes (tree value, basic_block bb) const;
};

} // namespace reconv

#endif
