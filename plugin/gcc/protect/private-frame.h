/* Give each lane of an OpenMP simd loop its own temporaries.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_PRIVATE_FRAME_H
#define RECONV_PRIVATE_FRAME_H

namespace reconv {

/* In the nvptx compiler: after the last optimization of GIMPLE, and once the
   virtual registers of RTL are gone.  */
unsigned prepare_private_frame (function *fun);
unsigned use_private_frame (function *fun);

} // namespace reconv

#endif
