/* The stages that protect a function, in the order in which they run.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_PROTECT_H
#define RECONV_PROTECT_H

namespace reconv {

/* Gates.  Whether the function in hand has collectives, as of its last
   split; whether they are in loops; whether its loops lack their pins.  */
bool protecting_p (const function *);
bool protecting_loops_p (const function *);
bool lifted_p (const function *);
/* Whether the next pass may turn its recursion into a loop.  */
bool looping_p (const function *);

unsigned prepare (function *fun);
unsigned split_early (function *fun);
unsigned pack (function *fun);

unsigned unpack (function *fun);
unsigned split_late (function *fun);
unsigned split_again (function *fun);
unsigned lift (function *fun);
unsigned judge_recursion (function *fun);
unsigned split_as_before (function *fun);
unsigned calm (function *fun);
unsigned harden (function *fun);
unsigned split_calmly (function *fun);
unsigned lift_for_unswitching (function *fun);
unsigned lift_for_versioning (function *fun);
unsigned hold_outer_loops (function *fun);
unsigned free_outer_loops (function *fun);
unsigned release (function *fun);
unsigned anchor (function *fun);

} // namespace reconv

#endif
