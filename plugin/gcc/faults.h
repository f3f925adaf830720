/* The verifier's messages.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_FAULTS_H
#define RECONV_FAULTS_H

#include "picture.h"

namespace reconv {

/* Report FAULT between the pictures BEFORE and AFTER of FUN, unless its site
   has been reported.  VERDICTS is for AFTER, and null in RTL.  GUILTY is the
   pass to name, or null.  */
void report_fault (function *fun, const rc_fault &fault, picture &before,
		   const picture &after, const divergence *verdicts,
		   const char *guilty);

/* Report that the pass GUILTY took the abnormal edge from PIN.  */
void report_broken_pin (function *fun, gimple *pin, const char *guilty);

} // namespace reconv

#endif
