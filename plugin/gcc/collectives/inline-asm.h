/* What is known of an asm statement.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_INLINE_ASM_H
#define RECONV_INLINE_ASM_H

#include "core/asm/scan.h"

namespace reconv {

/* The scan of the template TEXT with no operands, which tells its name and its
   scope.  It is valid until the next scan.  */
const rc_asm &scan_template (const char *text);

/* What rc_asm_members says of the template of STMT.  */
unsigned members_of (const gasm *stmt);

/* Scan STMT's template, given those of its inputs that are constants.  */
void describe_asm (const gasm *stmt, rc_asm *result);

/* Make STMT volatile, and tell whether it was so in the source.  */
void make_volatile (gasm *stmt);
bool written_volatile_p (const gasm *stmt);

} // namespace reconv

#endif
