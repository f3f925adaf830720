/* How a function gets the mask of the lanes that call it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_MASKS_CALLS_H
#define RECONV_MASKS_CALLS_H

namespace reconv {

/* Find out what indirect calls can run.  No function has been compiled.  */
unsigned survey_callees (function *);

/* The shared memory that a gang may need for this.  */
unsigned bytes_for_masks ();

/* What a function may expect of its callers.  */
struct expectation
{
  bool mask;     /* They hand it the mask of the lanes that call.  */
  bool together; /* Those lanes are running together.  */
};

expectation expectation_of (const gcall *call);

/* The masks that go into and out of one function.  */
class call_masks
{
public:
  explicit call_masks (function *fun) : m_fun (fun) {}

  /* Append to SEQ, for the start of the function, what finds the mask of the
     lanes that have entered it, and return that.  */
  tree receive (gimple_seq *seq);

  /* Whether those lanes are together, on which the function then relies.  */
  bool enter_together ();

  /* Append to SEQ what hands MASK to the function that is called next.  */
  void pass (gimple_seq *seq, location_t loc, tree mask);

  /* The function is done.  Its callers need give it no more than it took.  */
  void publish () const;

private:
  function *m_fun;
  expectation m_taken = {};
  tree m_word = NULL_TREE; /* The thread's word, if it is known throughout.  */
};

} // namespace reconv

#endif
