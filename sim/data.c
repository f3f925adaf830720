/* Operands, memory, and the instructions that lanes run alone.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "ptx.h"

#include <inttypes.h>
#include <string.h>

/* Return the address of the INDEXth symbol of MODEL.  */

uint64_t
symbol_address (struct model *model, int index)
{
  const struct symbol *symbol = model->symbols.items[index];
  if (symbol->bytes)
    return (uintptr_t) symbol->bytes;
  if (!symbol->function)
    fault (model, "%s is not defined", symbol->name);
  return FUNCTION_BASE + (uint64_t) index;
}

/* Return the value of a SPECIAL register in LANE.  */

static uint32_t
read_special (const struct model *model, enum special_register special,
	      int lane)
{
  lane_mask self = LANE_BIT (lane), below = self - 1;
  const uint32_t values[]
      = { [SPECIAL_ZERO] = 0,
	  [SPECIAL_ONE] = 1,
	  [SPECIAL_WARP_SIZE] = WARP_SIZE,
	  [SPECIAL_LANE] = (uint32_t) lane,
	  [SPECIAL_GANG] = (uint32_t) model->gang,
	  [SPECIAL_GANG_COUNT] = (uint32_t) model->gang_count,
	  [SPECIAL_MASK_EQ] = self,
	  [SPECIAL_MASK_LT] = below,
	  [SPECIAL_MASK_LE] = below | self,
	  [SPECIAL_MASK_GT] = ~(below | self),
	  [SPECIAL_MASK_GE] = ~below };
  return values[special];
}

/* Return the value of OPERAND in LANE.  */

uint64_t
read_operand (const struct frame *frame, const struct operand *operand,
	      int lane)
{
  uint64_t value = operand->offset;
  if (operand->kind == OPERAND_REGISTER)
    value += frame->registers[operand->index][lane];
  else if (operand->kind == OPERAND_SPECIAL)
    value += read_special (frame->model, operand->index, lane);
  else if (operand->kind == OPERAND_LOCAL)
    value += LOCAL_BASE + (uint64_t) (frame->base + operand->index);
  else if (operand->kind == OPERAND_SYMBOL)
    value += symbol_address (frame->model, operand->index);
  else if (operand->kind != OPERAND_CONSTANT)
    fault (frame->model, "an operand has no value");
  return operand->negated ? !value : value;
}

/* Set OPERAND to VALUE in LANE.  */

void
write_operand (const struct frame *frame, const struct operand *operand,
	       int lane, uint64_t value)
{
  if (operand->kind == OPERAND_REGISTER && operand->offset == 0)
    frame->registers[operand->index][lane] = value;
  else if (operand->kind != OPERAND_NONE)
    fault (frame->model, "a result must go to a whole register");
}

/* Return true if the SIZE bytes at ADDRESS lie in the LENGTH at START.  */

static bool
lies_in (uint64_t address, size_t size, uint64_t start, size_t length)
{
  return size <= length && address - start <= length - size;
}

/* Return the place of the SIZE bytes that LANE sees at ADDRESS.  */

static unsigned char *
locate (struct model *model, int lane, uint64_t address, size_t size)
{
  if (address % size != 0)
    fault (model, "lane %d uses the misaligned address %#" PRIx64, lane,
	   address);
  if (lies_in (address, size, LOCAL_BASE, LOCAL_SIZE))
    return &model->local[lane][address - LOCAL_BASE];
  if (lies_in (address, size, model->memory, model->memory_size))
    return (unsigned char *) (uintptr_t) address; /* NOLINT */
  for (int i = 0; i < model->variables.length; i++)
    {
      const struct symbol *variable = model->variables.items[i];
      uintptr_t start = (uintptr_t) variable->bytes;
      if (lies_in (address, size, start, variable->size))
	return variable->bytes + (address - start);
    }
  fault (model, "lane %d uses the invalid address %#" PRIx64, lane, address);
}

/* Return the size in bytes of what INSN loads or stores.  */

static size_t
access_size (const struct instruction *insn)
{
  return (size_t) (insn->type.bits + 7) / 8;
}

/* Return the place of ELEMENT of the vector that INSN accesses at ADDRESS. */

