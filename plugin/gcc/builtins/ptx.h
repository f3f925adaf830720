/* The PTX for the builtins of reconv.h.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_PTX_H
#define RECONV_PTX_H

#include "collectives/catalogue.h"

namespace reconv {

/* Print to OUT the template of an asm that carries out the collective OP, or
   reads the lane's id, on values of TYPE within tiles of TILE lanes.  The
   result is operand 0 and the arguments follow, with a predicate as an
   integer.  The member mask MEMBERS comes last, unless it is that of all 32
   lanes.  If those reduce and HALVING, the farthest are combined first.  */
void print_ptx (pretty_printer *out, warp_builtin op, const_tree type,
		unsigned tile, const_tree members, bool halving);

/* Likewise for an asm that combines operand 2 with the memory at operand 1, as
   the reduction OP would, and yields what was there.  */
void print_atomic (pretty_printer *out, warp_builtin op, const_tree type);

/* The template of a barrier for all threads of a block, or if it
   is COUNTED for as many warps as operand 0 says.  team.cc explains the
   numbers of the barriers.  */
const char *ptx_barrier (bool counted);

/* The templates of asms that yield the number of this warp in its block, and
   how many that has.  */
extern const char ptx_warp_index[], ptx_warp_count[];

/* The template of an asm that reads which lanes run it, and how that begins
   if it has no `activemask'.  */
#define ACTIVE_MASK_NOTE "// reconv: active mask\n\t"
const char *ptx_active_mask ();

/* The template of an asm that yields all ones inside an OpenMP simd loop and
   zero outside.  */
extern const char ptx_in_simd[];

} // namespace reconv

#endif
