/* Place the marks that a skeleton calls for, in GIMPLE.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_PLACE_H
#define RECONV_PLACE_H

#include "protect/skeleton.h"

namespace reconv {

/* In each, FUN has no marks, SK is its skeleton, and DUMP, unless it is null,
   is told what is done.  Each returns whether a branch was veiled.  */

/* Mark FUN for any pass.  Unless its callers are KNOWN, threads may also have
   parted before they enter.  */
bool place_marks (function *fun, const skeleton &sk, bool known, FILE *dump);

/* Mark it for unswitching, which is to have its loops without pins.  */
bool place_marks_for_unswitching (function *fun, const skeleton &sk,
				  FILE *dump);

/* Only veil its branches: those that the plan names, and those for which
   REASON gives one.  */
bool place_veils (function *fun, const skeleton &sk, FILE *dump,
		  const char *(*reason) (const skeleton &, basic_block)
		  = nullptr);

} // namespace reconv

#endif
