/* What can be said of warp code before there is a call graph.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_EARLY_SURVEY_H
#define RECONV_EARLY_SURVEY_H

namespace reconv {

/* Find the code that a device may run.  Call this once parsing is over, and
   FOUND is called with each node of GENERIC in it.  */
void survey_parsed_unit (void (*found) (tree node));

/* Whether FNDECL may be warp code, as a whole.  */
bool may_be_warp_code_p (tree fndecl);

/* Whether evaluating EXPR, a GENERIC tree of offloaded code, may run a
   collective.  */
bool may_reach_collective_p (tree expr);

} // namespace reconv

#endif
