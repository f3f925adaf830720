/* The activations of functions, and what passes between them.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "machine.h"

#include <string.h>

enum
{
  MAX_CALL_DEPTH = 4096
};

/* Return the bytes that an activation of FUNCTION takes.  */

static size_t
frame_bytes (const struct function *function)
{
  return (sizeof (struct frame)
	  + (size_t) function->register_count
		* (sizeof (row) + sizeof (lane_mask)));
}

/* Return a frame of WARP for FUNCTION, below DEPTH bytes of local memory.  As
   on a GPU, its registers hold whatever they held before.  */

static struct frame *
frame_below (struct warp *warp, struct function *function, uint64_t depth)
{
  struct frame *frame;
  if (function->spare_frames.length > 0)
    frame = function->spare_frames.items[--function->spare_frames.length];
  else
    {
      frame = allocate (1, frame_bytes (function));
      warp->machine->launch->program->register_bytes += frame_bytes (function);
      frame->function = function;
      frame->constants = function->constants.items;
      frame->taints = (lane_mask *) frame->registers[function->register_count];
    }
  memset (frame->taints, 0,
	  (size_t) function->register_count * sizeof (lane_mask));
  frame->warp = warp;
  frame->parent = frame->children = frame->sibling = NULL;
  frame->call = NULL;
  frame->at = function->code.items;
  frame->lanes = frame->yet_to_call = 0;
  frame->call_depth = 0;
  frame->stack_depth
      = round_up (depth + function->frame_size, function->frame_alignment);
  return frame;
}

/* Stop if FRAME, which is new, is more than the machine can hold.  */

static void
check_room (struct frame *frame)
{
  if (frame->call_depth > MAX_CALL_DEPTH || frame->stack_depth > LOCAL_SIZE)
    fault (frame, OUTCOME_FAULT,
	   "the stack overflows: the limits are %d calls and %d bytes",
	   MAX_CALL_DEPTH, LOCAL_SIZE);
  if (launch_of (frame)->program->register_bytes > MAX_REGISTER_BYTES)
    fault (frame, OUTCOME_REFUSED,
	   "the registers of the running functions need more than 4 GB");
}

/* Return the first frame of WARP, which runs FUNCTION.  */

struct frame *
new_frame (struct warp *warp, struct function *function)
{
  warp->root = frame_below (warp, function, warp->machine->launch->stack_used);
  check_room (warp->root);
  return warp->root;
}

/* Return the frame in which CALL of CALLER runs FUNCTION.  */

struct frame *
callee_frame (struct frame *caller, const struct instruction *call,
	      struct function *function)
{
  struct frame *frame = caller->children;
  for (; frame; frame = frame->sibling)
    if (frame->call == call && frame->function == function)
      return frame;
  frame = frame_below (caller->warp, function, caller->stack_depth);
  frame->parent = caller;
  frame->call = call;
  frame->call_depth = caller->call_depth + 1;
  frame->sibling = caller->children;
  caller->children = frame;
  check_room (frame);
  return frame;
}

/* Give up FRAME, and those that it has made.  */

void
release_frame (struct frame *frame)
{
  while (frame->children)
    release_frame (frame->children);
  struct frame **link
      = frame->parent ? &frame->parent->children : &frame->warp->root;
  while (*link != frame)
    link = &(*link)->sibling;
  *link = frame->sibling;
  PUSH (frame->function->spare_frames, frame);
}

/* In LANES, copy SOURCE of the frame FROM to the register RESULT of TO.  */

static void
copy_operand (struct frame *to, int result, const struct frame *from,
	      int source, lane_mask lanes)
{
  const uint64_t *values = values_of (from, source);
  if (lanes == ALL_LANES)
    memcpy (to->registers[result], values, sizeof (row));
  else
    FOR_EACH_LANE (lane, lanes)
      to->registers[result][lane] = values[lane];
  set_taint (to, result, lanes, taint_of (from, source));
}

/* Return the results and then the arguments of the call of CALLEE.  */

static const int *
call_operands (const struct frame *callee)
{
  return callee->parent->function->lists.items + callee->call->list;
}

/* Give CALLEE the arguments with which LANES call it.  */

void
pass_arguments (struct frame *callee, lane_mask lanes)
{
  const struct function *function = callee->function;
  for (int i = 0; i < function->parameter_rows; i++)
    copy_operand (callee, SINK + 1 + function->result_rows + i, callee->parent,
		  call_operands (callee)[callee->call->returned + i], lanes);
  FOR_EACH_LANE (lane, lanes)
    callee->alloca_depths[lane] = callee->warp->alloca_depths[lane];
}

/* Give the caller of CALLEE the results with which LANES return, and free
   what they have from alloca.  */

void
pass_results (struct frame *callee, lane_mask lanes)
{
  uint64_t *result = launch_of (callee)->result;
  if (callee->parent)
    {
      for (int i = 0; i < callee->call->returned; i++)
	copy_operand (callee->parent, call_operands (callee)[i], callee,
		      SINK + 1 + i, lanes);
      FOR_EACH_LANE (lane, lanes)
	callee->warp->alloca_depths[lane] = callee->alloca_depths[lane];
    }
  else if (result)
    FOR_EACH_LANE (lane, lanes)
      result[lane] = callee->registers[SINK + 1][lane];
}
