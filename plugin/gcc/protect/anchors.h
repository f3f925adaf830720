/* Anchors: the marks for RTL.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_ANCHORS_H
#define RECONV_ANCHORS_H

#include "protect/skeleton.h"

namespace reconv {

/* Like place_marks, for expansion and what follows.  */
bool place_anchors (function *fun, const skeleton &sk, FILE *dump);

/* Just after expansion, copy anchors to where their branches have gone.  */
unsigned follow_branches (function *fun);

} // namespace reconv

#endif
