/* Whether complete unrolling has anything to do.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_SHORT_LOOPS_H
#define RECONV_SHORT_LOOPS_H

namespace reconv {

/* Whether a loop of FUN, the current function, may run few enough times to be
   unrolled completely or peeled.  FUN must have its marks.  */
bool has_short_loop_p (function *fun);

} // namespace reconv

#endif
