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

/* The arguments of a builtin; null for those that a call lacks.  */
struct builtin_arguments
{
  tree x;
  tree source; /* A lane, a distance or a thread.  */
  tree width;

  /* The lanes in a tile, or 0 if WIDTH is not a constant that can be one.  */
  unsigned tile () const;
};

/* Those of CALL, which matches the signature of OP.  */
builtin_arguments arguments_of (const gcall *call, warp_builtin op);

/* The lanes in a tile of CALL to OP, in the current function.  Give an error
   if its width cannot be that.  */
unsigned checked_tile (const gcall *call, warp_builtin op);

/* Give an error if STMT calls a builtin with other types.  */
void check_signature (const gimple *stmt);

} // namespace reconv

#endif
