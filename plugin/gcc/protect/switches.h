/* Lower divergent switches without parting the threads of one case.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_SWITCHES_H
#define RECONV_SWITCHES_H

namespace reconv {

void chain_switches (function *fun);

} // namespace reconv

#endif
