/* The values of each lane of a sample warp.
   SPDX-License-Identifier: GPL-3.0-or-later

   Integer operations are carried out.  Any other value is a hash of its
   operands, so that lanes with equal operands get equal results:

     row[lane / 8]    17 17 17 17 17 17 17 17  0 0 0 0 0 0 0 0  3 3 ...

   Only a lane's own variables are ever written.  What the solver knows of a
   value is imposed on it: its known bits, and that it is uniform.  */

#include "core/lanes/run.h"

#include <string.h>

/* Set the LANES of VECTOR to NUMBER.  */

static void
spread (struct rc_vector *vector, uint32_t lanes, uint64_t number)
{
  if (lanes == RC_ALL_LANES)
    for (uint32_t lane = 0; lane < RC_WARP_SIZE; lane++)
      vector->in[lane] = number;
  else
    RC_FOR_EACH_LANE (lane, lanes)
      vector->in[lane] = number;
}

/* A number with the known bits of FACT, chosen by KEY.  Most are small or lie
   near a constant that is compared with, or tests would all go one way.  */

static inline uint64_t
draw (const struct rc_run *run, const struct rc_fact *fact, uint64_t key)
{
  static const uint64_t limits[] = { 1, 1, 3, 7, 31, 63, 127, 0xfffff };
  const uint64_t n_limits = sizeof limits / sizeof *limits;
  uint64_t choice = rc_mix (run->number, key), bits = rc_mix (choice, 0);
  choice %= n_limits + 2;
  if (choice >= n_limits && run->n_landmarks)
    bits = run->landmarks[bits / 3 % run->n_landmarks] + bits % 3 - 1;
  else
    bits = (bits & limits[choice % n_limits])
	   * (fact->unknown & -fact->unknown);
  return (bits & fact->unknown) | fact->ones;
}

/* Fill in CELL for the value ID, of which only FACT is known.  If that leaves
   the lanes unrelated, it has the traits DOUBTS.  */

static void
draw_cell (struct rc_run *run, rc_id id, struct rc_fact fact, uint16_t doubts,
	   struct rc_cell *cell)
{
  bool linear = rc_linear_p (&fact);
  uint64_t all = rc_low_bits (fact.width);
  cell->vector.traits = fact.varying && !linear ? doubts : 0;
  if (linear && fact.varying != all)
    fact.unknown &= ~fact.varying;

  cell->vector.traits |= fact.unknown && !fact.axes ? RC_INPUT : 0;
  uint64_t base = draw (run, &fact, id);
  run->steps += RC_VALUE_STEPS;
  if (!linear && !fact.varying)
    {
      spread (&cell->vector, RC_ALL_LANES, base);
      return;
    }
  run->steps += linear ? RC_WARP_SIZE : RC_HASH_STEPS * RC_WARP_SIZE;
  for (uint32_t lane = 0; lane < RC_WARP_SIZE; lane++)
    cell->vector.in[lane] = linear
				? (base + (uint64_t) fact.stride * lane) & all
				: draw (run, &fact, rc_mix (id, lane));
}

void
rc_start_cell (struct rc_run *run, rc_id id)
{
  struct rc_cell *cell = &run->cells[id];
  const struct rc_value *value = &run->program->values[id];
  cell->stamp = run->stamp;
  cell->vector.traits = 0;
  cell->spoiled = cell->times = cell->lanes = 0;
  cell->blame = 0;
  if (value->op == RC_OP_GIVEN)
    draw_cell (run, id, run->program->given[value->detail], RC_OBSCURE, cell);
  else if (value->op == RC_OP_PHI && run->slice.rough && !run->slice.needs[id])
    draw_cell (run, id, rc_fact_at (run->sampling->solution, id, value->block),
	       RC_SCATTERED, cell);
  else if (value->op == RC_OP_CONSTANT)
    spread (&cell->vector, RC_ALL_LANES, value->detail);
}

/* A divided by B, or the REMAINDER.  Any number will do if there is none.  */

static uint64_t
divide (uint64_t a, uint64_t b, bool is_signed, bool remainder)
{
  if (b == 0 || (is_signed && b == UINT64_MAX))
    return remainder ? 0 : a * b;
  if (!is_signed)
    return remainder ? a % b : a / b;
  return (uint64_t) (remainder ? (int64_t) a % (int64_t) b
			       : (int64_t) a / (int64_t) b);
}

/* Like rc_apply, where OP is that of VALUE.  */

