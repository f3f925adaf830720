/* Check the verdicts of the analysis at run time.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_AUDIT_H
#define RECONV_AUDIT_H

namespace reconv {

bool auditing_p (const function *fun);
unsigned audit (function *fun);

} // namespace reconv

#endif
