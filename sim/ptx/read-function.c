/* Decode a PTX function: its parameters, variables and labels.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "reader.h"

#include <limits.h>

/* Bind DECLARATION to new registers, and return how many each name takes.  */

static int
declare_registers (struct reader *reader,
		   const struct declaration *declaration)
{
  bool parameter = declaration->space == SPACE_PARAMETER;
  uint64_t rows = (parameter ? (declaration->size + 7) / 8
			     : (uint64_t) declaration->elements);
  int first = new_registers (
      reader, rows * (uint64_t) (declaration->count ? declaration->count : 1));
  if (rows == 0)
    reject (reader, "%.*s has no size", SPELL (declaration->name));
  bind_name (reader, (struct binding){ .name = declaration->name,
				       .count = declaration->count,
				       .kind = parameter ? BOUND_PARAMETER
							 : BOUND_REGISTER,
				       .value = (uint64_t) first,
				       .length = (int) rows,
				       .size = declaration->size });
  return (int) rows;
}

/* Return the offset of new bytes of the frame for DECLARATION.  */

static uint64_t
place_local (struct reader *reader, const struct declaration *declaration)
{
  struct function *function = reader->function;
  uint64_t start = round_up (function->frame_size, declaration->alignment);
  if (start + declaration->size > LOCAL_SIZE)
    reject (reader, "%.*s does not fit in a lane's %d bytes of local memory",
	    SPELL (declaration->name), LOCAL_SIZE);
  function->frame_size = (uint32_t) (start + declaration->size);
  if (function->frame_alignment < declaration->alignment)
    function->frame_alignment = declaration->alignment;
  return start;
}

/* Bind the name of DECLARATION to what it declares.  */

static void
declare (struct reader *reader, struct declaration *declaration)
{
  struct binding binding = { .name = declaration->name };
  if (declaration->space < SPACE_LOCAL)
    {
      declare_registers (reader, declaration);
      return;
    }
  bool local = declaration->space == SPACE_LOCAL;
  binding.kind = local ? BOUND_LOCAL : BOUND_ADDRESS;
  binding.value = (local ? place_local (reader, declaration)
			 : place_variable (reader, declaration));
  bind_name (reader, binding);
}

/* Consume a declaration of one or more names.  */

static void
read_variables (struct reader *reader)
{
  struct declaration declaration = read_declaration (reader);
  for (declare (reader, &declaration); accept (reader, ",");
       declare (reader, &declaration))
    read_declarator (reader, &declaration);
  expect (reader, ";");
}

/* Make the code so far end in a jump, so that each block does.  */

static void
end_block (struct reader *reader)
{
  struct function *function = reader->function;
  int length = function->code.length;
  if (length == 0 || function->code.items[length - 1].form->role >= ROLE_JUMP)
    return;
  struct instruction jump = hidden_instruction (reader, "bra");
  jump.list = function->lists.length;
  jump.list_length = 1;
  PUSH (function->lists, length + 1);
  PUSH (function->code, jump);
}

/* Consume what the label NAME stands before, if that is not code.  */

static void
read_labelled (struct reader *reader, struct token name)
{
  struct function *function = reader->function;
  struct binding binding = { .name = name, .kind = BOUND_LABEL };
  if (accept (reader, ".callprototype") || accept (reader, ".calltargets"))
    {
      skip_past (reader, ";");
      return;
    }
  if (accept (reader, ".branchtargets"))
    {
      binding.kind = BOUND_TABLE;
      binding.value = (uint64_t) function->lists.length;
      do
	read_label_use (reader);
      while (++binding.length, accept (reader, ","));
      expect (reader, ";");
    }
  else
    {
      end_block (reader);
      binding.value = (uint64_t) function->code.length;
    }
  bind_name (reader, binding);
}

/* Consume a label or an instruction.  */

static void
read_code (struct reader *reader)
{
  struct token first = reader->token;
  int line = reader->line;
  advance (reader);
  if (accept (reader, ":"))
    read_labelled (reader, first);
  else
    {
      reader->token = first;
      reader->line = line;
      read_instruction (reader);
    }
}

/* Consume what follows .loc.  */

static void
read_location (struct reader *reader)
{
  reader->source_file = read_count (reader, INT_MAX);
  reader->source_line = read_count (reader, INT_MAX);
  skip_line (reader);
}

/* Consume one statement or brace of a body.  */

static void
read_statement (struct reader *reader)
{
  if (accept (reader, "{"))
    open_scope (reader);
  else if (accept (reader, "}"))
    close_scope (reader);
  else if (accept (reader, ".loc"))
    read_location (reader);
  else if (token_is (reader->token, ".file"))
    skip_line (reader);
  else if (accept (reader, ".pragma"))
    skip_past (reader, ";");
  else if (at_declaration (reader))
    read_variables (reader);
  else if (!accept (reader, ";"))
    read_code (reader);
}

/* Consume a list of parameters, if one is next, and return how many registers
   they take.  */

static int
read_parameters (struct reader *reader)
{
  int rows = 0;
  reader->function->parameter_sizes.length = 0;
  if (!accept (reader, "(") || accept (reader, ")"))
    return 0;
  do
    {
      struct declaration declaration = read_declaration (reader);
      rows += declare_registers (reader, &declaration);
      PUSH (reader->function->parameter_sizes, (int) declaration.size);
    }
  while (accept (reader, ","));
  expect (reader, ")");
  return rows;
}

/* Consume the function DATA, and give it a final ret to fall into.  */

static void
read_function (struct reader *reader, void *data)
{
  struct function *function = reader->function = data;
  if (!function->has_body)
    reject (reader, "%.*s is not defined", SPELL (function->name));
  function->code.length = function->lists.length = 0;
  function->register_count = SINK + 1;
  function->frame_size = 0;
  function->frame_alignment = 16;
  function->result_rows = read_parameters (reader);
  take_word (reader);
  function->parameter_rows = read_parameters (reader);
  skip_past (reader, "{");
  for (open_scope (reader); reader->scopes.length > 0;)
    read_statement (reader);
  if (reader->label_uses.length > 0)
    reject (reader, "undefined label %.*s",
	    SPELL (reader->label_uses.items[0].name));
  struct instruction last = hidden_instruction (reader, "ret");
  PUSH (function->code, last);
  find_blocks (function);
}

/* Make FUNCTION of PROGRAM ready to run, if it is not yet.  */

bool
decode_function (struct program *program, struct function *function)
{
  return (function->graph
	  || (read_with (program, function->start, read_function, function)
	      && program_link (program)));
}
