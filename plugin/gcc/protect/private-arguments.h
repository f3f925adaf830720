/* Give each lane of an OpenMP simd loop its own arguments and results.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_PRIVATE_ARGUMENTS_H
#define RECONV_PRIVATE_ARGUMENTS_H

namespace reconv {

/* In the nvptx compiler, after the last optimization of GIMPLE.  */
unsigned privatize_arguments (function *fun);

} // namespace reconv

#endif
