/* The solver: facts flow along uses, and blocks come alive along edges.
   SPDX-License-Identifier: GPL-3.0-or-later

   This is sparse conditional propagation.  It starts from the hope that only
   the entry runs and nothing diverges, and always takes the first value in
   topological order that needs a look, so a loop settles before the code after
   it is seen.  A phi takes in one operand at a time, and only ever grows, so
   the work is bounded by the uses times the height of the lattice.  */

#include "core/solver/internal.h"

#include <stdlib.h>

enum
{
  BASE_BUDGET = 65536,
  BUDGET_PER_ITEM = 2
};

/* Put VALUE on the list of work.  */

static void
enqueue (struct rc_solution *s, rc_id value)
{
  rc_queue_add (&s->work, value);
  if (value < s->lowest)
    s->lowest = value;
}

/* Add to FACT, on VALUE, what does not come from the operands.  */

static inline void
adjust (const struct rc_solution *s, rc_id id, struct rc_fact *fact)
{
  const struct rc_value *value = &s->program->values[id];
  rc_axes axes = (value->axes | s->forced[id]
		  | s->nodes[value->home].verdict[RC_MIXED]);
  if (axes)
    rc_fact_taint (fact, axes);
  if (value->alike & fact->axes)
    rc_fact_clear (fact, value->alike);
}

/* Make FACT the one on VALUE, and return whether that is a change.  OPERAND
   brought it about, if it is not RC_NONE.  */

static inline bool
update (struct rc_solution *s, rc_id value, const struct rc_fact *fact,
	rc_id operand)
{
  if (rc_fact_equal (fact, &s->facts[value]))
    return false;
  if (s->causes)
    rc_find_cause (s, value, fact->axes & ~s->facts[value].axes, operand);
  s->facts[value] = *fact;
  return true;
}

/* Let PHI take in its operand from predecessor number SLOT.  */

static void
merge_operand (struct rc_solution *s, rc_id phi, uint32_t slot)
{
  const struct rc_flow *flow = s->flow;
  const struct rc_value *value = &s->program->values[phi];
  rc_id operand = *rc_operand (s->program, phi, slot);
  rc_id pred = flow->preds.item[flow->preds.first[value->block] + slot];
  struct rc_fact fact = rc_read (s, operand, value->block);
  if (flow->position[pred] >= flow->position[value->block])
    fact = rc_fact_widen (&s->facts[phi], &fact);
  else
    fact = rc_fact_either (&s->facts[phi], &fact);
  adjust (s, phi, &fact);
  if (update (s, phi, &fact, operand) && s->seen[phi])
    enqueue (s, phi);
}

/* Adjust the fact on PHI again, if it has one.  */

static void
readjust_phi (struct rc_solution *s, rc_id phi)
{
  struct rc_fact fact = s->facts[phi];
  if (!fact.width)
    return;
  adjust (s, phi, &fact);
  if (update (s, phi, &fact, phi) && s->seen[phi])
    enqueue (s, phi);
}

void
rc_force_phi (struct rc_solution *s, rc_id phi, rc_axes axes,
	      struct rc_cause cause)
{
  s->forced[phi] |= axes;
  if (s->causes)
    rc_blame (s, phi, axes, cause);
  readjust_phi (s, phi);
}

/* Let the users of VALUE see its fact again.  */

static void
notify_users (struct rc_solution *s, rc_id value)
{
  const struct rc_program *program = s->program;
  const struct rc_lists *preds = &s->flow->preds;
  if (!s->users.first)
    s->users = rc_successors (&s->pool, program->n_values, program->operands,
			      program->n_operands);
  RC_FOR_EACH (id, s->users, value)
    {
      const struct rc_value *user = &program->values[*id];
      uint32_t slot = rc_edge_at (&s->users, id) - user->first_operand;
      if (user->op != RC_OP_PHI)
	{
	  if (s->seen[*id])
	    enqueue (s, *id);
	}
      else if (s->live_edge[preds->edge[preds->first[user->block] + slot]])
	merge_operand (s, *id, slot);
    }
}

/* List by cycle the values that are used outside the cycle of their home.  */

static void
find_exports (struct rc_solution *s)
{
  const struct rc_program *program = s->program;
  struct rc_edge *exports = RC_NEW (struct rc_edge, program->n_values);
  bool *listed = RC_NEW (bool, program->n_values);
  size_t count = 0;
  for (uint32_t i = 0; i < program->n_operands; i++)
    {
      struct rc_edge use = program->operands[i];
      if (use.from == RC_NONE || listed[use.from])
	continue;
      rc_id cycle = s->flow->cycle_of[program->values[use.from].home];
      if (cycle == RC_NONE
	  || rc_cycle_contains (s->flow, cycle, program->values[use.to].block))
	continue;
      listed[use.from] = true;
      exports[count++] = (struct rc_edge){ cycle, use.from };
    }
  s->exports = rc_successors (&s->pool, s->flow->n_cycles, exports, count);
  free (exports);
  free (listed);
}

