/* A warp that runs the core's programs, under either rule of the contract.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "warp.h"

enum
{
  MAX_STEPS = 60,
  MAX_PHIS = 4
};

/* Operand INDEX of VALUE in LANE.  */

static uint64_t
operand (const struct warp *warp, rc_id value, uint32_t index, unsigned lane)
{
  return warp->value[*rc_operand (warp->program, value, index)][lane];
}

/* The same as an integer, read as VALUE reads it.  */

static int64_t
integer (const struct warp *warp, rc_id value, uint32_t index, unsigned lane)
{
  const struct rc_value *values = warp->program->values;
  uint64_t bits = operand (warp, value, index, lane);
  if (values[value].flags & RC_SIGNED)
    bits = rc_sign_extend (
	bits, values[*rc_operand (warp->program, value, index)].width);
  return (int64_t) bits;
}

/* A OP B in the integers.  What C leaves undefined is given a value that the
   transfer functions allow for.  */

static int64_t
binary (enum rc_op op, int64_t a, int64_t b, unsigned width)
{
  int64_t count = b >= 0 && b < width ? b : width;
  switch (op)
    {
    case RC_OP_ADD:
      return a + b;
    case RC_OP_SUB:
      return a - b;
    case RC_OP_MUL:
      return a * b;
    case RC_OP_DIV:
      return b ? a / b : 0;
    case RC_OP_MOD:
      return b ? a % b : 0;
    case RC_OP_AND:
      return a & b;
    case RC_OP_OR:
      return a | b;
    case RC_OP_XOR:
      return a ^ b;
    case RC_OP_SHL:
      return a * (1 << count);
    case RC_OP_SHR:
      return a >> count;
    case RC_OP_MIN:
      return a < b ? a : b;
    case RC_OP_MAX:
      return a < b ? b : a;
    case RC_OP_EQ:
      return a == b;
    case RC_OP_NE:
      return a != b;
    case RC_OP_LT:
      return a < b;
    case RC_OP_LE:
      return a <= b;
    default:
      return 7 * a + b * b;
    }
}

/* The first of THREADS from LANE on, going round.  */

static unsigned
nearest (lanes threads, uint64_t lane)
{
  while (!(threads >> lane % RC_WARP_SIZE & 1))
    lane++;
  return lane % RC_WARP_SIZE;
}

/* What LANE computes for ID, which THREADS run together.  */

static uint64_t
compute (struct warp *warp, rc_id id, unsigned lane, lanes threads)
{
  const struct rc_value *value = &warp->program->values[id];
  switch (value->op)
    {
    case RC_OP_CONVERT:
      return (uint64_t) integer (warp, id, 0, lane);
    case RC_OP_SELECT:
      return operand (warp, id, operand (warp, id, 0, lane) ? 1 : 2, lane);
    case RC_OP_DEPEND:
      return threads % 251 + warp->steps;
    case RC_OP_SHUFFLE:
      return operand (warp, id, 0,
		      nearest (threads, operand (warp, id, 1, lane)));
    case RC_OP_LOAD:
      return warp->memory[lane][operand (warp, id, 2, lane) % CELL_SIZE];
    case RC_OP_STORE:
      return warp->memory[lane][operand (warp, id, 2, lane) % CELL_SIZE]
	     = operand (warp, id, 3, lane);
    case RC_OP_EQUAL:
      EXPECT (operand (warp, id, 0, lane) == operand (warp, id, 1, lane));
      /* Fall through.  */
    case RC_OP_BRANCH:
      return operand (warp, id, 0, lane);
    default:
      break;
    }
  uint64_t result
      = (uint64_t) binary ((enum rc_op) value->op, integer (warp, id, 0, lane),
			   integer (warp, id, 1, lane), value->width);
  warp->overflowed |= value->flags & RC_NO_OVERFLOW
		      && result != rc_sign_extend (result, value->width);
  return result;
}

/* Give the phis of BLOCK their values in LANE, all at once.  */

static void
run_phis (struct warp *warp, rc_id block, unsigned lane)
{
  const struct rc_lists *preds = &warp->program->flow->preds;
  rc_id first = warp->program->first_value[block];
  uint64_t incoming[MAX_PHIS] = { 0 };
  uint32_t count = 0;
  for (; warp->program->values[first + count].op == RC_OP_PHI; count++)
    for (uint32_t slot = 0; slot < rc_degree (preds, block); slot++)
      if (preds->item[preds->first[block] + slot] == warp->last[lane])
	incoming[count] = operand (warp, first + count, slot, lane);
  for (uint32_t i = 0; i < count; i++)
    warp->value[first + i][lane] = incoming[i];
}

/* Let THREADS run BLOCK together.  */

