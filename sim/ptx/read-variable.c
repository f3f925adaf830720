/* Read the declarations of variables, and give them memory.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "reader.h"

#include <string.h>

static const char *const space_names[]
    = { [SPACE_REGISTER] = "reg",  [SPACE_PARAMETER] = "param",
	[SPACE_LOCAL] = "local",   [SPACE_SHARED] = "shared",
	[SPACE_GLOBAL] = "global", [SPACE_CONSTANT] = "const" };

/* If SUFFIX names a state space, store it in SPACE and return true.  */

static bool
decode_space (struct token suffix, enum space *space)
{
  for (int i = 0; i < COUNT_OF (space_names); i++)
    if (token_is (suffix, space_names[i]))
      {
	*space = (enum space) i;
	return true;
      }
  return false;
}

/* Return true if a state space is next.  */

bool
at_declaration (const struct reader *reader)
{
  struct token word = reader->token, suffix;
  enum space space;
  return (*word.start == '.' && next_suffix (&word, &suffix)
	  && decode_space (suffix, &space));
}

/* Consume NAME, NAME<N> or NAME[N]..., for a DECLARATION that has its type. */

void
read_declarator (struct reader *reader, struct declaration *declaration)
{
  declaration->name = take_word (reader);
  declaration->count = 0;
  declaration->size
      = (uint64_t) (declaration->type.bits + 7) / 8 * declaration->elements;
  if (accept (reader, "<"))
    {
      declaration->count = read_count (reader, MAX_REGISTERS);
      expect (reader, ">");
    }
  while (accept (reader, "["))
    {
      uint64_t length
	  = at_number (reader) ? read_number (reader, make_type ('u', 64)) : 0;
      if (__builtin_mul_overflow (declaration->size, length,
				  &declaration->size)
	  || declaration->size > MEMORY_SIZE)
	reject (reader, "%.*s is too large", SPELL (declaration->name));
      expect (reader, "]");
    }
}

/* Consume the argument of .align, and return it.  */

static uint32_t
read_alignment (struct reader *reader)
{
  uint32_t alignment = (uint32_t) read_count (reader, 1 << 30);
  if (__builtin_popcount (alignment) != 1)
    reject (reader, "an alignment must be a power of two");
  return alignment;
}

/* Consume a state space, an alignment, a type and a declarator.  */

struct declaration
read_declaration (struct reader *reader)
{
  struct declaration declaration = { .elements = 1 };
  if (!at_declaration (reader))
    reject (reader, "expected a declaration before '%.*s'",
	    SPELL (reader->token));
  while (*reader->token.start == '.')
    {
      struct token word = take_word (reader), suffix;
      while (next_suffix (&word, &suffix))
	if (token_is (suffix, "align"))
	  declaration.alignment = read_alignment (reader);
	else if (token_is (suffix, "v2") || token_is (suffix, "v4"))
	  declaration.elements = suffix.start[1] - '0';
	else if (!decode_type (suffix, &declaration.type)
		 && !decode_space (suffix, &declaration.space))
	  reject (reader, "unknown qualifier .%.*s", SPELL (suffix));
    }
  if (!declaration.type.kind)
    reject (reader, "a declaration needs a type");
  if (!declaration.alignment)
    declaration.alignment
	= (uint32_t) ((declaration.type.bits + 7) / 8 * declaration.elements);
  read_declarator (reader, &declaration);
  return declaration;
}

/* Consume an element of an initializer of TYPE, and store it at PLACE.  */

static void
read_element (struct reader *reader, struct type type, unsigned char *place)
{
  uint64_t value;
  if (at_number (reader))
    value = read_number (reader, type);
  else
    {
      struct relocation relocation
	  = { position_of (reader), take_word (reader), place, 0 };
      if (token_is (relocation.name, "generic") && accept (reader, "("))
	{
	  relocation.name = take_word (reader);
	  expect (reader, ")");
	}
      if (type.bits != 64)
	reject (reader, "an address needs 64 bits");
      PUSH (reader->program->relocations, relocation);
      value = read_offset (reader);
    }
  memcpy (place, &value, (size_t) (type.bits + 7) / 8);
}

/* Consume the initializer of DECLARATION, whose memory is at BYTES.  */

static void
read_initializer (struct reader *reader, const struct declaration *declaration,
		  unsigned char *bytes)
{
  uint64_t step = (uint64_t) (declaration->type.bits + 7) / 8, offset = 0;
  bool list = accept (reader, "{");
  do
    {
      if (offset + step > declaration->size)
	reject (reader, "too many values for %.*s", SPELL (declaration->name));
      read_element (reader, declaration->type, bytes + offset);
      offset += step;
    }
  while (list && accept (reader, ","));
  if (list)
    expect (reader, "}");
}

/* Return the number of values in the initializer that is next.  */

static uint64_t
count_values (struct reader *reader)
{
  struct token first = reader->token;
  int line = reader->line;
  uint64_t count = 1;
  for (; reader->token.length && !token_is (reader->token, ";");
       advance (reader))
    count += token_is (reader->token, ",");
  reader->token = first;
  reader->line = line;
  return count;
}

/* Return the address of new shared memory for DECLARATION.  */

static uint64_t
place_shared (struct reader *reader, const struct declaration *declaration)
{
  uint64_t start
      = round_up (reader->program->shared_size, declaration->alignment);
  if (start + declaration->size > SHARED_SIZE)
    reject (reader, "%.*s does not fit in shared memory",
	    SPELL (declaration->name));
  reader->program->shared_size = start + declaration->size;
  return SHARED_WINDOW + start;
}

/* Give memory to DECLARATION, which outlives any call.  Consume its
   initializer, if it has one, and return its address.  */

uint64_t
place_variable (struct reader *reader, struct declaration *declaration)
{
  struct program *program = reader->program;
  if (declaration->space == SPACE_SHARED)
    return place_shared (reader, declaration);
  if (declaration->space < SPACE_SHARED)
    reject (reader, "%.*s must be inside a function",
	    SPELL (declaration->name));
  if (declaration->size == 0 && token_is (reader->token, "="))
    declaration->size
	= count_values (reader) * (uint64_t) (declaration->type.bits / 8);
  uint64_t address
      = memory_allocate (program->memory, declaration->size, AREA_VARIABLE);
  if (!address)
    reject (reader, "%.*s does not fit in device memory",
	    SPELL (declaration->name));
  PUSH (program->allocations, address);
  struct area *area = memory_area (program->memory, address);
  area->read_only = declaration->space == SPACE_CONSTANT;
  if (accept (reader, "="))
    read_initializer (reader, declaration, area->bytes);
  return address;
}
