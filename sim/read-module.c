/* Read the variables, functions and regions of a PTX file.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "reader.h"

#include <stdlib.h>
#include <string.h>

/* Consume a number that is at most LIMIT.  */

static int
read_count (struct reader *reader, int limit)
{
  uint64_t count = read_number (reader, (struct type){ 'u', 64 });
  if (count > (uint64_t) limit)
    fault (reader->model, "the model's limit here is %d", limit);
  return (int) count;
}

/* Consume NAME, NAME<N> or NAME[N], for a DECLARATION that has its type.  */

void
read_declarator (struct reader *reader, struct declaration *declaration)
{
  declaration->name = take_word (reader);
  declaration->count = 0;
  declaration->size = (declaration->type.bits + 7) / 8;
  if (accept (reader, "<"))
    {
      declaration->count = read_count (reader, MAX_REGISTERS);
      expect (reader, ">");
    }
  if (accept (reader, "[") && !accept (reader, "]"))
    {
      declaration->size *= read_count (reader, MAX_VARIABLE_SIZE / 8);
      expect (reader, "]");
    }
}

/* Consume a state space, an alignment, a type and a declarator.  */

struct declaration
read_declaration (struct reader *reader)
{
  struct declaration declaration = { 0 };
  while (*reader->token.start == '.')
    {
      struct token word = take_word (reader), suffix;
      while (next_suffix (&word, &suffix))
	if (token_is (suffix, "align"))
	  read_count (reader, MAX_VARIABLE_SIZE);
	else if (token_is (suffix, "v2") || token_is (suffix, "v4"))
	  fault (reader->model, "vector registers are not modelled");
	else
	  decode_type (suffix, &declaration.type);
    }
  if (!declaration.type.kind)
    fault (reader->model, "a declaration needs a type that the model knows");
  read_declarator (reader, &declaration);
  return declaration;
}

/* Consume the initializer of VARIABLE, whose elements have TYPE.  */

static void
read_initializer (struct reader *reader, struct symbol *variable,
		  struct type type)
{
  size_t step = (size_t) (type.bits + 7) / 8, offset = 0;
  bool list = accept (reader, "{");
  do
    {
      struct operand value = read_value (reader, type);
      if (offset + step > variable->size
	  || (value.kind != OPERAND_CONSTANT
	      && (value.kind != OPERAND_SYMBOL || type.bits != 64)))
	fault (reader->model, "bad initializer for %s", variable->name);
      if (value.kind == OPERAND_SYMBOL)
	PUSH (reader->model->relocations,
	      (struct relocation){ variable->bytes + offset, value });
      else
	memcpy (variable->bytes + offset, &value.offset, step);
      offset += step;
    }
  while (list && accept (reader, ","));
  if (list)
    expect (reader, "}");
}

/* Consume a variable.  An EXTERNAL one gets no storage.  */

static void
read_variable (struct reader *reader, bool external)
{
  struct declaration declaration = read_declaration (reader);
  struct symbol *symbol = intern_symbol (reader->model, declaration.name.start,
					 declaration.name.length);
  if (!external && !symbol->bytes)
    {
      symbol->size = (size_t) declaration.size;
      symbol->bytes = NEW (unsigned char, symbol->size);
      PUSH (reader->model->variables, symbol);
    }
  if (accept (reader, "="))
    read_initializer (reader, symbol, declaration.type);
  expect (reader, ";");
}

/* Consume one declaration or directive at file scope.  */

static void
read_item (struct reader *reader)
{
  if (skip_debug_directive (reader))
    return;
  bool external = accept (reader, ".extern");
  while (accept (reader, ".visible") || accept (reader, ".weak"))
    continue;
  if (accept (reader, ".func") || accept (reader, ".entry"))
    read_function (reader);
  else
    read_variable (reader, external);
}

/* Record the offload regions that GCC lists in comments of TEXT, as
   //:FUNC_MAP "NAME", GANGS, WORKERS, LANES; OpenMP gives only the name.  */

static void
read_regions (struct model *model, const char *text)
{
  static const char marker[] = "//:FUNC_MAP \"";
  while ((text = strstr (text, marker)))
    {
      text += sizeof marker - 1;
      int length = (int) strcspn (text, "\""), sizes[3] = { 0 };
      char *end = (char *) text + length + (text[length] != '\0');
      for (int i = 0; i < COUNT_OF (sizes) && *end == ','; i++)
	sizes[i] = (int) strtol (end + 1, &end, 0);
      PUSH (model->regions, (struct region){ text_of ("%.*s", length, text),
					     sizes[0], sizes[1], sizes[2] });
    }
}

/* Consume all of READER's text.  Return false after a fault.  */

static bool
read_items (struct reader *reader)
{
  if (setjmp (reader->model->on_fault))
    return false;
  advance (reader);
  while (reader->token.length)
    read_item (reader);
  return true;
}

/* Add the PTX in TEXT to MODEL.  Return false after a fault.  */

bool
read_module (struct model *model, const char *text)
{
  struct reader reader = { .model = model, .token = { text, 0 } };
  bool success = read_items (&reader);
  free_function (reader.function);
  free (reader.bindings.items);
  free (reader.label_uses.items);
  free (reader.scopes.items);
  read_regions (model, text);
  return success;
}
