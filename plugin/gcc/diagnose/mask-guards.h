/* Code that runs only once a test has found the whole warp there.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_MASK_GUARDS_H
#define RECONV_MASK_GUARDS_H

#include "analysis/divergence.h"

namespace reconv {

/* Whether BB of FUN stands under a test like `reconv_active_mask () == ~0U',
   and by VERDICTS no lanes have left since that mask was taken.  */
bool under_full_mask_p (function *fun, const divergence &verdicts,
			basic_block bb);

} // namespace reconv

#endif
