/* What the template of an asm does across the lanes of a warp.
   SPDX-License-Identifier: GPL-3.0-or-later

   The scanner runs the instructions in order, on descriptions of values
   instead of values.  With output %0 and inputs %1 and %2:

     mov.b64 {lo, hi}, %1;		   lo, hi: vary as %1 does
     shfl.sync.idx.b32 lo, lo, %2, 31, -1;  lo: varies if %1 and %2 both do
     shfl.sync.idx.b32 hi, hi, %2, 31, -1;  hi: likewise
     mov.b64 %0, {lo, hi};		   %0: likewise

   One instruction that it cannot follow, such as a jump or anything meant for
   the host, makes every output unknown.  Collectives are found regardless.  */

#include "core/asm/scan.h"
#include "core/asm/isa.h"

#include <stdlib.h>
#include <string.h>

enum
{
  MAX_LOCALS = 16,  /* Further registers of a template read as unknown.  */
  MAX_OPERANDS = 6, /* No instruction that is followed has more.  */
  LAST_LANE = 31,
  SEGMENT_SHIFT = 8 /* Where the fourth operand of a shuffle has its tiles. */
};

static const rc_yield unknown = { .axes = RC_ALL_AXES };

/* A register that the template names itself.  */
typedef struct
{
  rc_span name;
  size_t depth; /* Of the braces around its last assignment.  */
  rc_yield value;
} local;

typedef struct
{
  const rc_asm_operands *operands;
  rc_asm *result;
  rc_yield inputs[RC_ASM_MAX_OPERANDS];
  local locals[MAX_LOCALS];
  size_t n_locals;
  size_t n_instructions;
  bool lost;    /* There was an instruction that cannot be followed.  */
  bool guarded; /* It may have been a jump that only some lanes took.  */

  /* The current instruction.  */
  rc_instruction insn;
  const rc_opcode *opcode;
  rc_span args[MAX_OPERANDS];
  size_t n_args;
} scanner;

/* A value computed from A and B.  */
static rc_yield
combine (rc_yield a, rc_yield b)
{
  return (rc_yield){ .axes = a.axes | b.axes,
		     .inputs = a.inputs | b.inputs,
		     .shuffled = a.shuffled | b.shuffled,
		     .selectors = a.selectors | b.selectors,
		     .witnessed = a.witnessed || b.witnessed };
}

/* VALUE, having come from another lane: warps may differ in who is there.  */
static rc_yield
within_warp (rc_yield value)
{
  return combine (value, (rc_yield){ .axes = RC_GANG | RC_WORKER });
}

/* Whether the low 32 bits of VALUE are known to be BITS.  */
static bool
constant_p (rc_yield value, uint32_t bits)
{
  return value.exact == RC_EXACT_CONSTANT && (uint32_t) value.constant == bits;
}

/* The number of the operand that WORD refers to, as in "%1", or -1.  */
static long
operand_number (rc_span word)
{
  if (rc_span_length (word) < 2 || word.start[0] != '%')
    return -1;
  const char *digits = word.start + 1;
  digits += *digits == 'c' && digits + 1 < word.end;
  if (*digits < '0' || *digits > '9')
    return -1;
  char *end;
  long number = strtol (digits, &end, 10);
  return end == word.end ? number : -1;
}

/* The register that holds operand NUMBER, or null if there is none.  */
static rc_yield *
operand_register (scanner *s, long number)
{
  const rc_asm_operands *operands = s->operands;
  if (number < operands->n_outputs)
    return &s->result->outputs[number];
  number -= operands->n_outputs;
  if (number >= operands->n_inputs)
    return NULL;
  const rc_asm_input *input = &operands->inputs[number];
  return input->tied ? &s->result->outputs[input->output] : &s->inputs[number];
}

/* The register that the template has assigned under NAME, or null.  */
static local *
find_local (scanner *s, rc_span name)
{
  size_t length = rc_span_length (name);
  for (local *l = s->locals; l < s->locals + s->n_locals; l++)
    if (rc_span_length (l->name) == length
	&& memcmp (l->name.start, name.start, length) == 0)
      return l;
  return NULL;
}

