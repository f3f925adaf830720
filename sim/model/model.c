/* The warp model: the software GPU on one warp, with no libgomp.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "sim/model.h"

#include "runtime.h"
#include "sim/machine/launch.h"

#include <stdlib.h>
#include <string.h>

enum
{
  MAX_ISSUED = 20 * 1000 * 1000,
  /* The soft stack that a lane has in a simd loop.  */
  SIMD_STACK_SIZE = 1 << 13
};

struct model
{
  struct memory memory;
  struct program *program;
  /* The last run, and what went wrong last.  */
  struct launch launch;
  mask_list meetings;
  uint64_t runs;
  char *error;
};

/* Record MESSAGE, on one line, as the error of MODEL.  Return false.  */

static bool
fail (struct model *model, const char *message)
{
  free (model->error);
  model->error = text_of ("%s", message);
  char *to = model->error;
  for (const char *from = message; *from; from++)
    if (*from != '\n' && (*from != ' ' || from[1] != ' '))
      *to++ = *from;
  *to = '\0';
  return false;
}

/* See model.h.  */

bool
model_load (struct model *model, const char *name, const char *text)
{
  return (program_add (model->program, name, text, SIZE_MAX)
	  || fail (model, model->program->error));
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

/* Return a model that holds only the runtime.  */

struct model *
model_new (void)
{
  struct model *model = NEW (struct model, 1);
  model->program = program_new (&model->memory);
  if (!model_load (model, "runtime", runtime_ptx))
    fatal ("%s", model->error);
  return model;
}

/* Free MODEL.  */

void
model_free (struct model *model)
{
  program_free (model->program);
  memory_clear (&model->memory);
  free (model->meetings.items);
  free (model->error);
  free (model);
}

/* Prepare MODEL to run the function NAME on one warp under RULE.  */

static bool
prepare (struct model *model, enum rejoin_rule rule, const char *name)
{
  struct program *program = model->program;
  model->meetings.length = 0;
  model->launch = (struct launch){ .program = program,
				   .grid = { 1, 1, 1 },
				   .gang = { WARP_SIZE, 1, 1 },
				   .rule = rule,
				   .seed = model->runs++,
				   .lone_masks = rule == RULE_INDEPENDENT,
				   .limit = MAX_ISSUED,
				   .output = stdout,
				   .meetings = &model->meetings };
  if (!program_link (program))
    return fail (model, program->error);
  const struct symbol *symbol = program_symbol (program, name);
  if (!symbol || !symbol->function)
    return fail (model, "the function to run is not defined");
  model->launch.kernel = symbol->function;
  return (decode_function (program, symbol->function)
	  || fail (model, program->error));
}

/* Run what MODEL has prepared on ARGUMENTS and the SIZE bytes at MEMORY.  */

static bool
run (struct model *model, row *arguments, void *memory, size_t size)
{
  struct launch *launch = &model->launch;
  launch->arguments = arguments;
  memory_lend (&model->memory, memory, size, AREA_HOST);
  launch_run (launch);
  memory_release (&model->memory, (uintptr_t) memory, AREA_HOST);
  if (launch->report)
    fail (model, launch->report);
  free (launch->report);
  return launch->outcome == OUTCOME_DONE;
}

/* Put OpenMP's state as it is inside a simd loop: each lane acts for itself,
   and its soft stack is at the top of its local memory.  */

static void
enter_simd (struct model *model, unsigned char *shared, size_t size)
{
  const uint64_t stack = LOCAL_TOP;
  const lane_mask own_lane = ALL_LANES;
  const struct symbol *stacks
      = program_symbol (model->program, "__nvptx_stacks");
  const struct symbol *mode = program_symbol (model->program, "__nvptx_uni");
  if (stacks->address - SHARED_WINDOW <= size - sizeof stack
      && mode->address - SHARED_WINDOW <= size - sizeof own_lane)
    {
      memcpy (shared + (stacks->address - SHARED_WINDOW), &stack,
	      sizeof stack);
      memcpy (shared + (mode->address - SHARED_WINDOW), &own_lane,
	      sizeof own_lane);
    }
  model->launch.shared_image = shared;
  model->launch.shared_image_size = size;
  model->launch.stack_used = SIMD_STACK_SIZE;
}

/* Leave in SHARED the mask of LANES, as a caller that reconv built would.  */

static void
pass_mask (struct model *model, unsigned char *shared, lane_mask lanes)
{
  const struct symbol *words
      = program_symbol (model->program, "__reconv_masks");
  for (int lane = 0; words && lane < WARP_SIZE; lane++)
    memcpy (shared + (words->address - SHARED_WINDOW) + lane * sizeof lanes,
	    &lanes, sizeof lanes);
}

/* See model.h.  */

bool
model_call (struct model *model, enum rejoin_rule rule, const char *function,
	    lane_mask lanes, uint32_t n, struct warp_state *state)
{
  struct launch *launch = &model->launch;
  if (!prepare (model, rule, function))
    return false;
  if (launch->kernel->result_rows != 1 || launch->kernel->parameter_rows != 3)
    return fail (model, "the function is not of the form k (lane, n, p)");
  row arguments[3], results = { 0 };
  for (int lane = 0; lane < WARP_SIZE; lane++)
    {
      arguments[0][lane] = (uint64_t) lane;
      arguments[1][lane] = n;
      arguments[2][lane] = (uintptr_t) state->memory;
    }
  launch->result = results;
  launch->callers = lanes;
  size_t size = model->program->shared_size;
  unsigned char *shared = NEW (unsigned char, size);
  enter_simd (model, shared, size);
  pass_mask (model, shared, lanes);
  bool success = run (model, arguments, state->memory, sizeof state->memory);
  free (shared);
  for (int lane = 0; success && lane < WARP_SIZE; lane++)
    state->results[lane] = (uint32_t) results[lane];
  return success;
}

/* See model.h.  An OpenMP region also takes a stack and its size.  */

bool
model_launch (struct model *model, enum rejoin_rule rule, const char *entry,
	      void *data, void *memory, size_t size)
{
  if (!prepare (model, rule, entry))
    return false;
  row arguments[3];
  if (model->launch.kernel->parameter_rows > COUNT_OF (arguments))
    return fail (model, "the function is not an offload region");
  const struct symbol *stack = program_symbol (model->program, "$soft_stack");
  for (int lane = 0; lane < WARP_SIZE; lane++)
    {
      arguments[0][lane] = (uintptr_t) data;
      arguments[1][lane] = stack->address;
      arguments[2][lane] = stack->size;
    }
  return run (model, arguments, memory, size);
}

/* Return the message of the last fault.  */

const char *
model_error (const struct model *model)
{
  return model->error ? model->error : "";
}

/* See model.h.  */

bool
model_parted (const struct model *model)
{
  return model->launch.outcome == OUTCOME_PARTED;
}

/* See model.h.  */

uint64_t
model_issued (const struct model *model)
{
  return launch_issued (&model->launch);
}

/* See model.h.  */

int
model_meetings (const struct model *model, const lane_mask **lanes)
{
  *lanes = model->meetings.items;
  return model->meetings.length;
}
