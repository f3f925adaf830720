/* Which statements may take a lock.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_LOCKS_H
#define RECONV_LOCKS_H

namespace reconv {

/* Whether threads that have run STMT may be taking turns, so that they read
   different values at one address without a data race.  */
bool may_lock_p (gimple *stmt);

} // namespace reconv

#endif
