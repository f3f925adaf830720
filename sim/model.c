/* The warp model's interface: load a program, and start it.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "reader.h"

#include <search.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The size of the soft stack that OpenMP code has outside simd loops.  */
#define SOFT_STACK_SIZE 65536

/* Record a fault at the current line of MODEL, and abandon the job.  */

void
fault (struct model *model, const char *format, ...)
{
  size_t used = 0;
  if (model->line > 0)
    used = (size_t) snprintf (model->error, sizeof model->error,
			      "%.100s:%d: ", model->file, model->line);
  va_list arguments;
  va_start (arguments, format);
  vsnprintf (model->error + used, sizeof model->error - used, format,
	     arguments);
  va_end (arguments);
  while (model->stack.length > 0)
    leave_function (model);
  longjmp (model->on_fault, 1);
}

/* Order the symbols A and B by name.  */

static int
compare_symbols (const void *a, const void *b)
{
  return strcmp (((const struct symbol *) a)->name,
		 ((const struct symbol *) b)->name);
}

/* Free the symbol OBJECT.  */

static void
free_symbol (void *object)
{
  struct symbol *symbol = object;
  free_function (symbol->function);
  free (symbol->bytes);
  free (symbol->name);
  free (symbol);
}

/* Return the symbol whose name is the LENGTH characters at NAME.  */

struct symbol *
intern_symbol (struct model *model, const char *name, int length)
{
  struct symbol *symbol = NEW (struct symbol, 1);
  symbol->name = text_of ("%.*s", length, name);
  symbol->index = model->symbols.length;
  struct symbol **slot
      = tsearch (symbol, &model->symbol_tree, compare_symbols);
  if (!slot)
    fatal ("out of memory");
  if (*slot == symbol)
    PUSH (model->symbols, symbol);
  else
    free_symbol (symbol);
  return *slot;
}

/* Return the symbol called NAME.  */

static struct symbol *
find_symbol (struct model *model, const char *name)
{
  return intern_symbol (model, name, (int) strlen (name));
}

/* Return a model that holds only the runtime.  */

struct model *
model_new (void)
{
  struct model *model = NEW (struct model, 1);
  model->local = allocate (WARP_SIZE, sizeof *model->local);
  char *text = text_of ("%s.global .u8 $soft_stack[%d];", runtime_ptx,
			SOFT_STACK_SIZE);
  if (!model_load (model, "runtime", text))
    fatal ("%s", model->error);
  free (text);
  return model;
}

/* Free MODEL.  */

void
model_free (struct model *model)
{
  tdestroy (model->symbol_tree, free_symbol);
  for (int i = 0; i < model->regions.length; i++)
    free (model->regions.items[i].name);
  for (int i = 0; i < model->file_names.length; i++)
    free (model->file_names.items[i]);
  free (model->symbols.items);
  free (model->variables.items);
  free (model->relocations.items);
  free (model->regions.items);
  free (model->file_names.items);
  free (model->stack.items);
  free (model->meetings.items);
  free (model->local);
  free (model);
}

/* See model.h.  */

bool
model_load (struct model *model, const char *name, const char *text)
{
  char *copy = text_of ("%s", name);
  PUSH (model->file_names, copy);
  model->file = copy;
  model->line = 1;
  return read_module (model, text);
}

/* Prepare MODEL for a run under RULE on the SIZE bytes at MEMORY.  */

static void
start_run (struct model *model, enum rejoin_rule rule, void *memory,
	   size_t size)
{
  model->rule = rule;
  model->memory = (uintptr_t) memory;
  model->memory_size = size;
  model->gang = model->line = 0;
  model->gang_count = 1;
  model->exited = 0;
  model->issued = 0;
  model->meetings.length = 0;
  model->parted = false;
  for (; model->relocations.length > 0; model->relocations.length--)
    {
      const struct relocation *last
	  = &model->relocations.items[model->relocations.length - 1];
      uint64_t address
	  = symbol_address (model, last->value.index) + last->value.offset;
      memcpy (last->place, &address, sizeof address);
    }
}

/* Put OpenMP's state as it is inside a simd loop: each lane acts for itself,
   and the soft stack is the upper half of its local memory.  */