uint32_t
rc_revisit_exports (struct rc_solution *s, rc_id cycle)
{
  uint32_t count = 0;
  if (!s->exports.first)
    find_exports (s);
  RC_FOR_EACH (value, s->exports, cycle)
    {
      count++;
      if (!s->seen[*value])
	continue;
      notify_users (s, *value);
      count += rc_degree (&s->users, *value);
    }
  return count;
}

rc_id
rc_branch_of (const struct rc_program *program, rc_id block)
{
  rc_id value = program->first_value[block];
  while (program->values[value].op != RC_OP_BRANCH)
    value++;
  return value;
}

void
rc_revisit_block (struct rc_solution *s, rc_id block)
{
  if (!s->nodes[block].live)
    return;
  for (rc_id id = s->program->first_value[block];; id++)
    {
      enum rc_op op = (enum rc_op) s->program->values[id].op;
      if (op == RC_OP_PHI)
	readjust_phi (s, id);
      else if (op > RC_OP_GIVEN && s->seen[id])
	enqueue (s, id);
      if (op == RC_OP_BRANCH)
	break;
    }
}

/* Threads may take EDGE, which leads to BLOCK.  */

static void
open_edge (struct rc_solution *s, rc_id edge, rc_id block)
{
  if (s->live_edge[edge])
    return;
  s->live_edge[edge] = true;
  if (!s->nodes[block].live)
    {
      s->nodes[block].live = true;
      enqueue (s, s->program->first_value[block]);
    }
  for (rc_id phi = s->program->first_value[block];
       s->program->values[phi].op == RC_OP_PHI; phi++)
    merge_operand (s, phi, s->slot[edge]);
}

/* Follow BRANCH, whose fact has changed.  */

static void
follow_branch (struct rc_solution *s, rc_id branch)
{
  const struct rc_value *value = &s->program->values[branch];
  const struct rc_fact *fact = &s->facts[branch];
  const struct rc_lists *succs = &s->flow->succs;
  if (fact->axes && rc_degree (succs, value->block) > 1)
    rc_part (s, value->block, fact->axes);

  bool decided = value->detail != RC_NONE && (fact->ones || !fact->unknown);
  RC_FOR_EACH (succ, *succs, value->block)
    if (!decided || (*succ == value->detail) == (fact->ones != 0))
      open_edge (s, rc_edge_at (succs, succ), *succ);
}

/* Add to the cell of STORE what that writes.  */

static void
follow_store (struct rc_solution *s, rc_id store)
{
  rc_id cell = *rc_operand (s->program, store, 0);
  struct rc_fact fact = s->facts[cell];
  s->nodes[s->program->values[store].block].stores = true;
  if (s->causes)
    rc_blame (s, cell, s->facts[store].axes,
	      (struct rc_cause){ RC_CAUSE_OPERAND, store });
  fact.own |= s->facts[store].own;
  rc_fact_taint (&fact, s->facts[store].axes);
  if (update (s, cell, &fact, cell))
    notify_users (s, cell);
}

/* Bring the fact on VALUE up to date, and pass on any change.  */

static void
visit (struct rc_solution *s, rc_id value)
{
  enum rc_op op = (enum rc_op) s->program->values[value].op;
  bool seen = s->seen[value];
  s->seen[value] = true;
  if (op != RC_OP_PHI && rc_operand_count (s->program, value) > 0)
    {
      struct rc_fact fact = rc_evaluate (s, value);
      adjust (s, value, &fact);
      if (!update (s, value, &fact, RC_NONE))
	return;
    }
  if (op == RC_OP_BRANCH)
    follow_branch (s, value);
  else if (op == RC_OP_STORE)
    follow_store (s, value);
  else if (seen)
    notify_users (s, value);
}

/* Visit for the first time the values of the block that starts with FIRST.  */

static void
visit_block (struct rc_solution *s, rc_id first)
{
  const struct rc_value *values = s->program->values;
  for (rc_id id = first; id == first || values[id - 1].op != RC_OP_BRANCH;
       id++)
    if (values[id].op > RC_OP_GIVEN)
      visit (s, id);
}

/* Give the leaves their facts.  */

static void
visit_leaves (struct rc_solution *s)
{
  const struct rc_program *program = s->program;
  for (rc_id id = 0; id < program->n_values; id++)
    {
      const struct rc_value *value = &program->values[id];
      if (value->op == RC_OP_CONSTANT)
	s->facts[id] = rc_fact_constant (value->width, value->detail);
      else if (value->op == RC_OP_GIVEN)
	update (s, id, &program->given[value->detail], RC_NONE);
    }
}

/* Whether VALUE is an equality that at most one lane of a warp satisfies.  */

