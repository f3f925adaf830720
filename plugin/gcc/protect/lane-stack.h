/* Make the stack of a lane in an OpenMP simd loop large enough.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_LANE_STACK_H
#define RECONV_LANE_STACK_H

namespace reconv {

/* These are for the nvptx compiler.  This needs all bodies in memory.  */
unsigned survey_lane_stacks (function *);

/* Just before FUN is expanded, once its frame is known, and in its last RTL
   that has a CFG.  */
unsigned reserve_lane_stack (function *fun);
unsigned record_frame (function *fun);
unsigned guard_lane_stack (function *fun);

} // namespace reconv

#endif
