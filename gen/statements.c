/* Generate statements, in shapes that tempt an optimizer.
   SPDX-License-Identifier: GPL-3.0-or-later */

#include "generator.h"

enum
{
  MAX_DEPTH = 4
};

/* Return an assignment or a store.  In a region, lanes have no slots.  */

struct statement *
plain_statement (struct generator *gen)
{
  static const enum statement_code stores[]
      = { STMT_SLOT,   STMT_SLOT,   STMT_SLOT,  STMT_SLOT,
	  STMT_LEADER, STMT_LEADER, STMT_LOCAL, STMT_ATOMIC };
  if (HAS (gen, TYPES) && chance (gen, 35))
    return typed_statement (gen);
  if (!has_memory (gen) || chance (gen, 60))
    {
      enum variable name = VAR_U + draw (gen, 3);
      return assign (gen, name, random_value (gen, name == VAR_U));
    }
  enum statement_code code = stores[draw (gen, COUNT_OF (stores))];
  if (HAS (gen, REGIONS) && code != STMT_ATOMIC)
    code = STMT_LOCAL;
  struct statement *store = numbered_statement (gen, code, draw (gen, 3));
  store->value = random_value (gen, want_uniform (gen));
  if (code == STMT_LOCAL)
    store->index = random_selector (gen, LOCAL_WORDS - 1);
  return store;
}

/* Return a statement that leaves the current sequence.  */

static struct statement *
jump (struct generator *gen)
{
  if (gen->can_goto && gen->label_count < MAX_LABELS && chance (gen, 50))
    {
      if (gen->label_count == gen->placed_labels || chance (gen, 60))
	gen->label_count++;
      return numbered_statement (gen, STMT_GOTO, gen->label_count - 1);
    }
  if (gen->can_break && chance (gen, 50))
    return statement (gen, STMT_BREAK, NULL);
  if (gen->can_continue && (!gen->can_return || chance (gen, 65)))
    return statement (gen, STMT_CONTINUE, NULL);
  return statement (
      gen, STMT_RETURN,
      mix (gen, variable (gen, VAR_S), 3, VAR_U + draw (gen, 3)));
}

/* Return an arm of a branch, which may end in a jump.  */

static struct statement *
arm (struct generator *gen)
{
  struct statement *body = random_block (gen, 1 + chance (gen, 30));
  return gen->jumps && chance (gen, 20) ? append (gen, body, jump (gen))
					: body;
}

/* Return an if statement on CONDITION.  */

static struct statement *
if_on (struct generator *gen, struct expression *condition)
{
  struct statement *body = arm (gen);
  return branch (gen, condition, body, chance (gen, 35) ? arm (gen) : NULL);
}

/* Return an if statement.  */

static struct statement *
plain_if (struct generator *gen)
{
  return if_on (gen, random_condition (gen));
}

/* Return a meeting between two tests of one condition.  */

static struct statement *
sandwich (struct generator *gen)
{
  struct expression *condition = random_condition (gen);
  struct statement *all = block (gen);
  append (gen, all, branch (gen, condition, plain_statement (gen), NULL));
  append (gen, all, meeting (gen));
  return append (gen, all, if_on (gen, condition));
}

/* Return a test whose outcome is known on one path into it.  */

static struct statement *
flag_test (struct generator *gen)
{
  enum variable flag = VAR_U + draw (gen, 3);
  int known = draw (gen, 3);
  struct statement *all = block (gen);
  append (gen, all, assign (gen, flag, constant (gen, known)));
  struct statement *change = assign (gen, flag, random_value (gen, false));
  append (gen, all, branch (gen, random_condition (gen), change, NULL));
  if (chance (gen, 50))
    append (gen, all, meeting (gen));
  enum expression_code code = EXPR_EQUAL + draw (gen, 2);
  return append (
      gen, all,
      if_on (gen, with_constant (gen, code, variable (gen, flag), known)));
}

/* Return SHARED, alone or after or before a plain statement by SHAPE.  */

static struct statement *
twin_arm (struct generator *gen, struct statement *shared, int shape)
{
  if (shape == 0)
    return shared;
  struct statement *own = plain_statement (gen);
  return shape == 1 ? sequence (gen, own, shared)
		    : sequence (gen, shared, own);
}

/* Return an if with the same meeting in both arms, or before it too.  */

static struct statement *
twins (struct generator *gen)
{
  struct expression *condition = random_condition (gen);
  struct statement *shared = meeting (gen);
  int shape = draw (gen, 3);
  struct statement *body = twin_arm (gen, copy_statement (gen, shared), shape);
  if (chance (gen, 30))
    return sequence (gen, shared, branch (gen, condition, body, NULL));
  return branch (gen, condition, body, twin_arm (gen, shared, shape));
}

/* Return a conditional jump.  Often the optimizer can tell that it is always
   taken, which takes the meeting before it out of its loop.  */

