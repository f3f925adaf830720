/* Keep the control flow of the source until the CFG is built.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_PRE_CFG_H
#define RECONV_PRE_CFG_H

namespace reconv {

unsigned keep_headers (function *fun);

/* Remove the ballast that it has added, once cleanups have been lowered.  */
bool ballasted_p (const function *fun);
unsigned drop_ballast (function *fun);

} // namespace reconv

#endif
