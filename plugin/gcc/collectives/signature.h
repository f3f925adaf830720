/* The types that the builtins of reconv.h take and return.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_SIGNATURE_H
#define RECONV_SIGNATURE_H

#include "collectives/catalogue.h"

namespace reconv {

/* Whether a collective can work on values of TYPE.  */
bool number_type_p (const_tree type);

/* Whether CALL has the types that the table gives the builtin OP.  */
bool signature_matches_p (const gcall *call, warp_builtin op);

/* Give an error if STMT calls a builtin with other types.  */
void check_signature (const gimple *stmt);

} // namespace reconv

#endif