static unsigned char *
locate_element (const struct frame *frame, const struct instruction *insn,
		int lane, uint64_t address, int element)
{
  size_t size = access_size (insn);
  return locate (frame->model, lane, address + size * (size_t) element, size);
}

/* Return the value that INSN finds at PLACE.  */

static uint64_t
load (const struct instruction *insn, const unsigned char *place)
{
  uint64_t value = 0;
  memcpy (&value, place, access_size (insn));
  return extend (value, insn->type);
}

/* Run the ld INSN in LANE.  */

static void
run_load (const struct frame *frame, const struct instruction *insn, int lane)
{
  const struct operand *operands = insn->operands.items;
  uint64_t address = read_operand (frame, &operands[insn->result_count], lane);
  for (int i = 0; i < insn->result_count; i++)
    write_operand (
	frame, &operands[i], lane,
	load (insn, locate_element (frame, insn, lane, address, i)));
}

/* Run the st INSN in LANE.  */

static void
run_store (const struct frame *frame, const struct instruction *insn, int lane)
{
  const struct operand *operands = insn->operands.items;
  uint64_t address = read_operand (frame, &operands[0], lane);
  for (int i = 1; i < insn->operands.length; i++)
    {
      uint64_t value = read_operand (frame, &operands[i], lane);
      memcpy (locate_element (frame, insn, lane, address, i - 1), &value,
	      access_size (insn));
    }
}

/* Run the atom or red INSN in LANE.  */

static void
run_atomic (const struct frame *frame, const struct instruction *insn,
	    int lane)
{
  const struct operand *operands = insn->operands.items;
  const struct operand *sources = operands + (insn->code == OP_ATOM);
  unsigned char *place = locate_element (
      frame, insn, lane, read_operand (frame, &sources[0], lane), 0);
  uint64_t old = load (insn, place), new = old;
  uint64_t value
      = extend (read_operand (frame, &sources[1], lane), insn->type);
  if (!HAS (insn, cas))
    new = combine (frame->model, insn, old, value);
  else if (old == value)
    new = read_operand (frame, &operands[insn->operands.length - 1], lane);
  memcpy (place, &new, access_size (insn));
  if (insn->code == OP_ATOM)
    write_operand (frame, &operands[0], lane, old);
}

/* Run INSN in LANE: a mov, which may pack or unpack, or a parameter's ld or
   st.  */

static void
run_copy (const struct frame *frame, const struct instruction *insn, int lane)
{
  const struct operand *operands = insn->operands.items;
  int results = insn->result_count, sources = insn->operands.length - results;
  if (HAS (insn, param)
      && (insn->operands.length != 2
	  || (insn->code == OP_LD && operands[1].offset)))
    fault (frame->model, "aggregate parameters are not modelled");

  uint64_t value = 0;
  struct type part = { 'b', insn->type.bits / sources };
  for (int i = 0; i < sources; i++)
    value |= (extend (read_operand (frame, &operands[results + i], lane), part)
	      << (i * part.bits));
  part = insn->type;
  part.bits /= results ? results : 1;
  for (int i = 0; i < results; i++)
    write_operand (frame, &operands[i], lane,
		   extend (value >> (i * part.bits), part));
}

/* Run INSN, which moves data, in LANE.  A fence has nothing to order.  */

void
run_move (const struct frame *frame, const struct instruction *insn, int lane)
{
  if (insn->code == OP_FENCE || insn->code == OP_MEMBAR)
    return;
  if (insn->code == OP_MOV || HAS (insn, param))
    run_copy (frame, insn, lane);
  else if (insn->code == OP_LD)
    run_load (frame, insn, lane);
  else if (insn->code == OP_ST)
    run_store (frame, insn, lane);
  else
    run_atomic (frame, insn, lane);
}

/* Run the scalar INSN in LANE.  */

void
run_scalar (const struct frame *frame, const struct instruction *insn,
	    int lane)
{
  uint64_t sources[4] = { 0 };
  if (insn->result_count != 1
      || insn->operands.length > 1 + COUNT_OF (sources))
    fault (frame->model, "this form of the instruction is not modelled");
  for (int i = 1; i < insn->operands.length; i++)
    sources[i - 1] = read_operand (frame, &insn->operands.items[i], lane);
  write_operand (frame, &insn->operands.items[0], lane,
		 compute (frame->model, insn, sources));
}
