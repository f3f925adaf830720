/* Keep one copy of each cleanup in warp code.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_CLEANUPS_H
#define RECONV_CLEANUPS_H

namespace reconv {

/* Before exceptions are lowered, and after.  */
unsigned add_ballast (function *fun);
unsigned drop_ballast (function *fun);

} // namespace reconv

#endif
