/* Give each cycle one entry.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_ENTRIES_H
#define RECONV_ENTRIES_H

#include "core/graph/flow.h"

namespace reconv {

/* Make the irreducible cycles of FUN, which has FLOW, reducible.  Return
   whether there were any.  */
bool unify_entries (function *fun, const rc_flow &flow);

} // namespace reconv

#endif
