/* The PTX for the builtins of reconv.h.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_PTX_H
#define RECONV_PTX_H

#include "collectives/catalogue.h"

namespace reconv {

/* Print to OUT the template of an asm that carries out the collective OP, or
   reads the lane's id, on values of TYPE.  The result is operand 0 and the
   arguments follow, with a predicate as an integer.  The member mask comes
   last, unless WHOLE says that all 32 lanes arrive.  */
void print_ptx (pretty_printer *out, warp_builtin op, const_tree type,
		bool whole);

/* The template of an asm that reads which lanes run it.  */
const char *ptx_active_mask ();

/* The template of an asm that yields all ones inside an OpenMP simd loop and
   zero outside.  */
extern const char ptx_in_simd[];

} // namespace reconv

#endif
