/* How the template of an asm finds the lanes that it works with.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_CORE_ASM_MEMBERS_H
#define RECONV_CORE_ASM_MEMBERS_H

#ifdef __cplusplus
extern "C" {
#endif

enum
{
  /* It has an `activemask' that all its lanes run.  */
  RC_READS_MASK = 1 << 0,
  /* It has a collective with a member mask, or a barrier that waits for each
     thread by itself.  */
  RC_NAMES_MEMBERS = 1 << 1,
  /* It has any other collective, which takes the lanes that it finds.  */
  RC_TAKES_LANES = 1 << 2,
  /* It has an instruction that may be a jump.  */
  RC_MAY_JUMP = 1 << 3
};

/* Those of the flags above that hold of the template TEXT.  */
unsigned rc_asm_members (const char *text);

/* TEXT, with each `activemask' that counts for RC_READS_MASK replaced by a
   copy of the operand NUMBER.  The caller frees the result.  */
char *rc_asm_with_mask (const char *text, unsigned number);

#ifdef __cplusplus
}
#endif

#endif
