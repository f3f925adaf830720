/* A function in SSA form, reduced to what bears on divergence.
   SPDX-License-Identifier: GPL-3.0-or-later

   Add the reachable blocks in the topological order of the flow graph.  Each
   has its phis, then its other values, and last an RC_OP_BRANCH.  */

#ifndef RECONV_CORE_SOLVER_PROGRAM_H
#define RECONV_CORE_SOLVER_PROGRAM_H

#include "core/solver/fact.h"
#include "core/graph/flow.h"

#ifdef __cplusplus
extern "C" {
#endif

enum rc_op
{
  /* Leaves, which can be used in any block.  */
  RC_OP_CONSTANT, /* DETAIL.  */
  RC_OP_GIVEN,    /* The program's fact number DETAIL.  */

  /* Integer operations on two operands.  */
  RC_OP_ADD,
  RC_OP_SUB,
  RC_OP_MUL,
  RC_OP_DIV,
  RC_OP_MOD,
  RC_OP_AND,
  RC_OP_OR,
  RC_OP_XOR,
  RC_OP_SHL,
  RC_OP_SHR,
  RC_OP_MIN,
  RC_OP_MAX,
  RC_OP_EQ,
  RC_OP_NE,
  RC_OP_LT,
  RC_OP_LE,

  RC_OP_CONVERT, /* Operand 0 in another width.  */
  RC_OP_SELECT,  /* Operand 1 if operand 0 is not zero, else operand 2.  */
  RC_OP_OPAQUE,  /* The function DETAIL of one or more operands.  */

  /* The operands do not determine the rest.  */
  RC_OP_DEPEND,  /* Like operand 0, but differing wherever the others do.  */
  RC_OP_SHUFFLE, /* Operand 0 as it is in lane operand 1.  */
  RC_OP_EQUAL,   /* Both operands, which are equal from here on.  */
  RC_OP_PHI,     /* An operand for each predecessor, in their order.  */

  /* Operand 0 is a cell: a given value that stands for all that some memory
     ever holds.  Operand 1 is an address.  The cell's axes count only if the
     address may be a thread's own.  The other operands of a load are indices,
     and those of a store are indices and what it stores.  */
  RC_OP_LOAD,
  RC_OP_STORE,

  /* It has no value.  DETAIL says to core/lanes what a collective does with
     the operands.  */
  RC_OP_EXCHANGE,

  /* Go to a successor that the operands choose.  Unless DETAIL is RC_NONE,
     that is block DETAIL just if operand 0 is not zero.  */
  RC_OP_BRANCH
};

/* The flags of a value.  */
enum
{
  RC_SIGNED = 1,      /* It reads its operands as signed.  */
  RC_NO_OVERFLOW = 2, /* Signed overflow cannot happen.  */
  RC_POINTER = 4,     /* An address plus an offset within its object.  */
  RC_USED_ONCE = 8,   /* A comparison that only its branch uses.  */

  /* A load or a store whose cell is one variable, which has no other name.
     Its first two indices are an offset in that and a size, in bytes.  */
  RC_IN_VARIABLE = 16,

  /* When an RC_OP_OPAQUE that compares two operands is true.  */
  RC_IF_LESS = 16,
  RC_IF_EQUAL = 32,
  RC_IF_GREATER = 64,

  /* A division of what is hoped to be an index, and so not negative.  */
  RC_OF_INDEX = 128
};

struct rc_value
{
  uint64_t detail;
  rc_id block;

  /* The value stays the same while the cycles that do not hold HOME go round.
     Give BLOCK, or the entry if the operands and memory determine the value;
     rc_program_finish moves it down to where those change.  */
  rc_id home;

  uint32_t first_operand;
  uint8_t op, width, flags;
  rc_axes axes : 4;  /* It differs along these, whatever the operands do...  */
  rc_axes alike : 4; /* ... but never along these.  */
};

struct rc_program
{
  const struct rc_flow *flow;
  uint32_t n_values, n_operands, n_given;
  struct rc_value *values;
  struct rc_edge *operands; /* From the operand to its user.  */
  struct rc_fact *given;
  rc_id *first_value; /* By block; RC_NONE if it is unreachable.  */

  /* Where an RC_OP_EQUAL stands for its operands.  */
  uint32_t n_equalities, n_refinements;
  struct rc_refinement *refinements;

  uint32_t value_room, operand_room, given_room;
};

/* An empty program on FLOW, with room for about N_VALUES.  */
struct rc_program *rc_program_new (const struct rc_flow *flow,
				   uint32_t n_values);
void rc_program_free (struct rc_program *program);

/* Make room for a value with N_OPERANDS.  */
void rc_program_reserve (struct rc_program *program, uint32_t n_operands);

/* Add VALUE, with the COUNT OPERANDS, and return its id.  If OPERANDS is null
   they are RC_NONE for now, as a phi's may be.  */

static inline rc_id
rc_program_add (struct rc_program *program, const struct rc_value *value,
		const rc_id *operands, uint32_t count)
{
  rc_id id = program->n_values;
  uint32_t first = program->n_operands;
  if (id + 2 > program->value_room || first + count > program->operand_room)
    rc_program_reserve (program, count);
  program->n_values = id + 1;
  program->n_operands = first + count;

  struct rc_value *added = &program->values[id];
  added[0] = *value;
  added[0].first_operand = first;
  added[1].first_operand = first + count;
  for (uint32_t i = 0; i < count; i++)
    {
      program->operands[first + i].from = operands ? operands[i] : RC_NONE;
      program->operands[first + i].to = id;
    }
  if (program->first_value[value->block] == RC_NONE)
    program->first_value[value->block] = id;
  return id;
}

/* Add FACT and return the DETAIL of the given value that has it.  */
uint32_t rc_program_give (struct rc_program *program,
			  const struct rc_fact *fact);

/* Add the constant BITS of WIDTH.  */
rc_id rc_program_constant (struct rc_program *program, unsigned width,
			   uint64_t bits);

/* Add TEST, a comparison of A and B, in the form that shows most.  */
rc_id rc_program_compare (struct rc_program *program,
			  const struct rc_value *test, rc_id a, rc_id b);

/* Add, at the start of BLOCK, that A and B are equal there...  */
void rc_program_equate (struct rc_program *program, rc_id block, rc_id a,
			rc_id b);

/* ... or the equalities that follow if VALUE is not zero, or is, as HOLDS
   says.  */
void rc_program_assume (struct rc_program *program, rc_id block, rc_id value,
			bool holds);

/* Prepare PROGRAM, which is complete, for the solver.  */
void rc_program_finish (struct rc_program *program);

/* The value that says most about VALUE in the reachable BLOCK: an RC_OP_EQUAL
   that dominates it, or else VALUE.  */
rc_id rc_refined_value (const struct rc_program *program, rc_id value,
			rc_id block);

/* Whether values A and B are the same computation on the same operands.  */
bool rc_same_value_p (const struct rc_program *program, rc_id a, rc_id b);

/* The number of operands of VALUE.  */

static inline uint32_t
rc_operand_count (const struct rc_program *program, rc_id value)
{
  return program->values[value + 1].first_operand
	 - program->values[value].first_operand;
}

/* Operand INDEX of VALUE.  */

static inline rc_id *
rc_operand (const struct rc_program *program, rc_id value, uint32_t index)
{
  return &program->operands[program->values[value].first_operand + index].from;
}

#ifdef __cplusplus
}
#endif

#endif
