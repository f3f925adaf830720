/* Move the variables through which lanes talk to an OpenACC gang's memory.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_GANG_MEMORY_H
#define RECONV_GANG_MEMORY_H

namespace reconv {

/* Move those of FUN that GCC has left in the frame of each lane.  */
void move_to_gang_memory (function *fun);

} // namespace reconv

#endif