/* Drop the registers assigned in blocks that have closed, for their names may
   now mean other registers.  */
static void
close_blocks (scanner *s)
{
  for (size_t i = s->n_locals; i-- > 0;)
    if (s->locals[i].depth > s->insn.lowest_depth)
      s->locals[i] = s->locals[--s->n_locals];
}

/* The value of the number WORD.  */
static rc_yield
read_number (rc_span word)
{
  char *end;
  rc_yield value = { .constant = strtoull (word.start, &end, 0) };
  if (end == word.end || (*end == 'U' && end + 1 == word.end))
    value.exact = RC_EXACT_CONSTANT;
  return value;
}

/* The value of the number or register WORD.  */
static rc_yield
read_word (scanner *s, rc_span word)
{
  if (*word.start >= '0' && *word.start <= '9')
    return read_number (word);
  long number = operand_number (word);
  if (number >= 0)
    {
      const rc_yield *reg = operand_register (s, number);
      return reg ? *reg : unknown;
    }
  const local *l = find_local (s, word);
  if (l)
    return l->value;
  rc_yield value;
  return rc_asm_special_register (word, &value) ? value : unknown;
}

/* The value of the operand TEXT.  */
static rc_yield
read_operand (scanner *s, rc_span text)
{
  rc_yield all = { 0 }, last = unknown;
  size_t n_tokens = 0;
  bool minus = rc_span_starts (text, "-"), tilde = rc_span_starts (text, "~");
  for (; text.start < text.end; n_tokens++)
    {
      rc_span token = rc_asm_take_token (&text);
      last = rc_asm_word_p (token) ? read_word (s, token) : (rc_yield){ 0 };
      all = combine (all, last);
    }
  if (n_tokens <= 1)
    return last;
  if (n_tokens > 2 || last.exact != RC_EXACT_CONSTANT || !(minus || tilde))
    return all;
  last.constant = ~last.constant + minus;
  return last;
}

/* The value of the current instruction's operand INDEX.  */
static rc_yield
read_arg (scanner *s, size_t index)
{
  return index < s->n_args ? read_operand (s, s->args[index]) : unknown;
}

/* Assign VALUE to the register WORD, under the current predicate.  */
static void
write_word (scanner *s, rc_span word, rc_yield value)
{
  if (rc_span_length (s->insn.predicate))
    value = combine (combine (value, read_word (s, word)),
		     read_word (s, s->insn.predicate));

  long number = operand_number (word);
  rc_yield *reg = number >= 0 ? operand_register (s, number) : NULL;
  if (reg)
    {
      *reg = value;
      return;
    }

  /* An element of a vector, or an operand under another spelling.  */
  if (memchr (word.start, '.', rc_span_length (word))
      || (word.start[0] == '%' && word.start[1] != '%'))
    s->lost = true;
  local *l = find_local (s, word);
  if (!l && s->n_locals < MAX_LOCALS)
    l = &s->locals[s->n_locals++];
  if (l)
    *l = (local){ word, s->insn.depth, value };
}

/* Assign VALUE to the destination of the current instruction, and FLAG to the
   predicate that may follow it after a bar.  */
static void
write_result (scanner *s, rc_yield value, rc_yield flag)
{
  if (!s->n_args || rc_span_starts (s->args[0], "["))
    return;
  for (rc_span rest = s->args[0]; rest.start < rest.end;)
    {
      rc_span token = rc_asm_take_token (&rest);
      if (rc_asm_word_p (token))
	write_word (s, token, value);
      else
	value = rc_span_is (token, "|") ? flag : combine (value, value);
    }
}

/* Whether the current instruction's last operand is a member mask.  */
static bool
masked_p (const scanner *s)
{
  return s->opcode->members == RC_MEMBERS_MASK && s->n_args
	 && rc_asm_modifier_p (&s->insn, ".sync");
}

