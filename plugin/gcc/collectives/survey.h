/* Find the warp code of a unit and write its function_info.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_SURVEY_H
#define RECONV_SURVEY_H

namespace reconv {

/* The pass, for a unit that was parsed and for one that was streamed in.  */
unsigned survey_source (function *);
unsigned survey_linked (function *);
/* For a partition of a linked program, which comes with its infos.  */
unsigned survey_partition (function *);

/* Whether the summaries that objects brought along take a collective to be
   free of side effects.  */
extern bool stale_summaries;

} // namespace reconv

#endif
