/* Give collectives side effects.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_SIDE_EFFECTS_H
#define RECONV_SIDE_EFFECTS_H

namespace reconv {

/* The survey has seen to the declarations that FUN calls.  */
void give_collectives_effects (function *fun);

} // namespace reconv

#endif
