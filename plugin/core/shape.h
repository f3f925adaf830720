/* A quick test that nothing has happened to a function's control flow.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_CORE_SHAPE_H
#define RECONV_CORE_SHAPE_H

#include "contract.h"

/* Whether AFTER has the sites, branches and joins of BEFORE, connected in the
   same way.  How they are divided into blocks does not matter.  */
bool rc_same_shape (const struct rc_picture *before,
		    const struct rc_picture *after);

#endif
