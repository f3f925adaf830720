/* Decode a PTX instruction and its operands.
   SPDX-License-Identifier: GPL-3.0-or-later */

/* When an instruction runs, each operand is a register or a constant.  Any
   other, such as %tid.x, a local variable's address or !p, is put in a new
   register by a hidden instruction before it.  */

#include "reader.h"

#include <string.h>

/* COUNT registers from FIRST on, or a constant.  */
struct operands
{
  int first, count;
};

/* Return an instruction at the place of READER that has only its place.  */

static struct instruction
blank_instruction (const struct reader *reader)
{
  return (struct instruction){ .ptx_line = reader->line,
			       .file = reader->source_file,
			       .line = reader->source_line };
}

/* Return an instruction with OPCODE that the PTX does not show.  */

struct instruction
hidden_instruction (const struct reader *reader, const char *opcode)
{
  struct instruction insn = blank_instruction (reader);
  decode_opcode (token_of (opcode), &insn);
  insn.tally = TALLY_HIDDEN;
  return insn;
}

/* Add a hidden OPCODE of SOURCE, and return the register of its result.  */

static int
compute_first (struct reader *reader, const char *opcode, int source)
{
  struct instruction insn = hidden_instruction (reader, opcode);
  insn.results[insn.result_count++] = new_registers (reader, 1);
  insn.sources[insn.source_count++] = source;
  PUSH (reader->function->code, insn);
  return insn.results[0];
}

/* Return the operand for the constant VALUE.  */

static int
constant (struct reader *reader, uint64_t value)
{
  struct function *function = reader->function;
  int *recent
      = &reader->constants[mix_hash (0, value) % COUNT_OF (reader->constants)];
  if (*recent == 0 || function->constants.items[~*recent][0] != value)
    {
      function->constants.items
	  = grow (function->constants.items, function->constants.length,
		  &function->constants.room, sizeof (row));
      *recent = ~function->constants.length++;
      for (int lane = 0; lane < WARP_SIZE; lane++)
	function->constants.items[~*recent][lane] = value;
    }
  return *recent;
}

/* If NAME is a register, an element of one or a parameter, set FOUND to it and
   return true.  */

static bool
find_registers (const struct reader *reader, struct token name,
		struct operands *found)
{
  static const char elements[] = "xyzwrgba";
  const char *element = NULL;
  if (name.length > 2 && name.start[name.length - 2] == '.')
    element = strchr (elements, name.start[name.length - 1]);
  name.length -= element ? 2 : 0;
  struct binding binding;
  if (!look_up (reader, name, &binding) || binding.kind > BOUND_PARAMETER)
    return false;
  int index = element ? (int) (element - elements) % 4 : 0;
  *found = (struct operands){ (int) binding.value + index,
			      element ? 1 : binding.length };
  return index < binding.length;
}

/* Consume what is added to NAME, which is no register, and return the operand
   for the sum.  */

static int
read_other_name (struct reader *reader, struct token name)
{
  struct binding binding;
  bool bound = look_up (reader, name, &binding);
  if (bound && binding.kind == BOUND_LOCAL)
    return compute_first (
	reader, "$local",
	constant (reader, binding.value + read_offset (reader)));
  if (bound && binding.kind == BOUND_ADDRESS)
    return constant (reader, binding.value + read_offset (reader));
  const struct symbol *symbol
      = visible_symbol (reader->program, reader->module, name);
  if (symbol)
    return constant (reader, symbol->address + read_offset (reader));
  int special = special_register (name.start, name.length);
  if (special < 0)
    reject (reader, "%.*s is not defined", SPELL (name));
  return compute_first (reader, "$special",
			constant (reader, (uint64_t) special));
}

/* Consume a source, which has TYPE if it is a number.  */

static struct operands
read_source (struct reader *reader, struct type type)
{
  bool negated = accept (reader, "!");
  struct operands value = { .count = 1 };
  if (at_number (reader))
    value.first = constant (reader, read_number (reader, type));
  else
    {
      struct token name = take_word (reader);
      if (!find_registers (reader, name, &value))
	value = (struct operands){ read_other_name (reader, name), 1 };
    }
  if (negated)
    return (struct operands){ compute_first (reader, "not.pred", value.first),
			      1 };
  return value;
}

/* Consume a result.  */

static struct operands
read_result (struct reader *reader)
{
  struct token name = take_word (reader);
  struct operands value = { SINK, 1 };
  if (!token_is (name, "_") && !find_registers (reader, name, &value))
    reject (reader, "%.*s is not a register", SPELL (name));
  return value;
}

/* Append VALUE to the *COUNT operands of LIST, which may have LIMIT.  */

static void
append (struct reader *reader, int *list, int *count, int limit,
	struct operands value)
{
  if (value.count > limit - *count)
    reject (reader, "an operand has too many elements");
  for (int i = 0; i < value.count; i++)
    list[(*count)++] = value.first + i;
}

/* Consume the results of INSN, or else its next sources: at most LIMIT, in
   braces or in a vector register.  */

static void
read_elements (struct reader *reader, struct instruction *insn, bool results,
	       int limit)
{
  int *list = results ? insn->results : insn->sources;
  int *count = results ? &insn->result_count : &insn->source_count;
  limit += *count;
  bool braces = accept (reader, "{");
  do
    append (reader, list, count, limit,
	    results ? read_result (reader)
		    : read_source (reader, insn->mode.source));
  while (braces && accept (reader, ","));
  if (braces)
    expect (reader, "}");
}

