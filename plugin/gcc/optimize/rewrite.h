/* Making all lanes run vector-single code.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_REWRITE_H
#define RECONV_REWRITE_H

#include "optimize/plan.h"

namespace reconv {

/* Carry out TODO, which is the plan for the spans of FUN in WHERE, whose
   variables are in MEMORY.  */
void rewrite_spans (function *fun, const zones &where, const frames &memory,
		    plan &todo);

} // namespace reconv

#endif
