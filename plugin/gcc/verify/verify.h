/* Check that passes keep the contract.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_VERIFY_H
#define RECONV_VERIFY_H

#include "analysis/divergence.h"

namespace reconv {

/* Whether there is a record of FUN.  */
bool verifying_p (const function *fun);

/* Each of these checks FUN against its record, if it has one.  */

/* Then record FUN as it is now.  VERDICTS is null in RTL.  */
void verify_and_record (function *fun, const divergence *verdicts);
/* Until the next record, look only for collectives that vanish.  */
void verify_and_allow_copies (function *fun);
unsigned verify_and_forget (function *fun);
unsigned verify_expansion (function *fun);

/* Under verify-each, check what the last pass did to FUN, and return that
   pass's name.  Otherwise return null.  */
const char *verify_last_pass (function *fun);

/* PASS is about to become the last pass.  */
void blame_next (const opt_pass *pass);

} // namespace reconv

#endif
