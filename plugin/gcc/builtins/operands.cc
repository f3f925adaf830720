/* Give instructions of nvptx operands of the right type.
   SPDX-License-Identifier: GPL-3.0-or-later

   The constraint "r" accepts the low half of a wider register, and no register
   allocator follows that would reload it.  nvptx prints the whole register:

     shr.u64 %r40, %r39, 63;
     redux.sync.add.s32 %r23, %r40, members;      Rejected by ptxas.

   Such an input gets a register of its own.  So does a real that is loaded or
   stored as an integer, as happens when a structure is moved in words:

     ld.u32 %f27, [%r32];                         Rejected too.  */

#include "support/gcc-api.h"
#include "builtins/operands.h"

namespace reconv {

/* Whether X reads a register as a value of another class.  */
static bool
pun_p (const_rtx x)
{
  return SUBREG_P (x)
	 && GET_MODE_CLASS (x->mode) != GET_MODE_CLASS (SUBREG_REG (x)->mode);
}

/* If INSN moves such a value to or from memory, let it do so through a
   register.  */
static void
unpun (rtx_insn *insn)
{
  rtx set = NONJUMP_INSN_P (insn) ? PATTERN (insn) : NULL_RTX;
  if (!set || GET_CODE (set) != SET)
    return;
  rtx &to = SET_DEST (set), &from = SET_SRC (set);
  if (!(MEM_P (from) && pun_p (to)) && !(MEM_P (to) && pun_p (from)))
    return;
  rtx copy = gen_reg_rtx_and_attrs (MEM_P (to) ? from : to);
  emit_insn_before (gen_move_insn (copy, from), insn);
  from = copy;
  df_insn_rescan (insn);
}

unsigned
narrow_operands (function *fun)
{
  basic_block bb;
  rtx_insn *insn;
  FOR_EACH_BB_FN (bb, fun)
    FOR_BB_INSNS (bb, insn)
      {
	unpun (insn);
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