[[gnu::always_inline]] static inline uint64_t
apply (enum rc_op op, const struct rc_value *value, unsigned width, uint64_t a,
       uint64_t b)
{
  bool is_signed = value->flags & RC_SIGNED;
  unsigned shift = b % RC_MAX_WIDTH;
  if (is_signed)
    {
      a = rc_sign_extend (a, width);
      b = rc_sign_extend (b, width);
    }
  bool less = is_signed ? (int64_t) a < (int64_t) b : a < b;
  switch (op)
    {
    case RC_OP_ADD:
      return a + b;
    case RC_OP_SUB:
      return a - b;
    case RC_OP_MUL:
      return a * b;
    case RC_OP_DIV:
    case RC_OP_MOD:
      return divide (a, b, is_signed, op == RC_OP_MOD);
    case RC_OP_AND:
      return a & b;
    case RC_OP_OR:
      return a | b;
    case RC_OP_XOR:
      return a ^ b;
    case RC_OP_SHL:
      return a << shift;
    case RC_OP_SHR:
      return is_signed ? (uint64_t) ((int64_t) a >> shift) : a >> shift;
    case RC_OP_MIN:
    case RC_OP_MAX:
      return less == (op == RC_OP_MIN) ? a : b;
    case RC_OP_EQ:
    case RC_OP_NE:
      return (a == b) == (op == RC_OP_EQ);
    case RC_OP_LT:
    case RC_OP_LE:
      return less || (a == b && op == RC_OP_LE);
    case RC_OP_OPAQUE:
      return !!(value->flags
		& (a == b ? RC_IF_EQUAL
		   : less ? RC_IF_LESS
			  : RC_IF_GREATER));
    default:
      return a;
    }
}

uint64_t
rc_apply (const struct rc_value *value, unsigned width, uint64_t a, uint64_t b)
{
  return apply (value->op, value, width, a, b);
}

/* Whether the value ID is carried out, and not a hash.  */

static bool
understood_p (const struct rc_run *run, rc_id id)
{
  const struct rc_value *value = &run->program->values[id];
  if (value->op == RC_OP_OPAQUE)
    return value->flags & (RC_IF_LESS | RC_IF_EQUAL | RC_IF_GREATER);
  if (value->op == RC_OP_DEPEND)
    return value->home != value->block
	   && rc_operand_count (run->program, id) == 1;
  return value->op < RC_OP_OPAQUE || value->op == RC_OP_EQUAL
	 || value->op == RC_OP_BRANCH;
}

/* Whether CELL differs among the lanes that are running.  */

static bool
differs_p (struct rc_run *run, const struct rc_cell *cell)
{
  run->steps += rc_count_lanes (run->lanes) / 2;
  RC_FOR_EACH_LANE (lane, run->lanes)
    if (cell->vector.in[lane] != cell->vector.in[rc_first_lane (run)])
      return true;
  return false;
}

/* Set CELL to the hash that stands for the value ID with FACT, in LANES.  The
   order of the operands does not count, so a butterfly of sums of reals ends
   with one number.  */

static void
hash_operands (struct rc_run *run, rc_id id, const struct rc_fact *fact,
	       uint32_t lanes, struct rc_cell *cell)
{
  const struct rc_value *value = &run->program->values[id];
  bool load = value->op == RC_OP_LOAD;
  bool fresh = value->op == RC_OP_DEPEND && value->home == value->block;
  uint64_t keys[RC_WARP_SIZE] = { 0 };
  for (uint32_t i = load; i < rc_operand_count (run->program, id); i++)
    {
      const struct rc_cell *operand = rc_operand_cell (run, id, i);
      RC_FOR_EACH_LANE (lane, lanes)
	keys[lane] += rc_mix (operand->vector.in[lane], load ? i : 0);
    }

  bool own = load && fact->varying
	     && rc_fact_at (run->sampling->solution,
			    *rc_operand (run->program, id, 1), value->block)
		    .own;
  uint64_t site
      = rc_mix (value->detail, fresh ? rc_mix (id, cell->times++) : 0);
  run->steps += RC_HASH_STEPS * rc_count_lanes (lanes);
  RC_FOR_EACH_LANE (lane, lanes)
    cell->vector.in[lane]
	= draw (run, fact, rc_mix (site, keys[lane] + (own ? lane : 0)));
  if (load ? own
	   : value->op != RC_OP_OPAQUE
		 && rc_operand_count (run->program, id) > 1)
    cell->vector.traits |= RC_MADE_UP;
  if (load)
    cell->vector.traits |= RC_INPUT;
  if (fact->varying && value->op != RC_OP_OPAQUE)
    cell->vector.traits
	|= load && !own ? RC_SCATTERED | RC_TABULATED : RC_OBSCURE;
}