static struct statement *
guarded_jump (struct generator *gen)
{
  if (!gen->jumps)
    return plain_if (gen);
  struct expression *outer = random_condition (gen), *inner = outer;
  if (chance (gen, 60))
    return branch (gen, outer, jump (gen), NULL);
  if (chance (gen, 40))
    inner = with_constant (gen, EXPR_EQUAL, variable (gen, VAR_ONE), 1);
  struct statement *first = meeting (gen);
  return branch (gen, outer,
		 sequence (gen, first, branch (gen, inner, jump (gen), NULL)),
		 NULL);
}

/* Return a chain of tests of one variable, which could be a switch.  */

static struct statement *
if_chain (struct generator *gen)
{
  enum variable name = VAR_U + draw (gen, 3);
  struct statement *all = block (gen), *last = NULL;
  append (gen, all, assign (gen, name, random_selector (gen, 7)));
  for (int value = draw (gen, 2); value < 7; value += 1 + chance (gen, 25))
    {
      struct expression *test
	  = with_constant (gen, EXPR_EQUAL, variable (gen, name), value);
      if (chance (gen, 20))
	test = operation (
	    gen, EXPR_OR_ELSE, test,
	    with_constant (gen, EXPR_EQUAL, variable (gen, name), ++value));
      struct statement *link = branch (
	  gen, test, chance (gen, 30) ? meeting (gen) : plain_statement (gen),
	  NULL);
      if (last)
	last->other = link;
      else
	append (gen, all, link);
      last = link;
    }
  if (last && chance (gen, 60))
    last->other = meeting (gen);
  return all;
}

/* Add to BODY one arm of a switch, with labels from the set UNUSED, in which
   8 is the default.  Return those that are left.  */

static unsigned
add_case (struct generator *gen, struct statement *body, unsigned unused)
{
  do
    {
      int value = chance (gen, 20) ? 8 : draw (gen, 8);
      while (!(unused & (1u << value)))
	value = (value + 1) % 9;
      unused &= ~(1u << value);
      append (gen, body,
	      numbered_statement (gen, value == 8 ? STMT_DEFAULT : STMT_CASE,
				  value));
    }
  while (unused && chance (gen, 30));
  append (gen, body, chance (gen, 50) ? arm (gen) : meeting (gen));
  if (chance (gen, 85))
    append (gen, body, statement (gen, STMT_BREAK, NULL));
  return unused;
}

/* Return a switch.  */

static struct statement *
switch_statement (struct generator *gen)
{
  if (!HAS (gen, SWITCHES))
    return if_chain (gen);
  bool could_break = gen->can_break;
  struct statement *node
      = statement (gen, STMT_SWITCH, random_selector (gen, 7));
  node->body = block (gen);
  gen->can_break = true;
  unsigned unused = 0x1ff;
  for (int arms = 2 + draw (gen, 3); arms > 0 && unused; arms--)
    unused = add_case (gen, node->body, unused);
  gen->can_break = could_break;
  return node;
}

/* Give the new LOOP its counter and its condition.  */

static void
count_loop (struct generator *gen, struct statement *loop)
{
  enum variable counter = VAR_I + gen->loop_depth;
  struct expression *bound = random_bound (gen), *first = constant (gen, 0);
  if (variables_in (bound) & (1u << counter))
    bound = constant (gen, 3);
  if (chance (gen, 10))
    {
      first = variable (gen, VAR_LANE);
      bound = operation (gen, EXPR_ADD, first, bound);
    }
  loop->start = assign (gen, counter, first);
  loop->step = assign (
      gen, counter, with_constant (gen, EXPR_ADD, variable (gen, counter), 1));
  loop->value = operation (gen, EXPR_LESS, variable (gen, counter), bound);
  if (chance (gen, 15))
    loop->value = also_test (gen, loop->value,
			     chance (gen, 50) ? EXPR_BOTH : EXPR_AND_THEN);
}

/* Return a loop of FORM around NESTED more, each the first thing in the one
   before.  */

static struct statement *
loop_nest (struct generator *gen, enum loop_form form, int nested)
{
  if (gen->loop_depth == MAX_LOOP_DEPTH)
    return meeting (gen);
  struct statement *loop = statement (gen, STMT_LOOP, NULL);
  loop->form = form;
  count_loop (gen, loop);

  bool could_break = gen->can_break, could_continue = gen->can_continue;
  bool could_return = gen->can_return;
  if (form != LOOP_GOTO)
    gen->can_break = gen->can_continue = true;
  if (HAS (gen, DESTRUCTORS) && !gen->can_goto && chance (gen, 60))
    {
      loop->other = meeting (gen);
      gen->can_return = false;
    }
  gen->loop_depth++;
  loop->body = nested ? loop_nest (gen, form, nested - 1) : block (gen);
  loop->body = sequence (gen, loop->body,
			 random_block (gen, !nested + draw (gen, 2)));
  if (chance (gen, 40))
    append (gen, loop->body, meeting (gen));
  gen->loop_depth--;
  gen->can_break = could_break;
  gen->can_continue = could_continue;
  gen->can_return = could_return;
  return loop;
}

