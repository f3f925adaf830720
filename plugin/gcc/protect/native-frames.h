/* Keep the frames of what a simd loop calls off the warp's soft stack.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_NATIVE_FRAMES_H
#define RECONV_NATIVE_FRAMES_H

namespace reconv {

/* Note that a simd loop may call FNDECL.  OPEN says that it leads to recursion
   or to other frames that cannot be counted.  All bodies must be in memory. */
void choose_frame (tree fndecl, bool open);

/* Whether FNDECL has its frame in PTX's own local memory.  */
bool native_frame_p (const_tree fndecl);

/* Tell the back end so, just before FUN is printed; and undo that.  */
unsigned use_native_frame (function *fun);
unsigned restore_soft_stack (function *fun);

} // namespace reconv

#endif
