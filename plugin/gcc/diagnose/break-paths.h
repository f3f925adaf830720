/* Code that is written inside a loop but runs after it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_BREAK_PATHS_H
#define RECONV_BREAK_PATHS_H

#include "analysis/divergence.h"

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
  /* What the source says of a cycle.  */
  struct loop_text
  {
    tree frame;          /* Whose text holds it.  */
    edge first_exit;     /* The exit that is written first.  */
    location_t furthest; /* The last place of any of its statements.  */
    location_t closing;  /* The last statement before a back edge.  */

    location_t place (const gimple *stmt) const;
    location_t place (edge exit) const;
    void reach (location_t loc);
  };

  void note_exits (basic_block bb);
  void note_statements (basic_block bb);
  bool jumps_past_loop_p (const loop_text &loop, edge exit,
			  location_t after) const;
  bool in_text_p (const loop_text &loop, edge exit, location_t here) const;
  basic_block deciding_branch (edge exit) const;

  const divergence &m_verdicts;
  const rc_flow &m_flow;
  auto_vec<loop_text> m_loops; /* By cycle.  */
  auto_vec<edge> m_exits; /* By block: the last exit that dominates it.  */
};

} // namespace reconv

#endif