static void
enter_simd (struct model *model)
{
  const uint64_t stack = LOCAL_BASE + LOCAL_SIZE;
  const lane_mask own_lane = ALL_LANES;
  memcpy (find_symbol (model, "__nvptx_stacks")->bytes, &stack, sizeof stack);
  memcpy (find_symbol (model, "__nvptx_uni")->bytes, &own_lane,
	  sizeof own_lane);
}

/* See model.h.  */

bool
model_call (struct model *model, enum rejoin_rule rule, const char *function,
	    lane_mask lanes, uint32_t n, struct warp_state *state)
{
  if (setjmp (model->on_fault))
    return false;
  start_run (model, rule, state->memory, sizeof state->memory);
  enter_simd (model);
  struct frame frame
      = enter_function (model, find_symbol (model, function), LOCAL_SIZE / 2);
  if (frame.function->result_count != 1
      || frame.function->parameter_count != 3)
    fault (model, "%s is not of the form k (lane, n, p)", function);
  for (int lane = 0; lane < WARP_SIZE; lane++)
    {
      frame.registers[1][lane] = (uint64_t) lane;
      frame.registers[2][lane] = n;
      frame.registers[3][lane] = model->memory;
    }
  run_function (&frame, lanes);
  for (int lane = 0; lane < WARP_SIZE; lane++)
    state->results[lane] = (uint32_t) frame.registers[0][lane];
  leave_function (model);
  return true;
}

/* Return the number of gangs with which to launch ENTRY.  */

static int
count_gangs (struct model *model, const char *entry)
{
  for (int i = 0; i < model->regions.length; i++)
    {
      const struct region *region = &model->regions.items[i];
      if (strcmp (region->name, entry) != 0)
	continue;
      if (region->workers > 1 || region->lanes > WARP_SIZE)
	fault (model, "%s needs more than one warp in a gang", entry);
      return region->gangs > 1 ? region->gangs : 1;
    }
  return 1;
}

/* Run one gang of ENTRY on DATA.  An OpenMP entry also takes a stack.  */

static void
run_gang (struct model *model, const char *entry, void *data)
{
  const uint64_t arguments[]
      = { (uintptr_t) data,
	  (uintptr_t) find_symbol (model, "$soft_stack")->bytes,
	  SOFT_STACK_SIZE };
  struct frame frame
      = enter_function (model, find_symbol (model, entry), LOCAL_SIZE);
  if (frame.function->parameter_count > COUNT_OF (arguments))
    fault (model, "%s is not an offload region", entry);
  frame.outermost = true;
  model->exited = 0;
  for (int i = 0; i < frame.function->parameter_count; i++)
    for (int lane = 0; lane < WARP_SIZE; lane++)
      frame.registers[i][lane] = arguments[i];
  run_function (&frame, ALL_LANES);
  leave_function (model);
}

/* See model.h.  */

bool
model_launch (struct model *model, enum rejoin_rule rule, const char *entry,
	      void *data, void *memory, size_t size)
{
  if (setjmp (model->on_fault))
    return false;
  start_run (model, rule, memory, size);
  model->gang_count = count_gangs (model, entry);
  for (; model->gang < model->gang_count; model->gang++)
    run_gang (model, entry, data);
  return true;
}

/* Return the message of the last fault.  */

const char *
model_error (const struct model *model)
{
  return model->error;
}

/* See model.h.  */

uint64_t
model_issued (const struct model *model)
{
  return model->issued;
}

/* See model.h.  */

const char *
model_entry (const struct model *model, int index)
{
  return (index < model->regions.length ? model->regions.items[index].name
					: NULL);
}

/* See model.h.  */

bool
model_parted (const struct model *model)
{
  return model->parted;
}

/* See model.h.  */

void
model_load_file (struct model *model, const char *path)
{
  char *text = read_file (path);
  if (!model_load (model, path, text))
    fatal ("%s", model->error);
  free (text);
}

/* See model.h.  */

int
model_meetings (const struct model *model, const lane_mask **lanes)
{
  *lanes = model->meetings.items;
  return model->meetings.length;
}
