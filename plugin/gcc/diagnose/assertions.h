/* Warnings about assertions that are not proved.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_ASSERTIONS_H
#define RECONV_ASSERTIONS_H

#include "diagnose/reporter.h"

namespace reconv {

/* Judge a CALL of reconv_assert_uniform, or of reconv_assert_converged.  */
void check_uniform (reporter &out, const gcall *call);
void check_converged (reporter &out, const gcall *call);

} // namespace reconv

#endif
