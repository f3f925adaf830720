/* A quick test that nothing has happened to a function's control flow.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_CORE_CONTRACT_FINGERPRINT_H
#define RECONV_CORE_CONTRACT_FINGERPRINT_H

#include "core/contract/contract.h"

/* Whether AFTER has the sites, branches and joins of BEFORE, connected in the
   same way.  How they are divided into blocks does not matter.  */
bool rc_same_fingerprint (const struct rc_snapshot *before,
			  const struct rc_snapshot *after);

#endif
