/* The names inside a PTX function.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "reader.h"

#include <stdlib.h>

/* Open a scope in READER.  */

void
open_scope (struct reader *reader)
{
  if (reader->scopes.length == MAX_SCOPE_DEPTH)
    reject (reader, "braces nest more than %d deep", MAX_SCOPE_DEPTH);
  PUSH (reader->scopes,
	(struct scope){ reader->bindings.length, reader->label_uses.length });
}

/* Close the innermost scope, resolving the uses of its labels.  */

void
close_scope (struct reader *reader)
{
  struct scope scope = reader->scopes.items[--reader->scopes.length];
  int kept = scope.label_uses;
  for (int i = kept; i < reader->label_uses.length; i++)
    {
      struct label_use use = reader->label_uses.items[i];
      int index = find_name (&reader->bound, use.name);
      if (index >= scope.bindings
	  && reader->bindings.items[index].kind == BOUND_LABEL)
	reader->function->lists.items[use.slot]
	    = (int) reader->bindings.items[index].value;
      else
	reader->label_uses.items[kept++] = use;
    }
  reader->label_uses.length = kept;
  while (reader->bindings.length > scope.bindings)
    {
      struct binding last = reader->bindings.items[--reader->bindings.length];
      set_name (&reader->bound, last.name, last.hidden);
    }
}

/* Add BINDING to the innermost scope.  */

void
bind_name (struct reader *reader, struct binding binding)
{
  binding.hidden = find_name (&reader->bound, binding.name);
  set_name (&reader->bound, binding.name, reader->bindings.length);
  PUSH (reader->bindings, binding);
}

/* Return the innermost binding of NAME for one object if MEMBER is negative,
   or else for more than MEMBER objects; or NO_NAME.  */

static int
innermost (const struct reader *reader, struct token name, long member)
{
  int index = find_name (&reader->bound, name);
  for (; index != NO_NAME; index = reader->bindings.items[index].hidden)
    {
      int count = reader->bindings.items[index].count;
      if (member < 0 ? count == 0 : member < count)
	break;
    }
  return index;
}

/* If NAME is bound, describe it in FOUND and return true.  */

bool
look_up (const struct reader *reader, struct token name, struct binding *found)
{
  struct token stem = name;
  while (stem.length > 0 && stem.start[stem.length - 1] >= '0'
	 && stem.start[stem.length - 1] <= '9')
    stem.length--;
  long member = (stem.length < name.length
		     ? strtol (stem.start + stem.length, NULL, 10)
		     : -1);
  int single = innermost (reader, name, -1);
  int series = member < 0 ? NO_NAME : innermost (reader, stem, member);
  if (single == NO_NAME && series == NO_NAME)
    return false;
  *found = reader->bindings.items[single > series ? single : series];
  if (series > single)
    found->value += (uint64_t) (member * found->length);
  return true;
}

/* Return the first of COUNT new registers.  */

int
new_registers (struct reader *reader, uint64_t count)
{
  int first = reader->function->register_count;
  if (count > (uint64_t) (MAX_REGISTERS - first))
    reject (reader, "a function can have %d registers", MAX_REGISTERS);
  reader->function->register_count += (int) count;
  return first;
}

/* Consume the name of a label, and add its place to the function's lists.  */

void
read_label_use (struct reader *reader)
{
  struct label_use use
      = { take_word (reader), reader->function->lists.length };
  PUSH (reader->label_uses, use);
  PUSH (reader->function->lists, 0);
}
