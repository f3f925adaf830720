/* Where the vector-single code and the vector loops of a function are.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_ZONES_H
#define RECONV_ZONES_H

namespace reconv {

/* Code that all the lanes of a vector could run from end to end: a whole
   function if it has no workers to fork, or else a worker loop.  */
struct span
{
  edge entry;
  gimple *end; /* The return or the join that follows it.  */

  /* nvptx skips a worker loop as a whole if it has no vector loop and calls no
     vector routine.  Such a span counts as none.  */
  bool chosen;
};

struct vector_loop
{
  gcall *fork, *join;
};

class zones
{
public:
  /* Those of FUN, whose OpenACC loops have been lowered.  */
  explicit zones (function *fun);

  /* Whether there is a span that counts.  */
  bool any_p () const;

  /* Whether each span and vector loop has one way in and one way out.  If not,
     nothing below means anything.  */
  bool regular_p () const { return m_regular; }

  /* Whether the function is all one span.  */
  bool entire_p () const { return m_entire; }

  /* Whether a vector has several warps.  */
  bool wide_p () const { return m_wide; }

  const vec<span> &spans () const { return m_spans; }
  const vec<vector_loop> &loops () const { return m_loops; }

  /* The index of the span or the vector loop that BB is in, or -1.  A block
     that ends with a fork or a join comes before that.  BB may be null.  */
  int span_of (const_basic_block bb) const;
  int loop_of (const_basic_block bb) const;

  /* Whether BB is in a span and in no vector loop.  */
  bool single_p (const_basic_block bb) const
  {
    return span_of (bb) >= 0 && loop_of (bb) < 0;
  }

private:
  struct zone
  {
    int span, loop;
    bool reached;
  };

  bool step (basic_block bb, zone *at);
  bool walk (function *fun);

  auto_vec<zone> m_zones; /* By block.  */
  auto_vec<span> m_spans;
  auto_vec<vector_loop> m_loops;
  bool m_entire, m_wide, m_regular;
};

/* The outermost axis that the routine which STMT calls may fork, or
   GOMP_DIM_MAX.  */
int axis_of_call (const gimple *stmt);

} // namespace reconv

#endif
