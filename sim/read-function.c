/* Read the body of a PTX function.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "reader.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Return which of the objects of BINDING is called NAME, or -1.  */

static int
binding_member (const struct binding *binding, struct token name)
{
  int stem = binding->name.length;
  if (binding->count ? name.length <= stem : name.length != stem)
    return -1;
  for (int i = stem - 1; i >= 0; i--)
    if (name.start[i] != binding->name.start[i])
      return -1;
  if (!binding->count)
    return 0;
  char *end;
  long member = strtol (name.start + stem, &end, 10);
  return (end == name.start + name.length && member < binding->count
	      ? (int) member
	      : -1);
}

/* Look for NAME in the bindings from FIRST on, and set VALUE if it is there.
 */

static bool
look_up (const struct reader *reader, int first, struct token name,
	 struct operand *value)
{
  for (int i = reader->bindings.length - 1; i >= first; i--)
    {
      int member = binding_member (&reader->bindings.items[i], name);
      if (member >= 0)
	{
	  *value = reader->bindings.items[i].value;
	  value->index += member;
	  return true;
	}
    }
  return false;
}

/* Consume a name, and return what it stands for.  */

static struct operand
read_name (struct reader *reader)
{
  struct operand value = { .kind = OPERAND_NONE };
  struct token name = take_word (reader);
  if (token_is (name, "generic") && accept (reader, "("))
    {
      name = take_word (reader);
      expect (reader, ")");
    }
  if (token_is (name, "_") || look_up (reader, 0, name, &value)
      || decode_special (name, &value))
    return value;
  value.kind = OPERAND_SYMBOL;
  value.index = intern_symbol (reader->model, name.start, name.length)->index;
  return value;
}

/* Consume an operand or an address; a constant has TYPE.  */

struct operand
read_value (struct reader *reader, struct type type)
{
  static const struct type offset_type = { 's', 64 };
  bool bracket = accept (reader, "["), negated = accept (reader, "!");
  struct operand value = { .kind = OPERAND_CONSTANT };
  if (at_number (reader))
    value.offset = read_number (reader, type);
  else
    value = read_name (reader);
  while (accept (reader, "+") || token_is (reader->token, "-"))
    value.offset += read_number (reader, offset_type);
  if (bracket)
    expect (reader, "]");
  value.negated = negated;
  return value;
}

/* Consume one operand of INSN, the last instruction so far.  */

static void
read_operand_of (struct reader *reader, struct instruction *insn)
{
  struct operand operand = { .kind = OPERAND_NONE };
  if (insn->code == OP_BRA || insn->code == OP_TARGETS
      || (insn->code == OP_BRX && insn->operands.length == 1))
    {
      struct label_use use
	  = { take_word (reader), reader->function->code.length - 1,
	      insn->operands.length };
      PUSH (reader->label_uses, use);
    }
  else
    operand = read_value (reader, insn->source_type);
  PUSH (insn->operands, operand);
}

/* Consume an operand of INSN, a pair A|B, or a list in brackets.  */

static void
read_operand_group (struct reader *reader, struct instruction *insn)
{
  const char *close = accept (reader, "{")   ? "}"
		      : accept (reader, "(") ? ")"
					     : NULL;
  if (close && accept (reader, close))
    return;
  do
    read_operand_of (reader, insn);
  while (accept (reader, close ? "," : "|"));
  if (close)
    expect (reader, close);
}

/* Consume the operands of INSN, and the semicolon.  */

static void
read_operands (struct reader *reader, struct instruction *insn)
{
  if (accept (reader, ";"))
    return;
  bool has_result = insn->code != OP_CALL || token_is (reader->token, "(");
  read_operand_group (reader, insn);
  insn->result_count = has_result ? insn->operands.length : 0;
  while (accept (reader, ","))
    read_operand_group (reader, insn);
  expect (reader, ";");
}

/* Consume the rest of an instruction that starts with WORD on LINE.  One
   that the model does not know is a fault once its function is called.  */

static void
read_instruction (struct reader *reader, struct token word,
		  struct operand guard, int line)
{
  struct function *function = reader->function;
  struct instruction decoded = { .guard = guard, .line = line };
  int needed = decode_instruction (word, &decoded);
  if (needed < 0)
    {
      if (!function->unknown)
	{
	  function->unknown = text_of ("%.*s", word.length, word.start);
	  function->unknown_line = line;
	}
      skip_past (reader, ";");
      return;
    }
  PUSH (function->code, decoded);
  struct instruction *insn = &function->code.items[function->code.length - 1];
  read_operands (reader, insn);
  if (insn->result_count > 1)
    needed += insn->result_count - 1;
  if (insn->code == OP_CALL)
    needed = insn->result_count + 1;
  if (insn->operands.length < needed)
    fault (reader->model, "too few operands for %.*s", word.length,
	   word.start);
}

/* Bind DECLARATION to new registers.  */

static void
declare_registers (struct reader *reader,
		   const struct declaration *declaration)
{
  int *count = &reader->function->register_count;
  if (declaration->size > 8 || *count > MAX_REGISTERS)
    fault (reader->model, "%.*s does not fit in the model's registers",
	   declaration->name.length, declaration->name.start);
  struct operand first = { .kind = OPERAND_REGISTER, .index = *count };
  PUSH (reader->bindings,
	(struct binding){ declaration->name, declaration->count, first });
  *count += declaration->count ? declaration->count : 1;
}

