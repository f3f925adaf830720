/* Link modules of PTX into a program.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "reader.h"

#include <stdlib.h>
#include <string.h>

/* Return a program in MEMORY that has only the functions of the driver.  */

struct program *
program_new (struct memory *memory)
{
  struct program *program = NEW (struct program, 1);
  program->memory = memory;
  if (!program_add (program, "the driver", driver_ptx, strlen (driver_ptx)))
    fatal ("%s", program->error);
  return program;
}

/* Free FUNCTION.  */

static void
free_function (struct function *function)
{
  for (int i = 0; i < function->spare_frames.length; i++)
    free (function->spare_frames.items[i]);
  free (function->spare_frames.items);
  free (function->parameter_sizes.items);
  free (function->code.items);
  free (function->constants.items);
  free (function->lists.items);
  free (function->block_starts.items);
  free (function->graph);
  free (function);
}

/* Free MODULE.  */

static void
free_module (struct module *module)
{
  free (module->name);
  free (module->text);
  free (module->statics.slots);
  free (module->files.items);
  free (module);
}

/* Free PROGRAM and its variables.  */

void
program_free (struct program *program)
{
  for (int i = 0; i < program->functions.length; i++)
    free_function (program->functions.items[i]);
  for (int i = 0; i < program->modules.length; i++)
    free_module (program->modules.items[i]);
  for (int i = 0; i < program->allocations.length; i++)
    memory_release (program->memory, program->allocations.items[i],
		    AREA_VARIABLE);
  free (program->functions.items);
  free (program->modules.items);
  free (program->allocations.items);
  free (program->symbols.items);
  free (program->globals.slots);
  free (program->declared.slots);
  free (program->relocations.items);
  free (program->error);
  free (program);
}

/* Add to PROGRAM the PTX in TEXT, up to a null or to LENGTH characters.  NAME
   is for messages.  */

bool
program_add (struct program *program, const char *name, const char *text,
	     size_t length)
{
  length = strnlen (text, length);
  struct module *module = NEW (struct module, 1);
  module->name = text_of ("%s", name);
  module->text = memcpy (NEW (char, length + 1), text, length);
  PUSH (program->modules, module);
  return read_with (program, (struct position){ module, module->text, 1 },
		    read_module, module);
}

/* Return the symbol that NAME means in MODULE of PROGRAM, or null.  */

const struct symbol *
visible_symbol (const struct program *program, const struct module *module,
		struct token name)
{
  int index = find_name (&module->statics, name);
  if (index == NO_NAME)
    index = find_name (&program->globals, name);
  if (index == NO_NAME)
    index = find_name (&program->declared, name);
  return index == NO_NAME ? NULL : &program->symbols.items[index];
}

/* Carry out the relocation at DATA, for which READER speaks.  */

static void
relocate (struct reader *reader, void *data)
{
  const struct relocation *relocation = data;
  const struct symbol *symbol
      = visible_symbol (reader->program, reader->module, relocation->name);
  if (!symbol)
    reject (reader, "%.*s is not defined", SPELL (relocation->name));
  if (!relocation->place)
    {
      reader->program->symbols.items[relocation->alias] = *symbol;
      return;
    }
  uint64_t word;
  memcpy (&word, relocation->place, sizeof word);
  word += symbol->address;
  memcpy (relocation->place, &word, sizeof word);
}

/* Resolve the aliases of PROGRAM, and then the addresses in its variables.  */

bool
program_link (struct program *program)
{
  bool success = true;
  for (int words = 0; words < 2; words++)
    for (int i = 0; success && i < program->relocations.length; i++)
      {
	struct relocation *relocation = &program->relocations.items[i];
	if ((relocation->place != NULL) == words)
	  success = read_with (program, relocation->position, relocate,
			       relocation);
      }
  program->relocations.length = 0;
  return success;
}

/* Return the definition of NAME in PROGRAM, even a static one, or null.  */

const struct symbol *
program_symbol (const struct program *program, const char *name)
{
  for (int i = 0; i < program->modules.length; i++)
    {
      const struct symbol *symbol = visible_symbol (
	  program, program->modules.items[i], token_of (name));
      if (symbol && (!symbol->function || symbol->function->has_body))
	return symbol;
    }
  return NULL;
}

/* Return the function of PROGRAM that has ADDRESS, or null.  */

struct function *
function_at (const struct program *program, uint64_t address)
{
  uint64_t offset = address - CODE_WINDOW, index = offset / CODE_SPACING;
  if (offset % CODE_SPACING || index >= (uint64_t) program->functions.length)
    return NULL;
  return program->functions.items[index];
}
