/* Small helpers for reading and building the RTL of a device.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_RTL_UTILS_H
#define RECONV_RTL_UTILS_H

namespace reconv {

/* Whether INSN matches a pattern of the target whose name starts with NAME. */
bool insn_named_p (rtx_insn *insn, const char *name);

/* The pattern of an asm with no operands that prints a copy of TEXT.  */
rtx build_text_pattern (const char *text);

} // namespace reconv

#endif
