/* Bring lanes together where an instruction takes whichever it finds.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_SYNCS_H
#define RECONV_SYNCS_H

#include "masks/voter.h"

namespace reconv {

/* A statement, and the lanes that must be together before it.  */
struct meeting_point
{
  gimple *stmt;
  group *lanes;
};

/* See to it that the lanes of FUN, which has GROUPS, are together at POINTS.
   MASKS finds their masks.  TOGETHER says that they are so on entry.  */
void place_syncs (function *fun, const grouping &groups, voter &masks,
		  vec<meeting_point> &points, bool together);

} // namespace reconv

#endif
