/* The solver: facts flow along uses, and blocks come alive along edges.
   SPDX-License-Identifier: GPL-3.0-or-later

   This is sparse conditional propagation.  It starts from the hope that only
   the entry runs and nothing diverges, and sweeps once over the blocks in
   topological order.  Most values are seen only then.  Those that need another
   look are queued, and taken in order before the sweep goes on, so a loop
   settles before the code after it is seen.  A phi takes in one operand at a
   time, and only ever grows, so the work is bounded by the uses times the
   height of the lattice.  */

#include "core/solver/internal.h"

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

/* The fact on VALUE, which is given room of its own if it has none.  */

static inline struct rc_fact *
place_for (struct rc_solution *s, rc_id value)
{
  if (!s->fact_of[value])
    s->fact_of[value] = s->n_facts++;
  return rc_stored (s, value);
}

/* Make FACT the one on VALUE, and return whether that is a change.  OPERAND
   brought it about, if it is not RC_NONE.  */

static inline bool
update (struct rc_solution *s, rc_id value, struct rc_fact *fact,
	rc_id operand)
{
  const struct rc_fact *old = rc_stored (s, value);
  rc_name_form (fact, value);
  if (rc_fact_equal (fact, old))
    return false;
  if (s->causes)
    rc_find_cause (s, value, fact->axes & ~old->axes, operand);
  *place_for (s, value) = *fact;
  return true;
}

/* Whether OLD, the fact on PHI, has no form to lose and allows all that FACT
   does.  That is so for most operands after the first.  */

static inline bool
covers_p (const struct rc_fact *old, rc_id phi, const struct rc_fact *fact)
{
  return old->width && (!old->varying || old->symbol == phi)
	 && !((fact->unknown | (fact->ones ^ old->ones)) & ~old->unknown)
	 && !(fact->varying & ~old->varying) && !(fact->axes & ~old->axes)
	 && fact->own <= old->own;
}

/* Let PHI take in FACT, on its operand from predecessor number SLOT.  */

static void
grow_phi (struct rc_solution *s, rc_id phi, uint32_t slot,
	  const struct rc_fact *fact)
{
  const struct rc_flow *flow = s->flow;
  struct rc_fact grown = *fact;
  if (rc_stored (s, phi)->width)
    {
      rc_id block = s->program->values[phi].block;
      rc_id pred = flow->preds.item[flow->preds.first[block] + slot];
      struct rc_fact old = *rc_stored (s, phi);
      if (old.symbol == phi)
	old.stride = 0;
      grown = flow->position[pred] >= flow->position[block]
		  ? rc_fact_widen (&old, fact)
		  : rc_fact_either (&old, fact);
    }
  adjust (s, phi, &grown);
  if (update (s, phi, &grown, *rc_operand (s->program, phi, slot))
      && s->seen[phi])
    enqueue (s, phi);
}

/* Let PHI take in its operand from predecessor number SLOT.  */

static inline void
merge_operand (struct rc_solution *s, rc_id phi, uint32_t slot)
{
  struct rc_fact room;
  const struct rc_fact *fact = rc_read (s, *rc_operand (s->program, phi, slot),
					s->program->values[phi].block, &room);
  if (!covers_p (rc_stored (s, phi), phi, fact))
    grow_phi (s, phi, slot, fact);
}

/* Adjust the fact on PHI again, if it has one.  */

