/* Place the marks that a function's skeleton calls for.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_PLACE_H
#define RECONV_PLACE_H

#include "protect/skeleton.h"

namespace reconv {

/* What the marks have to withstand.  */
enum class regime
{
  /* Any pass, in a function whose callers are not known yet.  */
  early,
  /* Any pass.  */
  late,
  /* Passes that copy no blocks.  */
  calm,
  /* Complete unrolling, peeling and header copying: no pins at all.  */
  copying,
  /* Loop unswitching and splitting, which may use uniform conditions.  */
  unswitching,
  /* Loop versioning, which may use uniform strides.  */
  versioning,
  /* Expansion, and the RTL passes.  */
  rtl
};

/* Mark FUN, which has no marks and whose skeleton is SK, for HOW.  Say what
   was done in DUMP, if that is not null.  Return whether a branch was
   veiled.  */
bool place_marks (function *fun, const skeleton &sk, regime how, FILE *dump);

} // namespace reconv

#endif