/* Whether the value ID keeps of its operand no more than a lane's number.  */

static bool
cuts_to_lane_p (const struct rc_program *program, rc_id id)
{
  enum rc_op op = program->values[id].op;
  if (op != RC_OP_AND && op != RC_OP_MOD)
    return false;
  const struct rc_value *by = &program->values[*rc_operand (program, id, 1)];
  return by->op == RC_OP_CONSTANT
	 && by->detail < RC_WARP_SIZE + (op == RC_OP_MOD);
}

/* Set the LANES of TO to the operation OP of VALUE on A and B, of WIDTH.  */

[[gnu::always_inline]] static inline void
apply_to_lanes (enum rc_op op, struct rc_value value, unsigned width,
		const struct rc_vector *a, const struct rc_vector *b,
		uint32_t lanes, struct rc_vector *to)
{
  uint64_t all = rc_low_bits (value.width);
  RC_FOR_EACH_LANE (lane, lanes)
    to->in[lane] = apply (op, &value, width, a->in[lane], b->in[lane]) & all;
}

/* Set CELL to the value ID, which is understood, in LANES.  */

static void
carry_out (struct rc_run *run, rc_id id, uint32_t lanes, struct rc_cell *cell)
{
  const struct rc_program *program = run->program;
  const struct rc_value *value = &program->values[id];
  uint32_t last = rc_operand_count (program, id) - 1;
  unsigned width = program->values[*rc_operand (program, id, 0)].width;
  const struct rc_vector *a = &rc_operand_cell (run, id, 0)->vector;
  const struct rc_vector *b = &rc_operand_cell (run, id, last > 0)->vector;
  const struct rc_vector *c = &rc_operand_cell (run, id, last)->vector;
  run->steps += rc_count_lanes (lanes);

  /* The commonest operations get loops of their own.  */
#define CASE(OP)                                                              \
  case OP:                                                                    \
    apply_to_lanes (OP, *value, width, a, b, lanes, &cell->vector);           \
    break
  switch (value->op)
    {
      CASE (RC_OP_ADD);
      CASE (RC_OP_SUB);
      CASE (RC_OP_MUL);
      CASE (RC_OP_AND);
      CASE (RC_OP_XOR);
      CASE (RC_OP_EQ);
      CASE (RC_OP_NE);
      CASE (RC_OP_LT);
      CASE (RC_OP_LE);
      CASE (RC_OP_CONVERT);
      CASE (RC_OP_BRANCH);
    case RC_OP_SELECT:
      RC_FOR_EACH_LANE (lane, lanes)
	cell->vector.in[lane]
	    = (a->in[lane] ? b : c)->in[lane] & rc_low_bits (value->width);
      break;
    default:
      apply_to_lanes (value->op, *value, width, a, b, lanes, &cell->vector);
    }
#undef CASE
  if (cuts_to_lane_p (program, id))
    cell->vector.traits &= (uint16_t) ~RC_TABULATED;
}

/* Give CELL, of the value ID, the traits and the blame of its operands.  A
   selection has only the blame of what it selects.  */

static void
inherit (struct rc_run *run, rc_id id, struct rc_cell *cell)
{
  enum rc_op op = run->program->values[id].op;
  uint32_t count = op == RC_OP_EQUAL ? 1 : rc_operand_count (run->program, id);
  uint32_t chosen = 0;
  if (op == RC_OP_SELECT && run->suspects)
    RC_FOR_EACH_LANE (lane, run->lanes)
      chosen |= (uint32_t) !!rc_operand_cell (run, id, 0)->vector.in[lane]
		<< lane;

  cell->vector.traits = 0;
  cell->spoiled &= ~run->lanes;
  cell->blame = cell->spoiled ? cell->blame : 0;
  for (uint32_t i = op == RC_OP_LOAD || op == RC_OP_STORE; i < count; i++)
    {
      const struct rc_cell *operand = rc_operand_cell (run, id, i);
      uint32_t spoiled = operand->spoiled & run->lanes;
      if (op == RC_OP_SELECT && i > 0)
	spoiled &= i == 1 ? chosen : ~chosen;
      cell->vector.traits |= operand->vector.traits;
      cell->spoiled |= spoiled;
      cell->blame |= spoiled ? operand->blame : 0;
      if (run->compares && !cell->differed)
	cell->differed = differs_p (run, operand);
    }
  cell->mixed
      |= run->lanes == RC_ALL_LANES
	 && (cell->vector.traits & RC_ALL_DISTANCES) == RC_ALL_DISTANCES;

  /* A test of different numbers can come out the same by chance.  */
  if (cell->differed && run->program->values[id].width == 1)
    cell->vector.traits &= (uint16_t) ~RC_ALL_DISTANCES;
}

