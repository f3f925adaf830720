/* The part of a program that sample warps must run to answer a question.
   SPDX-License-Identifier: GPL-3.0-or-later

   A value needs its operands and its block.  A branch is needed if its edges
   lead first to different nodes that are kept, which a sweep from the sink to
   the entry shows.  What a branch in a cycle needs may lie behind the sweep,
   so that is repeated until it adds nothing.  */

#include "core/lanes/slice.h"
#include "core/base/alloc.h"

#include <string.h>

void
rc_slice_init (struct rc_slice *s, const struct rc_sampling *sampling,
	       struct rc_pool *pool, uint64_t *steps)
{
  const struct rc_program *program = sampling->program;
  uint32_t n_values = program->n_values, n_nodes = program->flow->n_nodes;
  *s = (struct rc_slice){
    .sampling = sampling,
    .program = program,
    .steps = steps,
    .needs = RC_POOL_NEW (pool, uint8_t, n_values),
    .derived = RC_POOL_NEW (pool, bool, n_values),
    .next = RC_POOL_TAKE (pool, rc_id, n_values),
    .giver = rc_ids_new (pool, n_values),
    .users
    = rc_successors (pool, n_values, program->operands, program->n_operands),
    .nodes = RC_POOL_TAKE (pool, rc_id, n_nodes),
    .place = RC_POOL_NEW (pool, uint32_t, n_nodes),
    .branch = rc_ids_new (pool, program->flow->n_blocks),
    .kept = RC_POOL_NEW (pool, bool, n_nodes),
    .stack = RC_POOL_TAKE (pool, rc_id, (size_t) RC_NEED_NUMBERS * n_values)
  };
  for (rc_id id = 0; id < n_values; id++)
    if (program->values[id].op == RC_OP_BRANCH)
      s->branch[program->values[id].block] = id;
  for (uint32_t i = 0; i < sampling->n_exchanges; i++)
    if (sampling->exchanges[i].result != RC_NONE)
      s->giver[sampling->exchanges[i].result] = sampling->exchanges[i].marker;
  *steps += n_values + program->n_operands;
}

void
rc_slice_clear (struct rc_slice *s)
{
  memset (s->needs, 0, s->program->n_values * sizeof *s->needs);
  memset (s->derived, 0, s->program->n_values * sizeof *s->derived);
  memset (s->kept, 0, s->program->flow->n_nodes * sizeof *s->kept);
  s->n_kept = s->depth = 0;
}

/* Whether the value ID is a leaf, or is in a block that can run.  */

static bool
available_p (const struct rc_slice *s, rc_id id)
{
  const struct rc_value *value = &s->program->values[id];
  return value->op <= RC_OP_GIVEN
	 || rc_live_p (s->sampling->solution, value->block);
}

/* Whether the value ID is a store to memory that a lane has for itself.  */

static bool
own_store_p (const struct rc_slice *s, rc_id id)
{
  const struct rc_value *value = &s->program->values[id];
  return value->op == RC_OP_STORE
	 && (value->flags & RC_IN_VARIABLE
	     || rc_fact_at (s->sampling->solution,
			    *rc_operand (s->program, id, RC_ADDRESS),
			    value->block)
		    .own);
}

/* Mark the value ID as derived, and push it if it was not.  */

static void
push_derived (struct rc_slice *s, rc_id id)
{
  if (s->derived[id] || !available_p (s, id))
    return;
  s->derived[id] = true;
  s->stack[s->depth++] = id;
}

void
rc_slice_derive (struct rc_slice *s, rc_id id)
{
  for (push_derived (s, id); s->depth;)
    {
      id = s->stack[--s->depth];
      *s->steps += 2 + rc_degree (&s->users, id);
      RC_FOR_EACH (user, s->users, id)
	push_derived (s, *user);
      if (own_store_p (s, id))
	push_derived (s, *rc_operand (s->program, id, RC_VARIABLE));
    }
}

/* Whether the value ID is a phi that a rough slice leaves out.  */

static bool
dispensable_p (const struct rc_slice *s, rc_id id)
{
  const struct rc_value *value = &s->program->values[id];
  if (value->op != RC_OP_PHI || s->derived[id])
    return false;
  struct rc_fact fact = rc_fact_at (s->sampling->solution, id, value->block);
  return fact.varying && !rc_linear_p (&fact);
}

/* Add NEED of the value ID, and push it if that is more than there was.  */

static void
push (struct rc_slice *s, rc_id id, enum rc_need need)
{
  if (s->needs[id] >= need || s->program->values[id].op == RC_OP_CONSTANT
      || !available_p (s, id) || (s->rough && dispensable_p (s, id)))
    return;
  s->needs[id] = need;
  s->stack[s->depth++] = id;
}

/* Have NODE run, and the cycles that hold it go round.  */

static void
keep (struct rc_slice *s, rc_id node)
{
  const struct rc_flow *flow = s->program->flow;
  s->n_kept += !s->kept[node];
  s->kept[node] = true;
  for (rc_id cycle = flow->cycle_of[node];
       cycle != RC_NONE && !s->kept[flow->cycles[cycle].next];
       cycle = flow->cycles[cycle].parent)
    s->kept[flow->cycles[cycle].next] = true;
}

/* Have lanes leave NODE by the right edge, if they can come there.  */

static void
steer (struct rc_slice *s, rc_id node)
{
  const struct rc_flow *flow = s->program->flow;
  if (node >= flow->n_blocks)
    keep (s, rc_cycle_of_next (flow, node) == RC_NONE
		 ? node
		 : rc_block_at (flow, node));
  else if (s->branch[node] != RC_NONE)
    push (s, s->branch[node], RC_NEED_NUMBERS);
}

