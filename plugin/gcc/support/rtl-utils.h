/* Small helpers for reading and building the RTL of a device.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_RTL_UTILS_H
#define RECONV_RTL_UTILS_H

namespace reconv {

/* Whether INSN matches a pattern of the target whose name starts with NAME. */
bool insn_named_p (rtx_insn *insn, const char *name);

/* The operand of INSN if it is a fork or join whose pattern's name starts with
   NAME, or 0.  That has a bit for each axis, and one more if it is for a call.
 */
unsigned axes_of (rtx_insn *insn, const char *name);
const unsigned for_call = GOMP_DIM_MASK (GOMP_DIM_MAX);

/* The pattern of an asm with no operands that prints a copy of TEXT.  */
rtx build_text_pattern (const char *text);

} // namespace reconv

#endif
