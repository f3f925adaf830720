/* Let the iterations of parallel loops share what they communicate through.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_SHARING_H
#define RECONV_SHARING_H

namespace reconv {

/* On the host, just before FUN is put in SSA form.  This removes the marks of
   loop-marks.h.  */
unsigned share_between_iterations (function *fun);

} // namespace reconv

#endif