/* Push NEED of the stores to CELL, if that is a variable.  */

static void
push_stores (struct rc_slice *s, rc_id cell, enum rc_need need)
{
  *s->steps += rc_degree (&s->users, cell);
  RC_FOR_EACH (user, s->users, cell)
    if (s->program->values[*user].op == RC_OP_STORE
	&& s->program->values[*user].flags & RC_IN_VARIABLE
	&& *rc_operand (s->program, *user, RC_VARIABLE) == cell)
      push (s, *user, need);
}

/* Whether the value ID is the marker of a call.  */

static bool
call_p (const struct rc_slice *s, rc_id id)
{
  const struct rc_value *value = &s->program->values[id];
  return value->op == RC_OP_EXCHANGE
	 && s->sampling->exchanges[value->detail].kind == RC_EXCHANGE_CALL;
}

/* Whether only its exchange sets the value ID.  A callee may not be run.  */

static bool
exchanged_p (const struct rc_slice *s, rc_id id)
{
  return s->giver[id] != RC_NONE && !call_p (s, s->giver[id]);
}

/* How much of operand INDEX it takes to have NEED of the value ID.  */

static enum rc_need
need_of_operand (const struct rc_slice *s, rc_id id, uint32_t index,
		 enum rc_need need)
{
  const struct rc_value *value = &s->program->values[id];
  enum rc_need usual = need == RC_NEED_NUMBERS ? need : RC_NEED_NOTHING;
  switch (value->op)
    {
    case RC_OP_SELECT:
      return index == 0 ? RC_NEED_NUMBERS : usual;
    case RC_OP_EXCHANGE:
      return index != RC_DATA && !call_p (s, id) ? RC_NEED_NUMBERS : usual;
    case RC_OP_LOAD:
    case RC_OP_STORE:
      if (!(value->flags & RC_IN_VARIABLE))
	return index == RC_VARIABLE ? RC_NEED_NOTHING : usual;
      return index == RC_VARIABLE ? need
	     : index == RC_OFFSET ? RC_NEED_NUMBERS
				  : usual;
    default:
      return usual;
    }
}

/* Push what the value ID, which is no leaf, takes for NEED.  */

static void
push_inputs (struct rc_slice *s, rc_id id, enum rc_need need)
{
  const struct rc_value *value = &s->program->values[id];
  uint32_t count = rc_operand_count (s->program, id);
  *s->steps += 4 + 2 * count;
  keep (s, value->block);
  if (s->giver[id] != RC_NONE)
    push (s, s->giver[id], need);
  if (exchanged_p (s, id))
    return;
  if (value->op == RC_OP_PHI)
    RC_FOR_EACH (pred, s->program->flow->preds, value->block)
      steer (s, *pred);
  for (uint32_t i = 0; i < count; i++)
    push (s, *rc_operand (s->program, id, i),
	  need_of_operand (s, id, i, need));
}

/* Empty the stack.  */

static void
settle (struct rc_slice *s)
{
  while (s->depth)
    {
      rc_id id = s->stack[--s->depth];
      if (s->program->values[id].op == RC_OP_GIVEN)
	push_stores (s, id, s->needs[id]);
      else
	push_inputs (s, id, s->needs[id]);
    }
}

void
rc_slice_need (struct rc_slice *s, rc_id id, enum rc_need need)
{
  push (s, id, need);
  settle (s);
}

void
rc_slice_need_derived (struct rc_slice *s, enum rc_need need)
{
  for (rc_id id = 0; id < s->program->n_values; id++)
    if (s->derived[id])
      rc_slice_need (s, id, need);
}

/* Set the place of NODE to that of its successors.  Return false if they have
   different ones.  */

static bool
pass_through (struct rc_slice *s, rc_id node)
{
  const struct rc_lists *succs = &s->program->flow->dag_succs;
  *s->steps += 2 + rc_degree (succs, node);
  s->place[node] = s->place[succs->item[succs->first[node]]];
  RC_FOR_EACH (succ, *succs, node)
    if (s->place[*succ] != s->place[node])
      return false;
  return true;
}

/* Give each node its place, and keep the branches that choose among places.
   Lanes choose at a LEAVE node by the exit that they take.  */

static void
sweep (struct rc_slice *s)
{
  const struct rc_flow *flow = s->program->flow;
  uint32_t count = 0;
  for (uint32_t i = flow->n_ordered; i-- > 0;)
    {
      rc_id node = flow->order[i];
      if (node == flow->sink)
	continue;
      if (!pass_through (s, node))
	steer (s, node);
      if (s->kept[node] && rc_cycle_of_leave (flow, node) != RC_NONE)
	RC_FOR_EACH (pred, flow->dag_preds, node)
	  steer (s, *pred);
      settle (s);
      if (s->kept[node])
	{
	  s->place[node] = ++count;
	  s->nodes[count] = node;
	}
    }
}

bool
rc_slice_finish (struct rc_slice *s, uint64_t end)
{
  for (uint32_t before = RC_NONE; before != s->n_kept; sweep (s))
    {
      if (*s->steps >= end)
	return false;
      before = s->n_kept;
    }

  rc_id next = RC_NONE;
  for (rc_id id = s->program->n_values; id-- > 0;)
    {
      enum rc_op op = s->program->values[id].op;
      if (op == RC_OP_BRANCH
	  || (s->needs[id] && op > RC_OP_GIVEN && !exchanged_p (s, id)))
	next = id;
      s->next[id] = next;
    }
  *s->steps += s->program->n_values;
  return true;
}
