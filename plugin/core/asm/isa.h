/* The instructions and special registers of PTX and GCN that reconv knows.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef RECONV_CORE_ASM_ISA_H
#define RECONV_CORE_ASM_ISA_H

#include "core/asm/read.h"
#include "core/asm/scan.h"

/* What an instruction does to its first operand.  */
enum rc_effect
{
  RC_EFFECT_OPAQUE,  /* Anything, to any register, or a jump.  */
  RC_EFFECT_NONE,    /* It writes no register.  */
  RC_EFFECT_UNKNOWN, /* It writes a value about which nothing is known.  */
  RC_EFFECT_MOVE,    /* It copies its second operand.  */
  RC_EFFECT_PURE,    /* It computes from its other operands alone.  */
  RC_EFFECT_LOAD,    /* It reads shared memory that nobody writes.  */
  RC_EFFECT_SHUFFLE, /* PTX's shfl.  */
  RC_EFFECT_AGREE,   /* It gives one value to all the members.  */
  RC_EFFECT_ELECT,   /* The same, and a predicate that holds in just one.  */
  RC_EFFECT_SELECT   /* One value, from the lane in its third operand.  */
};

/* Which threads must run an instruction together.  */
enum rc_members
{
  RC_MEMBERS_ANY,    /* Whichever arrive.  */
  RC_MEMBERS_MASK,   /* With ".sync", those in its last operand.  */
  RC_MEMBERS_WARP,   /* The whole warp.  */
  RC_MEMBERS_BARRIER /* The whole gang, unless it has a thread count.  */
};

typedef struct
{
  const char *name;
  rc_axes scope; /* 0 unless it is a collective.  */
  enum rc_effect effect;
  enum rc_members members;
} rc_opcode;

/* What is known of INSN; never null.  */
const rc_opcode *rc_asm_opcode (const rc_instruction *insn);

/* Whether the PTX instruction INSN has MODIFIER, as in ".sync".  */
bool rc_asm_modifier_p (const rc_instruction *insn, const char *modifier);

/* If NAME is a special register, set *VALUE to it and return true.  */
bool rc_asm_special_register (rc_span name, rc_yield *value);

#endif