/* A value that all members of the current instruction agree on.  Lanes with
   different masks are members of different groups.  */
static rc_yield
agreed (scanner *s)
{
  return within_warp (masked_p (s) ? read_arg (s, s->n_args - 1)
				   : (rc_yield){ 0 });
}

/* The result of "shfl d, data, lane, clamp".  Lanes get the same value if they
   all offer the same, or if they all read the same lane.  */
static rc_yield
shuffled (scanner *s)
{
  rc_yield data = read_arg (s, 1), lane = read_arg (s, 2);
  if (!rc_asm_modifier_p (&s->insn, ".idx") || (lane.axes & RC_LANE)
      || !constant_p (read_arg (s, 3), LAST_LANE))
    return within_warp (data);
  if (data.axes & RC_LANE)
    return within_warp (lane);
  return within_warp ((rc_yield){ .shuffled = data.inputs | data.shuffled,
				  .selectors = lane.inputs | lane.selectors });
}

/* The result of an instruction that computes from its operands alone.  */
static rc_yield
computed (scanner *s)
{
  rc_yield value = { 0 };
  for (size_t i = 1; i < s->n_args; i++)
    value = combine (value, read_arg (s, i));
  return value;
}

/* Carry out the current instruction.  */
static void
execute (scanner *s)
{
  rc_yield value = unknown;
  switch (s->opcode->effect)
    {
    case RC_EFFECT_OPAQUE:
      s->lost = true;
      return;
    case RC_EFFECT_NONE:
      return;
    case RC_EFFECT_SHUFFLE:
      write_result (s, shuffled (s), unknown);
      return;
    case RC_EFFECT_ELECT:
      write_result (s, agreed (s),
		    (rc_yield){ .axes = RC_ALL_AXES, .witnessed = true });
      return;
    case RC_EFFECT_MOVE:
      value = read_arg (s, 1);
      break;
    case RC_EFFECT_PURE:
      value = computed (s);
      break;
    case RC_EFFECT_LOAD:
      value = within_warp (computed (s));
      break;
    case RC_EFFECT_AGREE:
      value = agreed (s);
      break;
    case RC_EFFECT_SELECT:
      value = within_warp (read_arg (s, 2));
      break;
    case RC_EFFECT_UNKNOWN:
      break;
    }
  write_result (s, value, value);
}

/* Whether the current instruction, a barrier, is for part of the gang.  */
static bool
thread_count_p (const scanner *s)
{
  return s->n_args > (s->opcode->effect == RC_EFFECT_AGREE ? 3 : 1);
}

/* Record which threads must run the current instruction together.  */
static void
note_members (scanner *s)
{
  if (masked_p (s))
    {
      rc_yield mask = read_arg (s, s->n_args - 1);
      if (constant_p (mask, UINT32_MAX))
	s->result->whole |= RC_SCOPE_WARP;
      else if (mask.exact == RC_EXACT_COPY)
	s->result->mask_inputs |= mask.inputs;
    }
  else if (s->opcode->members == RC_MEMBERS_WARP)
    s->result->whole |= RC_SCOPE_WARP;
  else if (s->opcode->members == RC_MEMBERS_BARRIER)
    s->result->whole |= thread_count_p (s) ? RC_SCOPE_WARP : RC_SCOPE_GANG;
}

/* Record the operands of the current instruction, if it is a collective.  */
static void
note_exchange (scanner *s)
{
  static const char *const modes[] = { ".idx", ".bfly", ".up", ".down" };
  rc_asm_exchange *exchange = &s->result->exchange;
  if (masked_p (s))
    exchange->members = read_arg (s, s->n_args - 1);
  long output = s->n_args ? operand_number (s->args[0]) : -1;
  if (s->opcode->effect != RC_EFFECT_SHUFFLE || output < 0
      || output >= s->operands->n_outputs || s->lost)
    return;

  for (unsigned mode = 0; mode <= RC_SHUFFLE_DOWN; mode++)
    for (unsigned tile = 1; tile <= RC_WARP_SIZE; tile *= 2)
      if (rc_asm_modifier_p (&s->insn, modes[mode])
	  && constant_p (read_arg (s, 3),
			 (RC_WARP_SIZE - tile) << SEGMENT_SHIFT
			     | (mode == RC_SHUFFLE_UP ? 0 : LAST_LANE)))
	*exchange = (rc_asm_exchange){ exchange->members, tile,
				       (unsigned) output, mode,
				       read_arg (s, 1),   read_arg (s, 2) };
}

