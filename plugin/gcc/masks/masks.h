/* Give each collective the mask of the lanes that the source lets arrive.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_MASKS_H
#define RECONV_MASKS_H

namespace reconv {

/* Do so in FUN, a function for nvptx.  If there is anything to do, first call
   PREPARE, which must take the pins and veils off, and return true.  The CFG
   then needs cleaning.  */
bool place_masks (function *fun, void (*prepare) (function *));

} // namespace reconv

#endif
