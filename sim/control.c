/* Run a PTX function: its blocks, jumps and calls.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "ptx.h"

#include <stdlib.h>

/* Return a frame for the function SYMBOL, below the local offset BASE.  */

struct frame
enter_function (struct model *model, const struct symbol *symbol, int base)
{
  const struct function *function = symbol->function;
  if (!function)
    fault (model, "the function %s is not defined", symbol->name);
  if (function->unknown)
    {
      model->file = function->file;
      model->line = function->unknown_line;
      fault (model, "unknown instruction %s", function->unknown);
    }
  if (model->stack.length == MAX_CALL_DEPTH || function->frame_size > base)
    fault (model, "the stack overflows in %s", symbol->name);
  struct frame frame = { .model = model,
			 .function = function,
			 .base = base - function->frame_size };
  frame.registers
      = allocate ((size_t) function->register_count, sizeof *frame.registers);
  PUSH (model->stack, frame.registers);
  return frame;
}

/* Free the newest frame of MODEL.  */

void
leave_function (struct model *model)
{
  free (model->stack.items[--model->stack.length]);
}

/* Run the call INSN for LANES, which all call the function at ADDRESS.  */

static void
call_together (const struct frame *caller, const struct instruction *insn,
	       uint64_t address, lane_mask lanes)
{
  struct model *model = caller->model;
  if (address - FUNCTION_BASE >= (uint64_t) model->symbols.length)
    fault (model, "call of something that is no function");
  const struct symbol *symbol = model->symbols.items[address - FUNCTION_BASE];
  struct frame frame = enter_function (model, symbol, caller->base);
  const struct function *callee = frame.function;
  const struct operand *results = insn->operands.items;
  const struct operand *arguments = results + insn->result_count + 1;
  if (insn->result_count > callee->result_count
      || (insn->operands.length - insn->result_count - 1
	  < callee->parameter_count))
    fault (model, "the call does not match %s", symbol->name);

  for (int i = 0; i < callee->parameter_count; i++)
    FOR_EACH_LANE (lane, lanes)
      frame.registers[callee->result_count + i][lane]
	  = read_operand (caller, &arguments[i], lane);
  run_function (&frame, lanes);
  for (int i = 0; i < insn->result_count; i++)
    FOR_EACH_LANE (lane, lanes)
      write_operand (caller, &results[i], lane, frame.registers[i][lane]);
  leave_function (model);
}

/* Run the call INSN on LANES, one callee after another.  */

static void
run_call (const struct frame *frame, const struct instruction *insn,
	  lane_mask lanes)
{
  const struct operand *callee = &insn->operands.items[insn->result_count];
  while (lanes)
    {
      uint64_t address = read_operand (frame, callee, __builtin_ctz (lanes));
      lane_mask together = 0;
      FOR_EACH_LANE (lane, lanes)
	together
	    |= (read_operand (frame, callee, lane) == address ? LANE_BIT (lane)
							      : 0);
      call_together (frame, insn, address, together);
      lanes &= ~together;
    }
}

/* Return the block to which LANE goes when it takes the jump INSN.  */

static int
jump_target (const struct frame *frame, const struct instruction *insn,
	     int lane)
{
  const struct instruction *code = frame->function->code.items;
  const struct operand *operands = insn->operands.items;
  if (insn->code == OP_RET)
    return BLOCK_EXIT;
  if (insn->code == OP_BRA)
    return code[operands[0].index].block;
  if (insn->code != OP_BRX)
    fault (frame->model, "lane %d traps", lane);
  const struct instruction *list = &code[operands[1].index];
  uint32_t index = (uint32_t) read_operand (frame, &operands[0], lane);
  if (index >= (uint32_t) list->operands.length)
    fault (frame->model, "lane %d jumps outside the table", lane);
  return code[list->operands.items[index].index].block;
}

/* Send LANES, which take the jump INSN, on their way.  */

static void
run_jump (const struct frame *frame, const struct instruction *insn,
	  struct rejoin_walk *walk, lane_mask lanes)
{
  frame->model->parted = HAS (insn, uni) && lanes && lanes != walk->lanes;
  if (frame->model->parted)
    fault (frame->model, "the lanes part at a .uni jump");
  FOR_EACH_LANE (lane, lanes)
    rejoin_send (walk, jump_target (frame, insn, lane), LANE_BIT (lane));
  if (insn->code == OP_RET && frame->outermost)
    frame->model->exited |= lanes;
}

/* Return those of LANES for which the guard of INSN holds.  */

static lane_mask
guarded_lanes (const struct frame *frame, const struct instruction *insn,
	       lane_mask lanes)
{
  if (insn->guard.kind != OPERAND_NONE)
    FOR_EACH_LANE (lane, lanes)
      lanes &= (read_operand (frame, &insn->guard, lane) ? ALL_LANES
							 : ~LANE_BIT (lane));
  return lanes;
}

/* Issue INSN to the lanes of WALK.  Return those that jump.  */

static lane_mask
issue (const struct frame *frame, const struct instruction *insn,
       struct rejoin_walk *walk)
{
  struct model *model = frame->model;
  model->file = frame->function->file;
  model->line = insn->line;
  if (insn->class != CLASS_DATA && ++model->issued > MAX_ISSUED)
    fault (model, "no end after %d instructions", MAX_ISSUED);

  lane_mask lanes = guarded_lanes (frame, insn, walk->lanes);
  switch (insn->class)
    {
    case CLASS_SCALAR:
      FOR_EACH_LANE (lane, lanes)
	run_scalar (frame, insn, lane);
      break;
    case CLASS_MOVE:
      FOR_EACH_LANE (lane, lanes)
	run_move (frame, insn, lane);
      break;
    case CLASS_COLLECTIVE:
      run_collective (frame, insn, lanes);
      break;
    case CLASS_CALL:
      run_call (frame, insn, lanes);
      break;
    case CLASS_JUMP:
      run_jump (frame, insn, walk, lanes);
      return lanes;
    case CLASS_DATA:
      break;
    }
  return 0;
}

/* Run the function of FRAME until all LANES have returned.  */

void
run_function (const struct frame *frame, lane_mask lanes)
{
  const struct function *function = frame->function;
  const struct instruction *code = function->code.items;
  struct rejoin_walk walk;
  rejoin_start (&walk, function->graph, frame->model->rule, lanes);
  while (rejoin_next (&walk))
    {
      lane_mask jumped = 0;
      for (int i = function->block_starts.items[walk.block];
	   i < function->code.length && code[i].block == walk.block; i++)
	jumped = issue (frame, &code[i], &walk);
      rejoin_send (&walk, walk.block + 1, walk.lanes & ~jumped);
    }
}