/* If the operands of the comparison ID with CELL draw near at a steady pace,
   let its cycle know for how many more iterations they stay apart.  */

static void
watch_gap (struct rc_run *run, rc_id id, struct rc_cell *cell)
{
  const struct rc_program *program = run->program;
  rc_id cycle = program->flow->cycle_of[program->values[id].block];
  if (cycle == RC_NONE)
    return;
  uint32_t lane = rc_first_lane (run);
  int64_t gap = (int64_t) rc_sign_extend (
      rc_operand_cell (run, id, 0)->vector.in[lane]
	  - rc_operand_cell (run, id, 1)->vector.in[lane],
      program->values[*rc_operand (program, id, 0)].width);
  int64_t step = (int64_t) ((uint64_t) cell->gap - (uint64_t) gap);
  struct rc_loop *loop = &run->loops[cycle];
  if (loop->iterations >= 2 && step == cell->step && step
      && (gap < 0) == (step < 0))
    {
      uint64_t slack = divide ((uint64_t) gap, (uint64_t) step, true, false);
      loop->slack = slack < loop->slack ? slack : loop->slack;
    }
  cell->gap = gap;
  cell->step = step;
}

/* Carry out the load or store ID, whose CELL has inherited from its operands,
   as far as it can be.  Return whether CELL then has its values.  */

static bool
access_memory (struct rc_run *run, rc_id id, struct rc_cell *cell)
{
  const struct rc_value *value = &run->program->values[id];
  bool own = value->flags & RC_IN_VARIABLE;
  if (!own || value->op == RC_OP_LOAD)
    {
      rc_rely_on (run, cell);
      return own && rc_read_variable (run, id, cell);
    }

  uint32_t last = rc_operand_count (run->program, id) - 1;
  memcpy (cell->vector.in, rc_operand_cell (run, id, last)->vector.in,
	  sizeof cell->vector.in);
  rc_write_variable (run, id, cell);
  return true;
}

/* Whether CELL still has VALUE from an earlier iteration.  */

static bool
unchanged_p (const struct rc_run *run, const struct rc_value *value,
	     const struct rc_cell *cell)
{
  const struct rc_flow *flow = run->program->flow;
  rc_id cycle = flow->cycle_of[value->block];
  return cycle != RC_NONE && !(run->lanes & ~cell->lanes)
	 && cell->when > run->loops[cycle].entered && value->op != RC_OP_STORE
	 && !rc_cycle_contains (flow, cycle, value->home);
}

void
rc_compute (struct rc_run *run, rc_id id)
{
  const struct rc_value *value = &run->program->values[id];
  struct rc_cell *cell = rc_cell_of (run, id);
  run->steps += 2;
  if (unchanged_p (run, value, cell))
    return;
  run->steps += RC_VALUE_STEPS + rc_operand_count (run->program, id);
  cell->when = run->steps;
  cell->lanes = run->lanes;
  inherit (run, id, cell);
  bool done = (value->op == RC_OP_LOAD || value->op == RC_OP_STORE)
	      && access_memory (run, id, cell);
  if (value->op == RC_OP_BRANCH)
    rc_rely_on (run, cell);
  if (value->op == RC_OP_STORE || run->slice.needs[id] != RC_NEED_NUMBERS
      || !rc_operand_count (run->program, id))
    return;

  struct rc_fact fact = rc_fact_at (run->sampling->solution, id, value->block);
  uint32_t first = rc_first_lane (run);
  uint32_t lanes = fact.varying ? run->lanes : UINT32_C (1) << first;
  if (understood_p (run, id))
    carry_out (run, id, lanes, cell);
  else if (!done)
    hash_operands (run, id, &fact, lanes, cell);
  if (!fact.varying)
    {
      spread (&cell->vector, run->lanes, cell->vector.in[first]);
      cell->vector.traits
	  &= (uint16_t) ~(RC_SCATTERED | RC_TABULATED | RC_OBSCURE);
    }
  if (value->op >= RC_OP_EQ && value->op <= RC_OP_LE)
    watch_gap (run, id, cell);
}