/* Bind DECLARATION to new bytes of the frame.  */

static void
declare_local (struct reader *reader, const struct declaration *declaration)
{
  int *size = &reader->function->frame_size;
  if (*size <= LOCAL_SIZE)
    {
      struct operand place = { .kind = OPERAND_LOCAL, .index = *size };
      PUSH (reader->bindings, (struct binding){ declaration->name, 0, place });
      *size += (declaration->size + 15) & -16;
    }
}

/* Consume a declaration of registers, parameters or LOCAL variables.  */

static void
read_variables (struct reader *reader, bool local)
{
  struct declaration declaration = read_declaration (reader);
  for (;;)
    {
      (local ? declare_local : declare_registers) (reader, &declaration);
      if (!accept (reader, ","))
	break;
      read_declarator (reader, &declaration);
    }
  expect (reader, ";");
}

/* Close the innermost scope, resolving the uses of its labels.  */

static void
close_scope (struct reader *reader)
{
  struct scope scope = reader->scopes.items[--reader->scopes.length];
  int kept = scope.label_uses;
  for (int i = kept; i < reader->label_uses.length; i++)
    {
      struct label_use use = reader->label_uses.items[i];
      struct operand *operand = &reader->function->code.items[use.instruction]
				     .operands.items[use.operand];
      if (!look_up (reader, scope.bindings, use.name, operand)
	  || operand->kind != OPERAND_LABEL)
	reader->label_uses.items[kept++] = use;
    }
  reader->label_uses.length = kept;
  reader->bindings.length = scope.bindings;
}

/* Consume a label or an instruction.  */

static void
read_code (struct reader *reader)
{
  int line = reader->model->line;
  struct operand guard = { .kind = OPERAND_NONE };
  if (accept (reader, "@"))
    guard = read_value (reader, (struct type){ 'p', 1 });
  struct token word = take_word (reader);
  struct operand label
      = { .kind = OPERAND_LABEL, .index = reader->function->code.length };
  if (accept (reader, ":"))
    PUSH (reader->bindings, (struct binding){ word, 0, label });
  else
    read_instruction (reader, word, guard, line);
}

/* Consume one statement or brace of a body.  */

static void
read_statement (struct reader *reader)
{
  if (accept (reader, "{"))
    PUSH (reader->scopes, (struct scope){ reader->bindings.length,
					  reader->label_uses.length });
  else if (accept (reader, "}"))
    close_scope (reader);
  else if (token_starts (reader->token, ".reg")
	   || token_starts (reader->token, ".param"))
    read_variables (reader, false);
  else if (token_starts (reader->token, ".local"))
    read_variables (reader, true);
  else if (accept (reader, ".callprototype"))
    skip_past (reader, ";");
  else if (!accept (reader, ";") && !skip_debug_directive (reader))
    read_code (reader);
}

/* Consume a list of parameters, if one is next, and return its length.  */

static int
read_parameters (struct reader *reader)
{
  int count = 0;
  if (!accept (reader, "(") || accept (reader, ")"))
    return 0;
  do
    {
      struct declaration declaration = read_declaration (reader);
      declare_registers (reader, &declaration);
      count++;
    }
  while (accept (reader, ","));
  expect (reader, ")");
  return count;
}

/* Consume a function's body, and give it a final ret to fall into.  */

static void
read_body (struct reader *reader)
{
  if (!token_is (reader->token, "{"))
    expect (reader, "{");
  do
    read_statement (reader);
  while (reader->scopes.length > 0);
  if (reader->label_uses.length > 0)
    fault (reader->model, "undefined label %.*s",
	   reader->label_uses.items[0].name.length,
	   reader->label_uses.items[0].name.start);
  PUSH (reader->function->code,
	(struct instruction){ .code = OP_RET, .class = CLASS_JUMP });
  find_blocks (reader->model, reader->function);
}

/* Consume what follows .func or .entry.  A definition replaces any earlier
   one, such as the model's own of a runtime function.  */

void
read_function (struct reader *reader)
{
  struct function *function = reader->function = NEW (struct function, 1);
  function->file = reader->model->file;
  function->result_count = read_parameters (reader);
  struct token name = take_word (reader);
  function->parameter_count = read_parameters (reader);
  accept (reader, ".noreturn");
  if (!accept (reader, ";"))
    {
      read_body (reader);
      struct symbol *symbol
	  = intern_symbol (reader->model, name.start, name.length);
      reader->function = symbol->function;
      symbol->function = function;
    }
  free_function (reader->function);
  reader->function = NULL;
  reader->bindings.length = 0;
}

/* Free FUNCTION, which may be null.  */

void
free_function (struct function *function)
{
  if (!function)
    return;
  for (int i = 0; i < function->code.length; i++)
    free (function->code.items[i].operands.items);
  free (function->code.items);
  free (function->block_starts.items);
  free (function->graph);
  free (function->unknown);
  free (function);
}