static void
run_block (struct warp *warp, rc_id block, lanes threads)
{
  const struct rc_program *program = warp->program;
  const struct rc_lists *succs = &program->flow->succs;
  rc_id branch = rc_branch_of (program, block);
  warp->steps++;
  FOR_EACH_LANE (lane, threads)
    run_phis (warp, block, lane);
  for (rc_id id = program->first_value[block];
       id <= branch && !warp->overflowed; id++)
    if (program->values[id].op > RC_OP_GIVEN
	&& program->values[id].op != RC_OP_PHI)
      FOR_EACH_LANE (lane, threads)
	warp->value[id][lane] = compute (warp, id, lane, threads)
				& rc_low_bits (program->values[id].width);

  uint32_t n_succs = rc_degree (succs, block);
  FOR_EACH_LANE (lane, threads)
    {
      uint64_t choice = warp->value[branch][lane];
      warp->next[lane] = RC_NONE;
      if (n_succs > 0)
	warp->next[lane]
	    = succs->item[succs->first[block]
			  + (n_succs == 2 ? !choice : choice % n_succs)];
    }
  if (!warp->overflowed)
    warp->observe (warp, block, threads);
  FOR_EACH_LANE (lane, threads)
    {
      warp->last[lane] = block;
      warp->group[lane] = threads;
    }
}

/* Whether WARP may take another step.  */

static bool
running_p (const struct warp *warp)
{
  return warp->steps < MAX_STEPS && !warp->overflowed;
}

/* The node of the acyclic graph at which LANE waits.  */

static rc_id
waiting_node (const struct warp *warp, unsigned lane)
{
  const struct rc_flow *flow = warp->program->flow;
  rc_id block = warp->next[lane];
  if (block == RC_NONE)
    return flow->sink;
  rc_id cycle = flow->cycle_of[block];
  bool back = cycle != RC_NONE && flow->cycles[cycle].header == block
	      && rc_cycle_contains (flow, cycle, warp->last[lane]);
  return back ? flow->cycles[cycle].next : block;
}

/* The early rule: the threads that are furthest behind go first.  */

static void
run_early (struct warp *warp)
{
  const struct rc_flow *flow = warp->program->flow;
  while (running_p (warp))
    {
      rc_id first = flow->sink;
      lanes threads = 0;
      FOR_EACH_LANE (lane, ~(lanes) 0)
	{
	  rc_id node = waiting_node (warp, lane);
	  if (flow->position[node] < flow->position[first])
	    {
	      first = node;
	      threads = 0;
	    }
	  threads |= (lanes) (node == first) << lane;
	}
      if (first == flow->sink)
	return;
      run_block (warp, rc_block_at (flow, first), threads);
    }
}

/* Where threads that part at BLOCK rejoin under the stack rule.  The header of
   an infinite loop has no true post-dominator, so it follows the early rule.
 */

static rc_id
post_dominator (const struct rc_flow *flow, rc_id block)
{
  RC_FOR_EACH (last, flow->dag_preds, flow->sink)
    {
      rc_id cycle = rc_cycle_of_leave (flow, *last);
      if (cycle != RC_NONE && flow->cycles[cycle].header == block)
	return rc_block_at (flow, rc_rejoin_node (flow, block));
    }
  return rc_cfg_post_dominators (flow)->parent[block];
}

/* The stack rule: run THREADS until they are at END or have finished.  The
   steps bound the depth of the recursion.  */

static void
run_stack (struct warp *warp, lanes threads, rc_id end) /* NOLINT */
{
  const struct rc_flow *flow = warp->program->flow;
  while (threads && running_p (warp))
    {
      rc_id block = warp->next[__builtin_ctz (threads)];
      if (block == end || block == RC_NONE)
	return;
      run_block (warp, block, threads);

      lanes arm[MAX_BLOCKS + 1] = { 0 };
      FOR_EACH_LANE (lane, threads)
	arm[warp->next[lane] == RC_NONE ? MAX_BLOCKS : warp->next[lane]]
	    |= (lanes) 1 << lane;
      for (rc_id succ = 0; succ < MAX_BLOCKS; succ++)
	if (arm[succ] != threads)
	  run_stack (warp, arm[succ], post_dominator (flow, block));
    }
}

/* Give the leaf ID values that its fact allows.  */

static void
choose_leaf (struct warp *warp, rc_id id)
{
  const struct rc_value *value = &warp->program->values[id];
  struct rc_fact fact = value->op == RC_OP_GIVEN
			    ? warp->program->given[value->detail]
			    : rc_fact_constant (value->width, value->detail);
  uint64_t shared = random_bits () & (random_below (2) ? UINT64_MAX : 7);
  uint64_t spread = random_below (2) ? UINT64_MAX : 3;
  FOR_EACH_LANE (lane, ~(lanes) 0)
    {
      uint64_t bits = fact.stride ? lane
		      : fact.axes ? random_bits () & spread
				  : shared;
      warp->value[id][lane] = fact.ones | (bits & fact.unknown);
    }
}

void
run_warp (struct warp *warp, enum rule rule)
{
  const struct rc_program *program = warp->program;
  warp->steps = 0;
  warp->overflowed = false;
  for (rc_id id = 0; id < program->n_values; id++)
    if (program->values[id].op <= RC_OP_GIVEN)
      choose_leaf (warp, id);
  FOR_EACH_LANE (lane, ~(lanes) 0)
    {
      warp->last[lane] = warp->next[lane] = program->flow->entry;
      warp->group[lane] = ~(lanes) 0;
      warp->memory[lane][0] = warp->memory[lane][1] = 0;
    }
  if (rule == EARLY_RULE)
    run_early (warp);
  else
    run_stack (warp, ~(lanes) 0, RC_NONE);
}