/* Consume the address of INSN.  */

static void
read_address (struct reader *reader, struct instruction *insn)
{
  expect (reader, "[");
  append (reader, insn->sources, &insn->source_count, 1,
	  read_source (reader, make_type ('u', 64)));
  insn->offset = read_offset (reader);
  expect (reader, "]");
}

/* Consume the parameter that INSN reads or is WRITING.  The register that
   holds those bytes becomes its first source, and their shift its offset.  */

static void
read_parameter (struct reader *reader, struct instruction *insn, bool writing)
{
  expect (reader, "[");
  struct token name = take_word (reader);
  uint64_t offset = read_offset (reader);
  uint64_t size = (uint64_t) insn->mode.type.bits / 8;
  struct binding binding;
  if (!look_up (reader, name, &binding) || binding.kind != BOUND_PARAMETER)
    reject (reader, "%.*s is not a parameter", SPELL (name));
  if (offset >= binding.size || offset % size)
    reject (reader, "an access outside the parameter %.*s", SPELL (name));
  expect (reader, "]");

  int place = (int) (binding.value + offset / 8);
  insn->offset = offset % 8 * 8;
  if (writing)
    insn->results[insn->result_count++] = place;
  insn->sources[insn->source_count++]
      = writing && size >= binding.size ? constant (reader, 0) : place;
}

/* Consume the rest of a call's list of RESULTS, or else of arguments, and add
   them to the function's lists.  */

static void
read_call_list (struct reader *reader, bool results)
{
  if (accept (reader, ")"))
    return;
  do
    {
      struct operands value
	  = (results ? read_result (reader)
		     : read_source (reader, make_type ('b', 64)));
      if (reader->function->lists.length > 16 * MAX_REGISTERS)
	reject (reader, "the calls of a function have too many arguments");
      for (int i = 0; i < value.count; i++)
	PUSH (reader->function->lists, value.first + i);
    }
  while (accept (reader, ","));
  expect (reader, ")");
}

/* Consume the operands of the call INSN.  */

static void
read_call (struct reader *reader, struct instruction *insn)
{
  if (accept (reader, "("))
    {
      read_call_list (reader, true);
      expect (reader, ",");
    }
  insn->returned = reader->function->lists.length - insn->list;
  read_elements (reader, insn, false, 1);
  while (accept (reader, ","))
    if (accept (reader, "("))
      read_call_list (reader, false);
    else
      take_word (reader);
  insn->list_length = reader->function->lists.length - insn->list;
}

/* Consume the name of the table of labels that INSN uses.  */

static void
read_table (struct reader *reader, struct instruction *insn)
{
  struct binding binding;
  if (!look_up (reader, take_word (reader), &binding)
      || binding.kind != BOUND_TABLE)
    reject (reader, "brx needs a .branchtargets list");
  insn->list = (int) binding.value;
  insn->list_length = binding.length;
}

/* Consume an operand of INSN that its form describes with LETTER.  */

static void
read_operand (struct reader *reader, struct instruction *insn, char letter)
{
  if (strchr ("dDL", letter))
    read_elements (reader, insn, true, letter == 'L' ? MAX_RESULTS : 1);
  else if (strchr ("soV", letter))
    read_elements (reader, insn, false, letter == 'V' ? MAX_RESULTS : 1);
  else if (letter == 'a')
    read_address (reader, insn);
  else if (letter == 'p' || letter == 'P')
    read_parameter (reader, insn, letter == 'P');
  else if (letter == 'c')
    read_call (reader, insn);
  else if (letter == 'T')
    read_table (reader, insn);
  else
    {
      read_label_use (reader);
      insn->list_length = 1;
    }
  if (letter == 'D' && accept (reader, "|"))
    read_elements (reader, insn, true, 1);
}

/* Return true if the lists of INSN are as long as its suffixes say.  Without
   one, mov packs or unpacks a list.  */

static bool
lists_fit (const struct instruction *insn)
{
  int length = HAS (insn->mode, v4) ? 4 : HAS (insn->mode, v2) ? 2 : 1;
  int results = insn->result_count, sources = insn->source_count;
  if (insn->form->role == ROLE_LOAD)
    return results == length;
  if (insn->form->role == ROLE_STORE)
    return sources == 1 + length;
  if (insn->form->role != ROLE_MOVE)
    return true;
  if (length > 1)
    return results == length && sources == length;
  return ((results == 1 || sources == 1)
	  && insn->mode.type.bits % (results * sources) == 0);
}

/* Consume an instruction, and add it to the function.  */

void
read_instruction (struct reader *reader)
{
  struct instruction insn = blank_instruction (reader);
  insn.list = reader->function->lists.length;
  if (accept (reader, "@"))
    {
      insn.guard_flip = accept (reader, "!") ? ALL_LANES : 0;
      insn.guard = read_result (reader).first;
    }
  struct token word = reader->token;
  if (!decode_opcode (word, &insn))
    reject (reader, "unknown instruction '%.*s'", SPELL (word));
  advance (reader);
  for (const char *letter = insn.form->operands; *letter; letter++)
    if (letter == insn.form->operands || accept (reader, ","))
      read_operand (reader, &insn, *letter);
    else if (*letter != 'o')
      reject (reader, "too few operands for %.*s", SPELL (word));
  if (!lists_fit (&insn))
    reject (reader, "the operands of %.*s differ in length", SPELL (word));
  expect (reader, ";");
  PUSH (reader->function->code, insn);
}
