/* Let no lane end a simd loop of OpenMP before all have left it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_SIMD_EXITS_H
#define RECONV_SIMD_EXITS_H

namespace reconv {

unsigned sync_simd_exits (function *fun);

} // namespace reconv

#endif
