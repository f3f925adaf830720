/* What the divergence analysis knows across calls.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_IPA_H
#define RECONV_IPA_H

namespace reconv {

/* The stage reconv_calls, which finds both.  */
bool analyse_calls_p (const function *);
unsigned analyse_calls (function *);

} // namespace reconv

#endif
