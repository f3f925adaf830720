/* Give each lane of an OpenMP simd loop its own local variables.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_PRIVATE_VARIABLES_H
#define RECONV_PRIVATE_VARIABLES_H

namespace reconv {

/* Whether each lane has its own VAR.  */
bool privatized_p (const_tree var);

/* In the nvptx compiler, just before OpenMP is lowered.  */
unsigned privatize_variables (function *fun);

} // namespace reconv

#endif
