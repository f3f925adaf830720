/* The stages that protect a function, in the order in which they run.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_PROTECT_H
#define RECONV_PROTECT_H

namespace reconv {

/* Gates.  Whether the function has collectives, as of its last split; whether
   they are in loops; whether those lack their pins; whether the next pass may
   turn its recursion into a loop.  */
bool protecting_p (const function *);
bool protecting_loops_p (const function *);
bool lifted_p (const function *);
bool looping_p (const function *);

/* The early passes: give collectives side effects, mark the function, and
   leave it fit for IPA and for an object file.  */
unsigned prepare (function *fun);
unsigned split_early (function *fun);
unsigned pack (function *fun);

/* Take the early marks off, and mark the function once it is lowered.  */
unsigned unpack (function *fun);
unsigned split_late (function *fun);

/* Mark it afresh: with pins, with pegs, or as it was marked last.  */
unsigned split_again (function *fun);
unsigned split_calmly (function *fun);
unsigned split_as_before (function *fun);

/* Put pegs in place of its pins, and pins back in place of whatever it has. */
unsigned calm (function *fun);
unsigned harden (function *fun);

/* Give the next pass the freedom that is safe for it.  */
unsigned lift (function *fun);
unsigned lift_for_unswitching (function *fun);
unsigned lift_for_versioning (function *fun);
unsigned judge_recursion (function *fun);

/* Keep the vectorizer from the loops that it cannot copy, and undo that.  */
unsigned hold_outer_loops (function *fun);
unsigned free_outer_loops (function *fun);

/* Take the pins off for good, and mark the function for RTL.  */
unsigned release (function *fun);
unsigned anchor (function *fun);

} // namespace reconv

#endif
