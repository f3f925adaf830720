/* Run on one lane the simd loops that GCC cannot spread over a warp.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_SERIAL_LOOPS_H
#define RECONV_SERIAL_LOOPS_H

namespace reconv {

/* On the host, once the directives of FUN are lowered: `linear'.  */
unsigned serialize_linear_loops (function *fun);

/* In the nvptx compiler, before calls are analysed: the other kinds.  */
unsigned serialize_outer_loops (function *);

} // namespace reconv

#endif
