/* Repair what nvptx makes of the forks and joins of OpenACC.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_FORKS_H
#define RECONV_FORKS_H

namespace reconv {

/* In the nvptx compiler, in the last RTL of FUN that has a CFG.  */
unsigned repair_forks (function *fun);

} // namespace reconv

#endif
