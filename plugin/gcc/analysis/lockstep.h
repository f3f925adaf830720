/* Whether the lanes of an OpenMP thread agree outside its simd loops.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_LOCKSTEP_H
#define RECONV_LOCKSTEP_H

namespace reconv {

/* Whether nothing that FUN does, callees included, leaves lanes with different
   values outside simd loops.  */
bool lockstep_p (function *fun);

} // namespace reconv

#endif
