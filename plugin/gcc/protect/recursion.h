/* Whether a recursion may become a loop.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_RECURSION_H
#define RECONV_RECURSION_H

namespace reconv {

bool calls_itself_p (function *fun);

/* Whether FUN calls itself, and the same threads would meet if that call were
   a jump to its start.  */
bool may_become_loop_p (function *fun);

} // namespace reconv

#endif
