/* Asms in the arms of a branch that meet each other.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_PARTNERS_H
#define RECONV_PARTNERS_H

#include "analysis/divergence.h"

namespace reconv {

/* Add to PAIRED the asms of FUN, which has VERDICTS, that find the rest of the
   warp at another asm.  */
void find_paired_asms (function *fun, const divergence &verdicts,
		       hash_set<const gimple *> &paired);

} // namespace reconv

#endif
