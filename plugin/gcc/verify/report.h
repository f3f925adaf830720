/* The verifier's messages.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_REPORT_H
#define RECONV_REPORT_H

#include "verify/snapshot.h"

namespace reconv {

/* Replace REASONS with why the branches of P, a snapshot of FUN, diverge. They
   are needed once the function, and so VERDICTS, has changed.  */
void save_reasons (function *fun, const divergence &verdicts, snapshot &p,
		   vec<reason> *reasons);

/* Report FAULT between the snapshot BEFORE and FUN as it is now, unless its
   site has been reported.  REASONS is for BEFORE.  VERDICTS is for FUN, and
   null in RTL.  GUILTY is the pass to name, or null.  */
void report_fault (function *fun, const rc_fault &fault, snapshot &before,
		   const vec<reason> &reasons, const divergence *verdicts,
		   const char *guilty);

/* Report that the pass GUILTY took the abnormal edge from PIN.  */
void report_broken_pin (function *fun, gimple *pin, const char *guilty);

} // namespace reconv

#endif