static void
readjust_phi (struct rc_solution *s, rc_id phi)
{
  if (!rc_stored (s, phi)->width)
    return;
  struct rc_fact fact = *rc_stored (s, phi);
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
  struct rc_pool scratch = { 0 };
  struct rc_edge *exports
      = RC_POOL_TAKE (&scratch, struct rc_edge, program->n_values);
  bool *listed = RC_POOL_NEW (&scratch, bool, program->n_values);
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
  rc_pool_release (&scratch);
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

static inline void
open_edge (struct rc_solution *s, rc_id edge, rc_id block)
{
  if (s->live_edge[edge])
    return;
  s->live_edge[edge] = true;
  rc_id first = s->program->first_value[block];
  if (!s->nodes[block].live && first < s->swept)
    enqueue (s, first);
  s->nodes[block].live = true;
  for (rc_id phi = first; s->program->values[phi].op == RC_OP_PHI; phi++)
    merge_operand (s, phi, s->slot[edge]);
}

/* Follow BRANCH, whose fact has changed.  */

static void
follow_branch (struct rc_solution *s, rc_id branch)
{
  const struct rc_value *value = &s->program->values[branch];
  const struct rc_fact *fact = rc_stored (s, branch);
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
  struct rc_fact fact = *rc_stored (s, cell);
  const struct rc_fact *written = rc_stored (s, store);
  s->nodes[s->program->values[store].block].stores = true;
  if (s->causes)
    rc_blame (s, cell, written->axes,
	      (struct rc_cause){ RC_CAUSE_OPERAND, store });
  fact.own |= written->own;
  rc_fact_taint (&fact, written->axes);
  if (update (s, cell, &fact, cell))
    notify_users (s, cell);
}

/* Bring the fact on VALUE, which has been seen, up to date, and pass on any
   change.  */

static void
revisit (struct rc_solution *s, rc_id value)
{
  enum rc_op op = (enum rc_op) s->program->values[value].op;
  if (op != RC_OP_PHI && rc_operand_count (s->program, value) > 0)
    {
      struct rc_fact fact;
      rc_evaluate (s, value, &fact);
      adjust (s, value, &fact);
      if (!update (s, value, &fact, RC_NONE))
	return;
    }
  if (op == RC_OP_BRANCH)
    follow_branch (s, value);
  else if (op == RC_OP_STORE)
    follow_store (s, value);
  else
    notify_users (s, value);
}

/* Compute the first fact on VALUE, in its place.  */

static inline void
compute (struct rc_solution *s, rc_id value)
{
  struct rc_fact *fact = place_for (s, value);
  rc_evaluate (s, value, fact);
  adjust (s, value, fact);
  rc_name_form (fact, value);
  if (s->causes)
    rc_find_cause (s, value, fact->axes, RC_NONE);
}

/* Visit for the first time the values of the block that starts with FIRST.  */

static void
visit_block (struct rc_solution *s, rc_id first)
{
  const struct rc_value *value = &s->program->values[first];
  for (rc_id id = first;; id++, value++)
    {
      enum rc_op op = (enum rc_op) value->op;
      if (op <= RC_OP_GIVEN)
	continue;
      s->seen[id] = true;
      if (op != RC_OP_PHI && value[1].first_operand > value->first_operand)
	compute (s, id);
      if (op == RC_OP_STORE)
	follow_store (s, id);
      else if (op == RC_OP_BRANCH)
	{
	  follow_branch (s, id);
	  return;
	}
    }
}

/* Do the work that is queued, and any that follows from it.  */

static void
drain (struct rc_solution *s)
{
  while (s->lowest != RC_NONE
	 && (s->lowest = rc_queue_next (&s->work, s->lowest)) != RC_NONE)
    {
      rc_id id = s->lowest;
      rc_queue_remove (&s->work, id);
      if (s->seen[id])
	revisit (s, id);
      else
	visit_block (s, id);
    }
}

/* Give the given values their facts.  */

static void
visit_given (struct rc_solution *s)
{
  const struct rc_program *program = s->program;
  const struct rc_value *values = program->values;
  for (rc_id id = 0, end = program->n_values; id < end; id++)
    if (values[id].op == RC_OP_GIVEN)
      {
	struct rc_fact fact = program->given[values[id].detail];
	update (s, id, &fact, RC_NONE);
      }
}

/* Whether VALUE is an equality that at most one lane of a warp satisfies.  */

static bool
singles_out_p (const struct rc_solution *s, rc_id value)
{
  if (s->program->values[value].op != RC_OP_EQUAL || !s->seen[value])
    return false;
  rc_id block = s->program->values[value].block;
  struct rc_fact a, b;
  return rc_fact_meet_once (
      rc_read (s, *rc_operand (s->program, value, 0), block, &a),
      rc_read (s, *rc_operand (s->program, value, 1), block, &b));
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
  struct rc_pool first = { 0 };
  struct rc_solution *s = RC_POOL_NEW (&first, struct rc_solution, 1);
  struct rc_pool *pool = &s->pool;
  *pool = first;
  s->program = program;
  s->flow = flow;
  s->facts = RC_POOL_TAKE (pool, struct rc_fact, program->n_values + 1);
  s->facts[s->n_facts++] = (struct rc_fact){ 0 };
  s->fact_of = RC_POOL_NEW (pool, uint32_t, program->n_values);
  s->forced = RC_POOL_NEW (pool, rc_axes, program->n_values);
  s->seen = RC_POOL_NEW (pool, bool, program->n_values);
  s->live_edge = RC_POOL_NEW (pool, bool, flow->n_edges);
  s->slot = RC_POOL_TAKE (pool, uint32_t, flow->n_edges);
  s->work = rc_queue_new (pool, program->n_values);
  s->lowest = RC_NONE;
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
    {
      const rc_id *edge = &flow->preds.edge[flow->preds.first[block]];
      for (uint32_t i = rc_degree (&flow->preds, block); i-- > 0;)
	s->slot[edge[i]] = i;
    }
  return s;
}

struct rc_solution *
rc_solve (const struct rc_program *program, bool explain)
{
  struct rc_solution *s = new_solution (program, explain);
  const struct rc_flow *flow = program->flow;
  visit_given (s);
  s->nodes[flow->entry].live = true;
  for (uint32_t i = 0; i < flow->n_ordered; i++)
    if (s->nodes[flow->order[i]].live)
      {
	s->swept = program->first_value[flow->order[i]];
	visit_block (s, s->swept);
	drain (s);
      }
  rc_end_control (s);
  if (program->n_equalities > 0)
    find_solo_blocks (s);
  return s;
}

void
rc_solution_free (struct rc_solution *solution)
{
  if (solution)
    rc_pool_release (&solution->pool);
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
  struct rc_fact room, fact = *rc_read (solution, value, block, &room);
  if (solution->nodes[block].solo)
    rc_fact_clear (&fact, RC_LANE);
  return fact;
}
