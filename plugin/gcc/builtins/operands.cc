/* Give the asms of nvptx operands of the right width.
   SPDX-License-Identifier: GPL-3.0-or-later

   The constraint "r" accepts the low half of a wider register, and no register
   allocator follows that would reload it.  nvptx prints the whole register:

     shr.u64 %r40, %r39, 63;
     redux.sync.add.s32 %r23, %r40, members;      Rejected by ptxas.

   Such an input gets a register of its own.  */

#include "support/gcc-api.h"
#include "builtins/operands.h"

namespace reconv {

unsigned
narrow_operands (function *fun)
{
  basic_block bb;
  rtx_insn *insn;
  FOR_EACH_BB_FN (bb, fun)
    FOR_BB_INSNS (bb, insn)
      {
	rtx operands = NONDEBUG_INSN_P (insn)
			   ? extract_asm_operands (PATTERN (insn))
			   : NULL_RTX;
	if (!operands || !*ASM_OPERANDS_TEMPLATE (operands))
	  continue;
	for (int i = 0; i < ASM_OPERANDS_INPUT_LENGTH (operands); i++)
	  if (SUBREG_P (ASM_OPERANDS_INPUT (operands, i)))
	    {
	      rtx &input = ASM_OPERANDS_INPUT (operands, i);
	      rtx copy = gen_reg_rtx_and_attrs (input);
	      emit_insn_before (gen_move_insn (copy, input), insn);
	      input = copy;
	    }
      }
  return 0;
}

} // namespace reconv
