/* Small helpers for reading and building the RTL of a device.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/gcc-api.h"
#include "support/rtl-utils.h"

namespace reconv {

/* The codes of insns differ by target, but the compiler can name them.  */
bool
insn_named_p (rtx_insn *insn, const char *name)
{
  int code = NONDEBUG_INSN_P (insn) ? recog_memoized (insn) : -1;
  return code >= 0 && startswith (get_insn_name (code), name);
}

unsigned
axes_of (rtx_insn *insn, const char *name)
{
  return insn_named_p (insn, name) ? INTVAL (XVECEXP (PATTERN (insn), 0, 0))
				   : 0;
}

rtx
build_text_pattern (const char *text)
{
  rtx pattern
      = gen_rtx_ASM_INPUT_loc (VOIDmode, ggc_strdup (text), BUILTINS_LOCATION);
  MEM_VOLATILE_P (pattern) = true;
  return pattern;
}

} // namespace reconv
