/* Keep a dead end from running on into other code.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_DEAD_ENDS_H
#define RECONV_DEAD_ENDS_H

namespace reconv {

void close_dead_ends (function *fun);

/* Likewise in RTL, once nvptx has neutered FUN.  */
unsigned close_skipped_ends (function *fun);

} // namespace reconv

#endif
