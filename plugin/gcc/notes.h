/* The notes that lead from a diagnostic to the source of divergence.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_NOTES_H
#define RECONV_NOTES_H

#include "divergence.h"

namespace reconv {

/* Give a note for the telling ones of STEPS, which explain a verdict on AXES.
   Steps that have no location are put at the one before, or at START.  */
void inform_reasons (location_t start, const vec<reason> &steps, rc_axes axes);

/* Give the notes for the branch that ends BB: that threads part there along
   the innermost of AXES that it has, and why.  */
void inform_branch (const divergence &verdicts, basic_block bb, rc_axes axes);

} // namespace reconv

#endif
