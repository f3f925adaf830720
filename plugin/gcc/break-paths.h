/* Code that is written inside a loop but runs after it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_BREAK_PATHS_H
#define RECONV_BREAK_PATHS_H

#include "divergence.h"

namespace reconv {

class break_paths
{
public:
  /* The paths of FUN, by VERDICTS, which must outlive the object.  */
  break_paths (function *fun, const divergence &verdicts);

  /* If STMT is written in a loop, on a path out of it that lanes may take in
     different iterations, return the branch that sends them there.  */
  basic_block branch_to (const gimple *stmt) const;

private:
  /* How far a cycle reaches in the source.  */
  struct extent
  {
    tree frame;          /* Whose text holds it.  */
    location_t furthest; /* The last place of any of its statements.  */
    location_t closing;  /* That of the one that is laid out last...  */
    unsigned last_place; /* ... and the place of its block in the layout.  */
    unsigned n_exits;

    void reach (location_t loc);
  };

  void measure (basic_block bb, unsigned place);
  void find_exit (basic_block bb);
  basic_block deciding_branch (edge exit) const;

  const divergence &m_verdicts;
  const rc_flow &m_flow;
  auto_vec<extent> m_extents;  /* By cycle.  */
  auto_vec<unsigned> m_places; /* By block: its place in the layout.  */
  auto_vec<edge> m_exits; /* By block: the last exit that dominates it.  */
};

} // namespace reconv

#endif
