/* Where a statement stands in the user's source, despite inlining.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_SOURCE_H
#define RECONV_SOURCE_H

namespace reconv {

/* LOC, or where the macro that holds it is used, as a plain location.  */
location_t user_location (location_t loc);

/* The scope of the inlined call that STMT came from; null if it was written
   in the function that has it now.  */
tree frame_of (const gimple *stmt);

/* Where LOC is, or the call that it came from, in the text of FRAME.  The
   result is unknown if LOC is not part of FRAME.  */
location_t location_in (const_tree frame, location_t loc);

/* Where STMT is, as the author of FUN sees it: leave the functions that were
   inlined from other files, but do not leave the frame LIMIT.  */
location_t site_location (const function *fun, const gimple *stmt,
			  const_tree limit = NULL_TREE);

/* Whether A and B are known, and A is earlier in the same file.  */
bool precedes_p (location_t a, location_t b);

/* Whether no message of KIND has been given at WHERE before.  */
bool first_report_p (location_t where, const char *kind);

} // namespace reconv

#endif
