/* Give each cycle one entry.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_ENTRIES_H
#define RECONV_ENTRIES_H

#include "analysis/divergence.h"

namespace reconv {

/* Make the irreducible cycles of FUN reducible, if by VERDICTS lanes may be
   apart in them.  Return whether there were any.  */
bool unify_entries (function *fun, const divergence &verdicts);

} // namespace reconv

#endif
