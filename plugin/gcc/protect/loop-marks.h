/* Mark the loops whose iterations may run on several lanes or workers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_LOOP_MARKS_H
#define RECONV_LOOP_MARKS_H

namespace reconv {

/* On the host, before the directives of FUN are lowered.  */
unsigned mark_parallel_loops (function *fun);

/* Whether that has marked any loop of the unit.  */
bool any_marked_loop_p ();

enum class loop_point
{
  before, /* The loop.  */
  begin,  /* Of an iteration.  */
  end,
  after
};

struct loop_mark
{
  unsigned loop; /* Its number in the unit.  */
  loop_point point;
};

/* If STMT is one of the marks, read it into RESULT and return true.  */
bool read_loop_mark (const gimple *stmt, loop_mark *result);

/* Whether the loop numbered LOOP may be spread over the lanes of a warp, and
   not just over workers.  */
bool over_lanes_p (unsigned loop);

/* Whether VAR is, or is a construct's copy of, a variable that some marked
   loop may write and does not own; and whether that numbered LOOP does.  */
bool outer_variable_p (const_tree var);
bool outer_variable_p (const_tree var, unsigned loop);

/* Make VAR such a variable of that LOOP.  */
void note_outer_variable (tree var, unsigned loop);

} // namespace reconv

#endif