/* Return two loops that start at the same point.  The inner counter is set
   before both, and again after the inner loop.  */

static struct statement *
shared_header (struct generator *gen)
{
  struct statement *outer = loop_nest (gen, LOOP_DO, 1);
  struct statement *inner = outer->body->children[0], *start = inner->start;
  inner->start = NULL;
  inner->form = chance (gen, 50) ? LOOP_WHILE : LOOP_DO;
  outer->body->children[0] = sequence (gen, inner, start);
  return sequence (gen, copy_statement (gen, start), outer);
}

/* Return a loop, whose test may have moved into its body.  */

static struct statement *
random_loop (struct generator *gen)
{
  if (HAS (gen, SHARED_HEADERS) && gen->loop_depth + 2 <= MAX_LOOP_DEPTH
      && chance (gen, 25))
    return shared_header (gen);
  enum loop_form form
      = (chance (gen, 40) ? LOOP_FOR : draw (gen, gen->can_goto ? 4 : 3));
  struct statement *loop = loop_nest (gen, form, chance (gen, 15));
  if (loop->code != STMT_LOOP || form != LOOP_FOR || chance (gen, 80))
    return loop;
  struct statement *test = branch (gen, loop->value, block (gen),
				   statement (gen, STMT_BREAK, NULL));
  loop->body = (chance (gen, 50) ? sequence (gen, test, loop->body)
				 : sequence (gen, loop->body, test));
  loop->value = NULL;
  return loop;
}

/* Return a branch that no lane takes, to a trap or a loop with no exit.  */

static struct statement *
dead_end (struct generator *gen)
{
  struct statement *end
      = numbered_statement (gen, STMT_STOP, draw (gen, STOP_KINDS));
  if (chance (gen, 35))
    {
      end->code = STMT_LOOP;
      count_loop (gen, end);
      end->value = NULL;
      end->body = meeting (gen);
    }
  return branch (gen, foregone_test (gen, EXPR_GREATER), end, NULL);
}

/* Return a meeting on the way to a division by zero that no lane makes.  */

static struct statement *
doomed_path (struct generator *gen)
{
  struct statement *all = block (gen);
  struct expression *odd
      = with_constant (gen, EXPR_OR, random_value (gen, false), 1);
  append (gen, all, assign (gen, VAR_B, constant (gen, 0)));
  append (gen, all,
	  branch (gen, foregone_test (gen, EXPR_LESS),
		  assign (gen, VAR_B, odd), NULL));
  append (gen, all, meeting (gen));
  return append (gen, all,
		 assign (gen, VAR_A,
			 operation (gen, EXPR_DIVIDE, variable (gen, VAR_S),
				    variable (gen, VAR_B))));
}

/* Return a meeting on a way out of a loop, which lanes take in different
   iterations.  */

static struct statement *
last_meeting (struct generator *gen)
{
  if (!gen->jumps || gen->loop_depth == 0)
    return meeting (gen);
  struct expression *turn
      = operation (gen, EXPR_ADD, variable (gen, VAR_LANE),
		   variable (gen, VAR_I + gen->loop_depth - 1));
  struct statement *path = meeting (gen);
  return branch (gen,
		 with_constant (gen, EXPR_EQUAL,
				with_constant (gen, EXPR_AND, turn, 3), 0),
		 sequence (gen, path, jump (gen)), NULL);
}

/* Return a statement of any kind, or a short sequence.  */

static struct statement *
random_statement (struct generator *gen)
{
  static const struct
  {
    int weight;
    struct statement *(*make) (struct generator *);
  } kinds[]
      = { { 12, plain_statement }, { 12, meeting },  { 13, plain_if },
	  { 9, sandwich },         { 6, flag_test }, { 6, twins },
	  { 8, guarded_jump },     { 2, if_chain },  { 4, switch_statement },
	  { 18, random_loop },     { 3, dead_end },  { 1, doomed_path },
	  { 6, last_meeting } };
  if (can_nest_loop (gen) && gen->loop_depth < 2 && chance (gen, 25))
    return parallel_loop (gen);
  if (--gen->budget < 0 || gen->depth > MAX_DEPTH)
    return chance (gen, 50) ? meeting (gen) : plain_statement (gen);
  int kind = 0;
  for (int pick = draw (gen, 100); pick >= kinds[kind].weight; kind++)
    pick -= kinds[kind].weight;
  return kinds[kind].make (gen);
}

/* Return a block of LENGTH statements.  An awaited label may land anywhere in
   it, and one in a loop makes that irreducible.  */

struct statement *
random_block (struct generator *gen, int length)
{
  struct statement *all = block (gen);
  gen->depth++;
  for (int i = 0; i < length; i++)
    {
      append (gen, all, random_statement (gen));
      if (gen->placed_labels < gen->label_count && chance (gen, 35))
	append (gen, all,
		numbered_statement (gen, STMT_LABEL, gen->placed_labels++));
    }
  gen->depth--;
  return all;
}
