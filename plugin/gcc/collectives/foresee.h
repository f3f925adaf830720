/* Whether a function may be warp code, before the survey can say.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_FORESEE_H
#define RECONV_FORESEE_H

namespace reconv {

/* Note whether offloaded code calls FNDECL, which is being lowered.  */
void foresee_callers (tree fndecl);

/* The answer for FNDECL, after that.  */
bool may_be_warp_code_p (tree fndecl);

} // namespace reconv

#endif