static bool
singles_out_p (const struct rc_solution *s, rc_id value)
{
  if (s->program->values[value].op != RC_OP_EQUAL || !s->seen[value])
    return false;
  rc_id block = s->program->values[value].block;
  struct rc_fact a = rc_read (s, *rc_operand (s->program, value, 0), block);
  struct rc_fact b = rc_read (s, *rc_operand (s->program, value, 1), block);
  return rc_fact_meet_once (&a, &b);
}

/* Mark the blocks that a test like `lane == u' dominates, up to where lanes
   from different iterations can meet.  */

static void
find_solo_blocks (struct rc_solution *s)
{
  const struct rc_flow *flow = s->flow;
  rc_id *test = NULL;
  for (rc_id id = 0; id < s->program->n_values; id++)
    if (singles_out_p (s, id))
      {
	test = test ? test : rc_ids_new (&s->pool, flow->n_blocks);
	test[s->program->values[id].block] = id;
      }
  if (!test)
    return;

  const rc_id *idom = rc_cfg_dominators (flow)->parent;
  for (uint32_t i = 1; i < flow->n_ordered; i++)
    {
      rc_id block = flow->order[i];
      if (block >= flow->n_blocks)
	continue;
      rc_id outer = test[idom[block]];
      if (test[block] == RC_NONE && outer != RC_NONE
	  && rc_late_cycle (s, s->program->values[outer].home, block, RC_LANE)
		 == RC_NONE)
	test[block] = outer;
      s->nodes[block].solo = test[block] != RC_NONE;
    }
}

/* The state in which nothing of PROGRAM has been seen.  */

static struct rc_solution *
new_solution (const struct rc_program *program, bool explain)
{
  const struct rc_flow *flow = program->flow;
  struct rc_solution *s = RC_NEW (struct rc_solution, 1);
  struct rc_pool *pool = &s->pool;
  s->program = program;
  s->flow = flow;
  s->facts = RC_POOL_NEW (pool, struct rc_fact, program->n_values);
  s->forced = RC_POOL_NEW (pool, rc_axes, program->n_values);
  s->seen = RC_POOL_NEW (pool, bool, program->n_values);
  s->live_edge = RC_POOL_NEW (pool, bool, flow->n_edges);
  s->slot = RC_POOL_NEW (pool, uint32_t, flow->n_edges);
  s->work = rc_queue_new (pool, program->n_values);
  s->nodes = RC_POOL_NEW (pool, struct rc_node_state, flow->n_nodes);
  s->late = (void *) rc_ids_new (pool, (size_t) flow->n_cycles * RC_N_AXES);
  s->budget = (BASE_BUDGET
	       + BUDGET_PER_ITEM
		     * ((int64_t) program->n_operands + flow->n_dag_edges));
  if (explain)
    {
      s->causes = rc_pool_alloc (pool, program->n_values, sizeof *s->causes);
      s->culprits = rc_pool_alloc (pool, flow->n_nodes, sizeof *s->culprits);
    }
  for (rc_id block = 0; block < flow->n_blocks; block++)
    for (uint32_t i = 0; i < rc_degree (&flow->preds, block); i++)
      s->slot[flow->preds.edge[flow->preds.first[block] + i]] = i;
  return s;
}

struct rc_solution *
rc_solve (const struct rc_program *program, bool explain)
{
  struct rc_solution *s = new_solution (program, explain);
  visit_leaves (s);
  s->nodes[s->flow->entry].live = true;
  visit_block (s, program->first_value[s->flow->entry]);
  for (rc_id id; (id = rc_queue_next (&s->work, s->lowest)) != RC_NONE;)
    {
      rc_queue_remove (&s->work, id);
      s->lowest = id;
      if (s->seen[id])
	visit (s, id);
      else
	visit_block (s, id);
    }
  rc_end_control (s);
  if (program->n_equalities > 0)
    find_solo_blocks (s);
  return s;
}

void
rc_solution_free (struct rc_solution *solution)
{
  if (!solution)
    return;
  rc_pool_release (&solution->pool);
  free (solution);
}

bool
rc_live_p (const struct rc_solution *solution, rc_id block)
{
  return solution->nodes[block].live;
}

bool
rc_live_edge_p (const struct rc_solution *solution, rc_id edge)
{
  return solution->live_edge[edge];
}

rc_axes
rc_node_axes (const struct rc_solution *solution, rc_id node,
	      enum rc_verdict verdict)
{
  const struct rc_node_state *state = &solution->nodes[node];
  bool one_lane = state->solo && verdict <= RC_MEETS;
  return state->verdict[verdict] & (one_lane ? ~RC_LANE : RC_ALL_AXES);
}

struct rc_fact
rc_fact_at (const struct rc_solution *solution, rc_id value, rc_id block)
{
  value = rc_refined_value (solution->program, value, block);
  struct rc_fact fact = rc_read (solution, value, block);
  if (solution->nodes[block].solo)
    rc_fact_clear (&fact, RC_LANE);
  return fact;
}
