/* Recognize PTX opcodes, suffixes and special registers.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "reader.h"

#include <stdlib.h>
#include <string.h>

static const struct
{
  const char *name;
  enum instruction_class class;
  int operands;
} opcodes[] = {
#define INSTRUCTION(CODE, NAME, CLASS, OPERANDS)                              \
  { NAME, CLASS_##CLASS, OPERANDS },
#include "instructions.def"
#undef INSTRUCTION
};

#define SUFFIX_NAME(NAME) #NAME,
static const char *const suffix_names[] = { FOR_ALL_SUFFIXES (SUFFIX_NAME) };

/* Suffixes that ask for what the model does anyway: it has one address space,
   one order of memory accesses, and rounds to nearest.  */
static const char *const idle_suffixes[]
    = { "acq_rel", "acquire", "aligned", "const",  "cta",     "gl",
	"global",  "gpu",     "local",   "nc",     "r",       "relaxed",
	"release", "rn",      "sc",      "shared", "sys",     "to",
	"v2",      "v4",      "weak",    "wrap",   "volatile" };

static const struct
{
  const char *name;
  enum special_register value;
} specials[] = {
  { "%tid.x", SPECIAL_LANE },          { "%tid.y", SPECIAL_ZERO },
  { "%tid.z", SPECIAL_ZERO },          { "%ntid.x", SPECIAL_WARP_SIZE },
  { "%ntid.y", SPECIAL_ONE },          { "%ntid.z", SPECIAL_ONE },
  { "%ctaid.x", SPECIAL_GANG },        { "%ctaid.y", SPECIAL_ZERO },
  { "%ctaid.z", SPECIAL_ZERO },        { "%nctaid.x", SPECIAL_GANG_COUNT },
  { "%nctaid.y", SPECIAL_ONE },        { "%nctaid.z", SPECIAL_ONE },
  { "%laneid", SPECIAL_LANE },         { "%warpid", SPECIAL_ZERO },
  { "WARP_SZ", SPECIAL_WARP_SIZE },    { "%lanemask_eq", SPECIAL_MASK_EQ },
  { "%lanemask_lt", SPECIAL_MASK_LT }, { "%lanemask_le", SPECIAL_MASK_LE },
  { "%lanemask_gt", SPECIAL_MASK_GT }, { "%lanemask_ge", SPECIAL_MASK_GE }
};

/* Move the first dotted part of WORD to SUFFIX, without its dot.  Return
   false if there is none left.  */

bool
next_suffix (struct token *word, struct token *suffix)
{
  if (word->length == 0)
    return false;
  int dot = *word->start == '.', end = dot;
  while (end < word->length && word->start[end] != '.')
    end++;
  *suffix = (struct token){ word->start + dot, end - dot };
  *word = (struct token){ word->start + end, word->length - end };
  return true;
}

/* If SUFFIX names a type, store it in TYPE and return true.  */

bool
decode_type (struct token suffix, struct type *type)
{
  if (token_is (suffix, "pred"))
    {
      *type = (struct type){ 'p', 1 };
      return true;
    }
  if (suffix.length < 2 || !strchr ("busf", *suffix.start))
    return false;
  char *end;
  long bits = strtol (suffix.start + 1, &end, 10);
  bool narrow = *suffix.start != 'f' && (bits == 8 || bits == 16);
  if (end != suffix.start + suffix.length
      || !(narrow || bits == 32 || bits == 64))
    return false;
  *type = (struct type){ *suffix.start, (int) bits };
  return true;
}

/* Return the index of TOKEN among the COUNT NAMES, or -1.  */

static int
find_name (struct token token, const char *const *names, int count)
{
  while (--count >= 0 && !token_is (token, names[count]))
    continue;
  return count;
}

/* Record SUFFIX in INSN.  Return false if the model does not know it.  */

static bool
decode_suffix (struct token suffix, struct instruction *insn)
{
  if (decode_type (suffix, &insn->source_type))
    {
      if (!insn->type.kind)
	insn->type = insn->source_type;
      return true;
    }
  int code = find_name (suffix, suffix_names, COUNT_OF (suffix_names));
  if (code < 0)
    return find_name (suffix, idle_suffixes, COUNT_OF (idle_suffixes)) >= 0;
  insn->suffixes |= UINT64_C (1) << code;
  return true;
}

/* Fill in INSN from WORD, an opcode with suffixes.  Return the least number
   of its operands, or -1 if the model does not know it.  */

int
decode_instruction (struct token word, struct instruction *insn)
{
  struct token name = word, suffix;
  if (*word.start == '.')
    word.length = 0;
  else
    next_suffix (&word, &name);
  int code = COUNT_OF (opcodes);
  while (--code >= 0 && !token_is (name, opcodes[code].name))
    continue;
  if (code < 0)
    return -1;

  insn->code = (enum opcode) code;
  insn->class = opcodes[code].class;
  while (next_suffix (&word, &suffix))
    if (!decode_suffix (suffix, insn))
      return -1;
  bool typed = (insn->class <= CLASS_COLLECTIVE && opcodes[code].operands > 1);
  return typed && !insn->type.kind ? -1 : opcodes[code].operands;
}

/* If NAME is a special register, make OPERAND that and return true.  */

bool
decode_special (struct token name, struct operand *operand)
{
  for (int i = 0; i < COUNT_OF (specials); i++)
    if (token_is (name, specials[i].name))
      {
	*operand = (struct operand){ .kind = OPERAND_SPECIAL,
				     .index = (int) specials[i].value };
	return true;
      }
  return false;
}
