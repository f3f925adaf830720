/* The marks of the function that is going through the passes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_PROTECT_H
#define RECONV_PROTECT_H

namespace reconv {

class protection
{
public:
  /* The state of FUN, which becomes the function in hand.  */
  static protection &of (function *fun);

  /* No function is in hand any more.  */
  static void leave ();

  /* Whether the function is warp code, in a form that can have marks.  */
  bool active_p () const;
  bool has_collectives_p () const;

  /* Note what the last pass did.  */
  void note_changes ();

  /* Report each pin that the pass GUILTY has taken apart.  */
  void check_pins (const char *guilty) const;

  /* Give it all its marks, unless it has them and they are up to date.  If
     SHOW, the dump gets the function's body.  */
  void mark (bool show = false);

  /* The next pass or stage changes it in ways that the verifier cannot follow,
     and its marks must then be made afresh...  */
  void expect_rewrite ();

  /* ... or only the latter.  */
  void invalidate () { m_stale = true; }

  /* Likewise, and take its pins and veils off.  */
  void strip ();

  /* The builtins have been lowered, and the callers are known.  */
  void note_lowered () { m_lowered = m_stale = true; }

  /* The other treatments of passes.cc.  */
  void soften ();
  void unpin ();
  void allow_copies ();
  void allow_unrolling ();
  void allow_unswitching ();
  void hold_outer_loops ();
  void anchor ();

private:
  /* The marks that the function has.  */
  enum class marks
  {
    unknown, /* Whatever it came with; no pin has an abnormal edge.  */
    all,
    lifted, /* Veils, and at most some of its pins.  */
    anchors
  };

  template <typename Place>
  void derive (marks result, Place place, bool show = false);
  void hold_exits (bool hold);

  function *m_fun = nullptr;
  int m_uid = 0; /* Of its declaration.  */
  marks m_marks = marks::unknown;
  bool m_lowered = false;
  bool m_stale = false;
  bool m_holding = false;

  /* As of the last analysis: it has collectives, and some are in loops.  */
  bool m_collectives = false, m_loops = false;
  int m_branches = 0; /* As of the last pass.  */
};

/* Take the pins and veils off FUN.  */
void remove_marks (function *fun);

} // namespace reconv

#endif
