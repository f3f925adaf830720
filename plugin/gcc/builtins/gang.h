/* Replace the builtins of reconv.h that work on a whole gang.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_GANG_H
#define RECONV_GANG_H

namespace reconv {

/* Like lower_builtins, which leaves these alone.  */
unsigned lower_gang_builtins (function *fun);

} // namespace reconv

#endif