/* Record what the asm does if the current instruction is all there is.  */
static void
note_idiom (scanner *s)
{
  if (s->operands->n_outputs != 1 || !s->n_args
      || operand_number (s->args[0]) != 0)
    return;
  rc_yield data = read_arg (s, 1);
  if (strcmp (s->opcode->name, "activemask") == 0)
    s->result->idiom = RC_IDIOM_ACTIVE_MASK;
  else if (s->opcode->effect == RC_EFFECT_SHUFFLE
	   && data.exact == RC_EXACT_COPY)
    {
      s->result->idiom = RC_IDIOM_SHUFFLE;
      s->result->idiom_input = (unsigned) __builtin_ctz (data.inputs);
    }
}

/* Cut the operands of the current instruction apart.  */
static void
split_operands (scanner *s)
{
  rc_span rest = s->insn.operands;
  for (s->n_args = 0; rest.start < rest.end && s->n_args < MAX_OPERANDS;)
    s->args[s->n_args++] = rc_asm_take_operand (&rest);
  if (rest.start < rest.end && s->opcode->effect == RC_EFFECT_PURE)
    s->lost = true;
}

/* Take in the current instruction.  */
static void
visit (scanner *s)
{
  rc_asm *result = s->result;
  close_blocks (s);
  s->opcode = rc_asm_opcode (&s->insn);
  if (s->insn.syntax == RC_SYNTAX_DIRECTIVE
      && s->opcode->effect == RC_EFFECT_NONE)
    return;
  if (s->opcode->scope > result->scope)
    {
      result->name = s->opcode->name;
      result->scope = s->opcode->scope;
    }

  split_operands (s);
  result->idiom = RC_IDIOM_NONE;
  result->exchange.tile = 0;
  if (rc_span_length (s->insn.predicate))
    s->guarded |= s->opcode->effect == RC_EFFECT_OPAQUE;
  else if (!s->guarded)
    {
      note_members (s);
      note_exchange (s);
      if (s->n_instructions == 0)
	note_idiom (s);
    }
  s->n_instructions++;
  execute (s);
}

/* Give the operands' registers their values on entry.  */
static void
load_operands (scanner *s)
{
  const rc_asm_operands *operands = s->operands;
  for (unsigned i = 0; i < operands->n_outputs; i++)
    s->result->outputs[i] = unknown;
  for (unsigned i = 0; i < operands->n_inputs; i++)
    {
      const rc_asm_input *input = &operands->inputs[i];
      *operand_register (s, operands->n_outputs + i)
	  = input->known
		? (rc_yield){ .exact = RC_EXACT_CONSTANT,
			      .constant = input->value }
		: (rc_yield){ .exact = RC_EXACT_COPY, .inputs = 1U << i };
    }
}

void
rc_asm_scan (const char *text, const rc_asm_operands *operands, rc_asm *result)
{
  scanner s = { .operands = operands, .result = result };
  *result = (rc_asm){ 0 };
  load_operands (&s);

  rc_asm_reader reader = { .rest = { text, text + strlen (text) } };
  while (rc_asm_next (&reader, &s.insn))
    visit (&s);

  bool noted
      = !strncmp (text, RC_ASM_UNIFORM_NOTE "\n", sizeof RC_ASM_UNIFORM_NOTE);
  for (unsigned i = 0; (s.lost || noted) && i < operands->n_outputs; i++)
    result->outputs[i] = noted ? within_warp ((rc_yield){ 0 }) : unknown;
}
