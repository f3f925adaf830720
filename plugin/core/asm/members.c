/* How the template of an asm finds the lanes that it works with.
   SPDX-License-Identifier: GPL-3.0-or-later

     activemask.b32 m;                      reads the mask
     shfl.sync.bfly.b32 %0, %1, 1, 31, m;   names its members
     vote.ballot.b32 %0, p;                 takes the lanes that it finds

   The first can be given the compiler's mask instead, as `mov.b32 m, %2'.  */

#include "core/asm/members.h"
#include "core/asm/isa.h"
#include "core/base/alloc.h"

#include <stdio.h>
#include <string.h>

/* The flags for INSN, which follows instructions with the flags BEFORE.  */

static unsigned
flags_of (const rc_instruction *insn, unsigned before)
{
  const rc_opcode *opcode = rc_asm_opcode (insn);
  if (!opcode->scope)
    return opcode->effect == RC_EFFECT_OPAQUE ? RC_MAY_JUMP : 0;
  if (opcode->members == RC_MEMBERS_MASK && rc_asm_modifier_p (insn, ".sync"))
    return RC_NAMES_MEMBERS;
  if (rc_span_starts (insn->mnemonic, "barrier")
      && !rc_asm_modifier_p (insn, ".aligned"))
    return RC_NAMES_MEMBERS;
  if (strcmp (opcode->name, "activemask") == 0 && !(before & RC_MAY_JUMP)
      && !rc_span_length (insn->predicate))
    return RC_READS_MASK;
  return RC_TAKES_LANES;
}

/* The flags that hold before the first instruction of TEXT.  One with a label
   may jump back there, with only some of its lanes.  */

static unsigned
first_flags (const char *text)
{
  rc_span rest = { text, text + strlen (text) };
  rc_asm_reader reader = { .rest = rest };
  bool opaque = false, labelled = false;
  for (rc_instruction insn; rc_asm_next (&reader, &insn);)
    opaque |= flags_of (&insn, 0) == RC_MAY_JUMP;
  while (opaque && rest.start < rest.end)
    labelled |= rc_span_is (rc_asm_take_token (&rest), ":");
  return labelled ? RC_MAY_JUMP : 0;
}

unsigned
rc_asm_members (const char *text)
{
  unsigned flags = first_flags (text);
  rc_asm_reader reader = { .rest = { text, text + strlen (text) } };
  for (rc_instruction insn; rc_asm_next (&reader, &insn);)
    flags |= flags_of (&insn, flags);
  return flags;
}

/* No replacement is longer than what it replaces by more than that is.  */

char *
rc_asm_with_mask (const char *text, unsigned number)
{
  size_t size = 2 * strlen (text) + 1, length = 0;
  char *result = rc_alloc (size, 1);
  unsigned flags = first_flags (text);
  rc_asm_reader reader = { .rest = { text, text + strlen (text) } };
  for (rc_instruction insn; rc_asm_next (&reader, &insn);)
    {
      unsigned own = flags_of (&insn, flags);
      flags |= own;
      if (own != RC_READS_MASK)
	continue;
      rc_span target = rc_asm_take_token (&insn.operands);
      length += (size_t) snprintf (
	  result + length, size - length, "%.*smov.b32 %.*s, %%%u",
	  (int) (insn.mnemonic.start - text), text,
	  (int) rc_span_length (target), target.start, number);
      text = target.end;
    }
  snprintf (result + length, size - length, "%s", text);
  return result;
}
