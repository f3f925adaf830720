/* Make the stack of a lane in an OpenMP simd loop large enough.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_LANE_STACK_H
#define RECONV_LANE_STACK_H

namespace reconv {

/* In the nvptx compiler: just before FUN is expanded, and once its frame is
   known.  */
unsigned reserve_lane_stack (function *fun);
unsigned record_frame (function *fun);

} // namespace reconv

#endif
