/* What must hold of the asm scanner's answer for any text at all.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_TESTSUITE_INVARIANTS_H
#define RECONV_TESTSUITE_INVARIANTS_H

#include "core/asm/members.h"
#include "core/asm/scan.h"

#include <stdlib.h>

/* Whether the answers for TEXT, with operands and without, make sense.  */
static inline bool
invariants_hold_p (const char *text)
{
  static const rc_asm_operands none = { 0 };
  static const rc_asm_operands some
      = { 2, 3, { { .tied = true }, { .known = true, .value = UINT32_MAX } } };
  rc_asm bare, scan;
  rc_asm_scan (text, &none, &bare);
  rc_asm_scan (text, &some, &scan);

  uint32_t inputs = scan.mask_inputs;
  for (unsigned i = 0; i < some.n_outputs; i++)
    inputs |= scan.outputs[i].inputs | scan.outputs[i].shuffled
	      | scan.outputs[i].selectors;
  char *masked = rc_asm_with_mask (text, RC_ASM_MAX_OPERANDS - 1);
  bool replaced = !(rc_asm_members (masked) & RC_READS_MASK);
  free (masked);
  return replaced && scan.name == bare.name && scan.scope == bare.scope
	 && !scan.name == !scan.scope && !(scan.whole & ~scan.scope)
	 && (scan.scope || !scan.idiom) && inputs >> some.n_inputs == 0;
}

#endif
